//! What the lines above and below the searches say.

use super::{
    run::Searches,
    searcher::{Answer, PROGRAMS_BOARD, Practice},
    view::{EARLY, FRONTIER, LATE, NEXT},
};
use crate::art::tiles::Ground;
use crate::rules::{
    mouse_maze::Mode,
    search::{Objection, Round},
    wording::shortened,
};
use crate::window::games::mouse_maze::{
    hud::MazeHud, playback::Playback, schedule::MazeSet, source::Boards, state::is_showing,
};
use crate::window::prelude::*;
use crate::window::ui::Callout;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hud.in_set(MazeSet::View).run_if(is_showing(Mode::Searches)));
}

fn write_hud(mut hud: MazeHud, searches: Option<Res<Searches>>, boards: Res<Boards>) {
    match searches {
        Some(searches) if searches.id == hud.session.run() => {
            let report = match &searches.practice {
                Some(practice) => report_practice(practice, &searches, &boards),
                None if searches.program.is_some() => {
                    report_program(&hud.playback, &searches, &boards)
                }
                None => report(&hud.playback, &searches),
            };
            let has_mistake = searches.verdict().is_some_and(|verdict| !verdict.is_right);
            let keys = Vec::from_iter(
                has_mistake
                    .then_some(KeyHint::Bound(MazeAction::GoToMistake.into(), "first mistake")),
            );
            hud.show(
                Hud { legend: legend(&searches), keys, ..report },
                Some((searches.density, searches.shortest)),
            );
        }
        _ => hud.show_building(),
    }
}

fn report(playback: &Playback, searches: &Searches) -> Hud {
    let (headline, colour) = match searches.shortest {
        None if searches.is_over() => ("NO WAY", palette::COLD),
        Some(_) if searches.have_ended() => ("FOUND", palette::GOLD),
        _ if playback.is_paused => ("PAUSED", palette::TEXT),
        _ => ("SEARCHING...", palette::TEXT),
    };
    let detail = match &searches.runs[..] {
        [only] => only.record.strategy.method().profile().summary,
        _ => {
            "The same maze, a cell at a time. Close up, each shows the number that its search goes by."
        }
    };
    Hud::saying(headline, colour, detail)
}

fn report_program(playback: &Playback, searches: &Searches, boards: &Boards) -> Hud {
    let Some(verdict) = searches.verdict() else {
        return Hud::saying(
            "RUNNING...",
            palette::TEXT,
            "Your program is run to its end, and then played back.",
        );
    };
    let summary = shortened(&verdict.summary, 160);
    match (searches.shown_verdict().is_some(), verdict.is_right) {
        (true, true) => Hud::saying("RIGHT!", palette::GOOD, summary),
        (true, false) => {
            let marked =
                [(verdict.wrong_cell, "It took this"), (verdict.better_cell, "This came first")];
            let callouts = marked.into_iter().filter_map(|(cell, text)| {
                Some(Callout { cell: boards.place(PROGRAMS_BOARD, cell?)?, text: text.to_owned() })
            });
            Hud { callouts: callouts.collect(), ..Hud::saying("WRONG", palette::ALERT, summary) }
        }
        (false, is_right) => {
            let headline = if playback.is_paused { "PAUSED" } else { "SEARCHING..." };
            let detail = if is_right {
                "Your search, beside ours. Any order of ties is right."
            } else {
                "Your search, beside ours. It goes wrong further on."
            };
            Hud::saying(headline, palette::TEXT, detail)
        }
    }
}

fn report_practice(
    Practice { round, answer, .. }: &Practice,
    searches: &Searches,
    boards: &Boards,
) -> Hud {
    let tally = format!("{}, {}", counted(round.picks, "pick"), counted(round.mistakes, "mistake"));
    let hud = match answer {
        _ if round.is_over() => {
            let (headline, detail) = match searches.shortest {
                Some(_) => ("FOUND", "The cheese comes next, so the search is over."),
                None => ("NO WAY", "The frontier has run out, so the search is over."),
            };
            Hud { card: Some(card(round, &tally)), ..Hud::saying(headline, palette::GOLD, detail) }
        }
        None => Hud::saying(
            "YOU PICK",
            palette::TEXT,
            "Click the green cell that comes next. In a tie, any of them is right.",
        ),
        Some((cell, Answer::Right { ties: 0 })) => {
            Hud::saying(format!("{cell} IS RIGHT"), palette::GOOD, "Which comes next?")
        }
        Some((cell, Answer::Right { ties })) => {
            let detail = format!(
                "It tied with {}, and the search goes on from your choice.",
                counted(*ties, "other")
            );
            Hud::saying(format!("{cell} IS RIGHT"), palette::GOOD, detail)
        }
        Some((cell, Answer::Wrong(objection))) => {
            let why = match objection {
                Objection::Wall => "it is wall",
                Objection::NotReached => "the search has not reached it",
                Objection::Expanded => "it has been examined",
                Objection::OutOfOrder(comparison) => &comparison.as_reason(),
            };
            let (headline, colour) = match objection {
                Objection::OutOfOrder(_) => (format!("NOT {cell}"), palette::COLD),
                _ => ("YOU PICK".to_owned(), palette::TEXT),
            };
            let callout = boards.place(0, *cell).map(|cell| Callout { cell, text: why.to_owned() });
            let detail = format!("Not {cell}: {why}. Try again.");
            Hud { callouts: Vec::from_iter(callout), ..Hud::saying(headline, colour, detail) }
        }
    };
    Hud { status: vec![(tally.clone(), palette::GOLD)], counter: tally, ..hud }
}

fn card(round: &Round, tally: &str) -> Card {
    let (title, colour) = match (round.picks, round.mistakes) {
        (0, _) => ("Nothing to pick", palette::QUIET_TEXT),
        (_, 0) => ("Without a mistake", palette::GOLD),
        _ => ("Search done", palette::WARM),
    };
    Card {
        title: title.to_owned(),
        colour,
        stars: (round.picks > 0).then(|| round.stars()),
        lines: vec![format!("{tally}.")],
        buttons: vec![
            ("Fresh maze", MazeAction::NewMaze.into()),
            ("This one again", MazeAction::RunAgain.into()),
        ],
    }
}

fn legend(searches: &Searches) -> Vec<LegendEntry> {
    let mut legend = vec![
        LegendEntry::colour(EARLY, "examined early"),
        LegendEntry::colour(LATE, "late"),
        LegendEntry::colour(FRONTIER, "frontier"),
        LegendEntry::new(Art::Cursor.stamp().tinted(palette::GOLD), "in hand"),
        LegendEntry::new(
            Art::Ring.stamp().tinted(NEXT),
            if searches.practice.is_some() { "your choice" } else { "next" },
        ),
    ];
    let names = ["costs 2 to 4", "mud: 5, or as marked", "9 or more"];
    for (ground, name) in
        Ground::ALL.into_iter().zip(names).filter(|(ground, _)| searches.grounds.contains(ground))
    {
        legend.push(LegendEntry::new(Art::Ground.stamp().frame(ground as u8), name));
    }
    legend
}
