//! What the lines above and below the searches say.

use super::{
    labels::{COST_COLOUR, G_COLOUR, H_COLOUR, SUM_COLOUR, shows_g_and_h},
    run::Searches,
    searcher::{Answer, Practice},
    view::{BETTER, FRONTIER, LATE, NEXT, WRONG},
};
use crate::art::tiles::Ground;
use crate::rules::{
    search::{Objection, Round},
    wording::shortened,
};
use crate::window::games::mouse_maze::{
    hud::{MazeHud, Measures},
    prelude::*,
};
use crate::window::ui::Callout;

const MAX_SUMMARY_CHARACTERS: usize = 160;
const SIDE_BY_SIDE: &str = "Each search examines one cell of the same maze at a time.";

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hud.in_set(MazeSet::View).run_if(is_showing(Mode::Searches)));
}

fn write_hud(mut hud: MazeHud, searches: Option<Res<Searches>>) {
    let Some(searches) = searches.filter(|searches| searches.id == hud.session.run()) else {
        return hud.show_building();
    };
    let mut report = match &searches.practice {
        Some(practice) => report_practice(practice, &searches, &hud.boards),
        None if searches.program.is_some() => report_program(&hud.playback, &searches),
        None => report_searches(&hud.playback, &searches),
    };
    report.legend = legend(&searches, hud.boards.cell_pixels / hud.areas.pixels_per_point);
    if searches.has_mistake() {
        report.keys = KeyHint::all(&[(MazeAction::GoToMistake, "first mistake")]);
    }
    let Searches { density, shortest, blocking_wall, .. } = *searches;
    hud.show(report, Some(Measures { density, shortest, blocking_wall }));
}

fn progress_headline(playback: &Playback) -> &'static str {
    if playback.is_paused { "PAUSED" } else { "SEARCHING..." }
}

fn report_searches(playback: &Playback, searches: &Searches) -> Hud {
    let (headline, colour) = match searches.shortest {
        None if searches.is_over() => ("NO WAY", palette::COLD),
        Some(_) if searches.have_ended() => ("FOUND", palette::GOLD),
        _ => (progress_headline(playback), palette::TEXT),
    };
    let detail = match &searches.runs[..] {
        [only] => only.record.strategy.method().profile().summary,
        _ => SIDE_BY_SIDE,
    };
    Hud::saying(headline, colour, detail)
}

fn report_program(playback: &Playback, searches: &Searches) -> Hud {
    let Some(verdict) = searches.verdict() else {
        let detail = "Your program is run to its end, and then played back.";
        return Hud::saying("RUNNING...", palette::TEXT, detail);
    };
    if searches.shown_verdict().is_none() {
        let outlook =
            if verdict.is_right { "So far it is right" } else { "It goes wrong further on" };
        let detail = format!("Your search, beside ours. {outlook}.");
        return Hud::saying(progress_headline(playback), palette::TEXT, detail);
    }
    if verdict.is_right {
        let summary = shortened(&verdict.summary, MAX_SUMMARY_CHARACTERS);
        return Hud::saying("RIGHT!", palette::GOOD, summary);
    }
    // A mistake takes several sentences to explain, which only the panel has room for.
    Hud::saying("WRONG", palette::ALERT, "The panel's Code tab explains the first mistake.")
}

fn report_practice(practice: &Practice, searches: &Searches, boards: &Boards) -> Hud {
    let Practice { round, answer, .. } = practice;
    let tally = format!("{}, {}", counted(round.picks, "pick"), counted(round.mistakes, "mistake"));
    let hud = match answer {
        _ if round.is_over() => {
            let (headline, detail) = match searches.shortest {
                Some(_) => ("FOUND", "The search has reached the cheese."),
                None => ("NO WAY", "No cell is left waiting, so the search is over."),
            };
            Hud { card: Some(card(round, &tally)), ..Hud::saying(headline, palette::GOLD, detail) }
        }
        None => {
            let detail = "You are the search. Click the cell that it examines next.";
            Hud::saying("YOU PICK", palette::TEXT, detail)
        }
        Some((cell, Answer::Right { ties })) => {
            let others = counted(*ties, "other");
            let detail = match ties {
                0 => "Which comes next?".to_owned(),
                _ => format!("It tied with {others}, and the search goes on from your choice."),
            };
            Hud::saying(format!("{cell} IS RIGHT"), palette::GOOD, detail)
        }
        Some((cell, Answer::Wrong(objection))) => {
            let why = match objection {
                Objection::Wall => "it is a wall",
                Objection::NotReached => "the search has not reached it",
                Objection::Expanded => "it has been examined",
                Objection::OutOfOrder(comparison) => &comparison.as_reason(),
            };
            let (headline, colour) = match objection {
                Objection::OutOfOrder(_) => (format!("NOT {cell}"), palette::COLD),
                _ => ("YOU PICK".to_owned(), palette::TEXT),
            };
            let cited = practice.better_pick().and_then(|better| boards.terrain_cell(0, better));
            let callout = boards.terrain_cell(0, *cell).map(|cell| Callout {
                cell,
                text: why.to_owned(),
                cited,
            });
            let detail = format!("Not {cell}: {why}. Try again.");
            Hud { callouts: Vec::from_iter(callout), ..Hud::saying(headline, colour, detail) }
        }
    };
    Hud { counter: tally, ..hud }
}

/// The card that sums up a finished round of practice.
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

fn legend(searches: &Searches, cell_width: f32) -> Vec<LegendEntry> {
    let ringed = if searches.practice.is_some() { "your choice" } else { "next" };
    let mut legend = vec![
        LegendEntry::colour(LATE, "examined"),
        LegendEntry::colour(FRONTIER, "waiting"),
        LegendEntry::new(Art::Cursor.stamp().tinted(palette::GOLD), "latest"),
        LegendEntry::new(Art::Ring.stamp().tinted(NEXT), ringed),
    ];
    if searches.runs.iter().any(|run| shows_g_and_h(&run.record, cell_width)) {
        let numbers =
            [(G_COLOUR, "g: cost so far"), (H_COLOUR, "h: distance left"), (SUM_COLOUR, "sum")];
        legend.extend(numbers.map(|(colour, name)| LegendEntry::words(colour, name)));
    }
    if let Some(verdict) = searches.shown_verdict() {
        legend.extend(verdict.wrong_cell.map(|_| LegendEntry::colour(WRONG, "taken wrongly")));
        legend
            .extend(verdict.better_cell.map(|_| LegendEntry::colour(BETTER, "should come first")));
    }
    let names = ["puddle", "mud", "water"];
    for (ground, name) in Ground::ALL.into_iter().zip(names) {
        if searches.grounds.contains(&ground) {
            legend.push(LegendEntry::new(Art::Ground.stamp().frame(ground as u8), name));
        }
    }
    if !searches.grounds.is_empty() {
        legend.push(LegendEntry::words(COST_COLOUR, "cost of the ground"));
    }
    legend
}
