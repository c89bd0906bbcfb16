//! The text round a Heist room. Each `about_` function words one kind of headline, and `write_hud`
//! chooses among them. A mouse marks the cells it has visited, and avoids the hunter's hot prints.

use MouseAct::{KeptFromBackingUp, KeptWaiting, Stuck, TurnedAside};

use super::{
    card::card,
    input::Preview,
    look::{MOUSE_COLOURS, MOUSE_NAMES},
    route,
    state::HeistSession,
    view::{self, HEAT},
};
use crate::rules::{
    heist::{Forecast, Hint, MouseAct, RoomAttempt, RoomId, SessionEvent, Solution, Tile, Verdict},
    wording::shortened,
};
use crate::window::prelude::*;

/// The mouse's acts that get a headline, most notable first, with the colour and the explanation.
const NOTABLE_ACTS: [(MouseAct, &str, Colour, &str); 4] = [
    (TurnedAside, "TURNED ASIDE", palette::WARM, "found its first choice hot, and took the next."),
    (KeptWaiting, "KEPT WAITING", palette::WARM, "found every way on hot."),
    (KeptFromBackingUp, "KEPT WAITING", palette::WARM, "found its way back hot."),
    (Stuck, "SHUT IN", palette::TEXT, "is at its start, with nowhere unmarked to go."),
];
/// A longer headline would run into the counter beside it.
const MAX_HEADLINE_LETTERS: usize = 20;
/// The headline's font has only Latin letters, which all come before this character.
const END_OF_LATIN: char = '\u{180}';

pub fn plugin(app: &mut App) {
    let is_stale = needs_redraw::<SessionEvent>()
        .or_eager(resource_changed::<Preview>)
        .or_eager(resource_changed::<Prefs>);
    app.add_systems(
        Update,
        write_hud.in_set(Phase::View).run_if(is_stale).run_if(in_state(Screen::Room)),
    );
}

/// A room's name as a headline.
pub fn headline_of(id: RoomId, session: &HeistSession) -> String {
    match id {
        RoomId::Daily(day) if day == today() => "TODAY'S ROOM".to_owned(),
        RoomId::Daily(day) => day.weekday_name().to_uppercase(),
        RoomId::Campaign(number) => number.title().to_uppercase(),
        RoomId::Shelved(_) | RoomId::Draft => {
            let name = session.title_of(id);
            let is_latin = name.chars().all(|letter| letter < END_OF_LATIN);
            shortened(if is_latin { &name } else { "Your room" }, MAX_HEADLINE_LETTERS)
                .to_uppercase()
        }
    }
}

fn about_hint(hint: Hint, session: &HeistSession, prefs: &Prefs) -> Hud {
    let key = Action::from(RoomAction::Hint).key(prefs);
    match hint {
        Hint::Idea => Hud::saying("THE IDEA", palette::GOLD, session.idea().unwrap_or_default()),
        Hint::Thinking => Hud::saying("THINKING...", palette::TEXT, ""),
        Hint::Verdict(Verdict::Winnable { undo: 0, .. }) => {
            let detail = format!("This can still be won. Press {key} again for a move.");
            Hud::saying("STILL ON", palette::GOOD, detail)
        }
        Hint::Verdict(verdict @ Verdict::Winnable { .. }) => {
            let detail = format!("{} {key} again does that, and gives a move.", verdict.message());
            Hud::saying("GO BACK", palette::ALERT, detail)
        }
        Hint::Verdict(verdict) => Hud::saying("NO HINT", palette::TEXT, verdict.message()),
        Hint::Move(turn) => Hud::saying("TRY THIS", palette::GOLD, turn.as_hint()),
    }
}

/// The most notable thing about the latest turn.
fn about_turn(attempt: &RoomAttempt) -> Option<Hud> {
    let result = attempt.latest()?;
    if let Some(ending) = result.ending {
        return Some(match ending {
            Ending::Escaped => Hud::saying("THE GOLD IS YOURS!", palette::GOLD, ""),
            Ending::TooLate => Hud::saying(ending.message(), palette::ALERT, ""),
        });
    }
    if result.took_gold {
        let pots = counted(attempt.room.gold_left(&result.position).count(), "more pot");
        let detail = format!("{pots} to take.");
        return Some(Hud::saying(Answer::Gold.message(), palette::GOLD, detail));
    }
    if attempt.room.trips_latch(result) {
        let detail = "The latch is tripped, and every gate stays open.";
        return Some(Hud::saying("CLICK!", palette::GOOD, detail));
    }
    NOTABLE_ACTS.into_iter().find_map(|(act, headline, colour, what)| {
        let mouse =
            result.mouse_moves.iter().position(|step| step.is_some_and(|step| step.act == act))?;
        Some(Hud::saying(headline, colour, format!("{} {what}", name_of_mouse(attempt, mouse))))
    })
}

fn name_of_mouse(attempt: &RoomAttempt, mouse: usize) -> String {
    match attempt.room.mice.len() {
        1 => "The mouse".to_owned(),
        _ => format!("The {} mouse", MOUSE_NAMES[mouse]),
    }
}

fn about_bump(attempt: &RoomAttempt, direction: Direction) -> Hud {
    let position = attempt.position();
    let cell = position.player.step(direction);
    let why = match attempt.room.tile_at(cell) {
        _ if position.mice.contains(&cell) => "A mouse is in the way.",
        Tile::Cheese => "You cannot step on the cheese.",
        Tile::Gate => "The gate is shut until a mouse trips a latch.",
        _ => "That is a wall.",
    };
    Hud::saying(Answer::Bump.message(), palette::ALERT, format!("{why} It cost no turn."))
}

/// Describes the previewed walk. If fewer than `turns_wanted` can be played, a mouse is in the way.
fn about_preview(forecast: &Forecast, turns_wanted: usize) -> Hud {
    let turns = counted(forecast.planned, "turn");
    match forecast.planned_ending() {
        Some(Ending::Escaped) => Hud::saying("THAT WINS", palette::GOOD, "You get there first."),
        Some(Ending::TooLate) => {
            let detail = format!("A mouse has the cheese after {turns} of that walk.");
            Hud::saying("THAT LOSES", palette::ALERT, detail)
        }
        None if forecast.planned < turns_wanted => {
            Hud::saying("BLOCKED", palette::WARM, format!("A mouse is in your way after {turns}."))
        }
        None => {
            let detail = "The route is drawn as if you had gone there, counted from now.";
            Hud::saying("WHAT IF...", palette::GOLD, detail)
        }
    }
}

fn about_room(session: &HeistSession, records: &PlayerRecords) -> Hud {
    let detail = match session.solution() {
        Some(Solution::Unwinnable) => "This room cannot be won.",
        Some(Solution::TooManyPositions) => "This room is too rich to solve, so it has no par.",
        _ if session.is_demonstrating() => "This is a best line. Press a key to play it yourself.",
        _ if records.stars_in_room(session.id()) > 0 => {
            "You have won this room. Playing it again loses you nothing."
        }
        _ => "Take the gold before a mouse reaches the cheese.",
    };
    Hud::saying(headline_of(session.id(), session), palette::TEXT, detail)
}

fn legend(attempt: &RoomAttempt) -> Vec<LegendEntry> {
    let mut legend = vec![
        LegendEntry::new(Art::Flame, "a turn of heat left"),
        LegendEntry::new(Art::Heat.stamp().frame(2).tinted(HEAT[2].with_alpha(255)), "cooled"),
        LegendEntry::new(route::onward_line(0, Direction::East), "route"),
        LegendEntry::new(route::backing_line(0, Direction::East), "backing up"),
        LegendEntry::new(Art::Barred, "too hot"),
        LegendEntry::new(view::marked_stamp(), "marked"),
        LegendEntry::new(
            Art::Marked.stamp().tinted(MOUSE_COLOURS[0].with_alpha(90)),
            "marked, and its way back",
        ),
    ];
    if attempt.room.latches.cells().next().is_some() {
        legend.push(LegendEntry::new(Art::Latch, "latch"));
    }
    legend
}

fn keys(session: &HeistSession) -> Vec<KeyHint> {
    use RoomAction::{BackToEditor, Continue, Hint, Restart, Undo, Wait};
    let hint = if session.is_next_hint_free() { "hint" } else { "hint (a star)" };
    let mut aids = KeyHint::all(&[(Undo, "undo"), (Restart, "restart"), (Hint, hint)]);
    if session.id() == RoomId::Draft {
        aids.insert(0, KeyHint::Bound(BackToEditor.into(), "editor"));
    }
    let playing =
        [KeyHint::Steps, KeyHint::Named("Shift", "preview"), KeyHint::Bound(Wait.into(), "wait")];
    match session.shown().ending() {
        _ if session.is_demonstrating() => KeyHint::all(&[(Continue, "try it yourself")]),
        Some(Ending::Escaped) => KeyHint::all(&[(Continue, "go on"), (Restart, "play again")]),
        Some(Ending::TooLate) => aids,
        None => [&playing[..], &aids].concat(),
    }
}

fn write_hud(
    mut hud: ResMut<Hud>,
    session: Res<HeistSession>,
    preview: Res<Preview>,
    records: Res<PlayerRecords>,
    prefs: Res<Prefs>,
) {
    let attempt = session.shown();
    let forecast = Forecast::after(attempt, &preview);
    let message = match (session.hint, session.bump) {
        _ if !preview.is_empty() => about_preview(&forecast, preview.len()),
        (_, Some(direction)) => about_bump(attempt, direction),
        (Some(hint), _) => about_hint(hint, &session, &prefs),
        (None, None) => about_turn(attempt).unwrap_or_else(|| about_room(&session, &records)),
    };
    let is_over = attempt.ending().is_some();
    let shows_forecast = !is_over && forecast.planned_ending().is_none();
    let lesson = session.id().puzzle().and_then(|puzzle| puzzle.lesson.clone());
    hud.set_if_neq(Hud {
        labels: route::turn_numbers(&forecast),
        counter: if shows_forecast { forecast.summary() } else { String::new() },
        keys: keys(&session),
        legend: legend(attempt),
        lesson: if is_over { None } else { lesson },
        card: card(&session, &records),
        ..message
    });
}
