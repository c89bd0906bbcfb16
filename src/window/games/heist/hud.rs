//! The text round a Heist room. Each `about_` function words one kind of headline, and `write_hud`
//! chooses among them. A mouse marks the cells it has visited, and avoids the hunter's embers.

use MouseAct::{KeptFromBackingUp, KeptWaiting, Stuck, TurnedAside};

use super::{
    card::card,
    input::{PointedCell, Preview},
    look::{self, MOUSE_COLOURS, MOUSE_NAMES},
    route,
    state::HeistSession,
    teaching::{Topic, offers_first_room},
    view,
};
use crate::rules::{
    heist::{
        Forecast, Hint, MouseAct, RoomAttempt, RoomId, SessionEvent, Solution, Tile, TurnResult,
        Verdict,
    },
    wording::shortened,
};
use crate::window::prelude::*;

/// The mouse's acts that get a headline, most notable first, with the colour and the explanation.
const NOTABLE_ACTS: [(MouseAct, &str, Colour, &str); 4] = [
    (
        TurnedAside,
        "TURNED ASIDE",
        palette::WARM,
        "turned aside, as it avoids you and your hot trail.",
    ),
    (KeptWaiting, "KEPT WAITING", palette::WARM, "waits, because you or your trail block its way."),
    (KeptFromBackingUp, "KEPT WAITING", palette::WARM, "cannot back up past you or your trail."),
    (Stuck, "SHUT IN", palette::TEXT, "has nowhere new to go."),
];
/// A room's lesson is taken away after this many turns.
const LESSON_TURNS: usize = 4;
/// A longer headline would run into the counter beside it.
const MAX_HEADLINE_LETTERS: usize = 20;
/// The headline's font has only Latin letters, which all come before this character.
const END_OF_LATIN: char = '\u{180}';

pub fn plugin(app: &mut App) {
    let is_stale = needs_redraw::<SessionEvent>()
        .or_eager(resource_changed::<Preview>)
        .or_eager(resource_changed::<PointedCell>)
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
            Hud::saying("NOT LOST YET", palette::GOOD, detail)
        }
        Hint::Verdict(verdict @ Verdict::Winnable { .. }) => {
            let detail = format!("{} Press {key} again to do that.", verdict.message());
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
        return Some(Hud::saying("GOT ONE!", palette::GOLD, detail));
    }
    if attempt.room.trips_latch(result) {
        let detail = "The latch has opened every gate for good.";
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
    Hud::saying(Answer::Bump.message(), palette::ALERT, format!("{why} That step cost no turn."))
}

/// Describes the previewed walk. If fewer than `turns_wanted` can be played, a mouse is in the way.
fn about_preview(forecast: &Forecast, turns_wanted: usize) -> Hud {
    let turns = counted(forecast.planned, "turn");
    match forecast.planned_ending() {
        Some(Ending::Escaped) => {
            Hud::saying("THIS WOULD WIN", palette::GOOD, "You would reach the gold first.")
        }
        Some(Ending::TooLate) => {
            let detail = format!("If you walk straight there, a mouse gets the cheese in {turns}.");
            Hud::saying("THIS WOULD LOSE", palette::ALERT, detail)
        }
        None if forecast.planned < turns_wanted => Hud::saying(
            "BLOCKED",
            palette::WARM,
            format!("A mouse would be in your way after {turns}."),
        ),
        None => {
            let detail = "The arrows show where the mouse would go if you did this.";
            Hud::saying("WHAT IF...", palette::GOLD, detail)
        }
    }
}

fn about_room(session: &HeistSession, records: &PlayerRecords) -> Hud {
    let detail = match session.solution() {
        Some(Solution::Unwinnable) => "This room cannot be won.",
        Some(Solution::TooManyPositions) => {
            "This room is too big for the solver, so it has no par."
        }
        _ if session.is_demonstrating() => {
            "This is a fastest win. Press a key to play it yourself."
        }
        _ if records.stars_in_room(session.id()) > 0 => {
            "You have won this room before, and you keep its stars."
        }
        _ if offers_first_room(session, records) => "New to Heist? Room 1 teaches you how to play.",
        _ => "Take the gold before a mouse reaches the cheese.",
    };
    Hud::saying(headline_of(session.id(), session), palette::TEXT, detail)
}

/// Explains only what is on the board now.
fn legend(attempt: &RoomAttempt, forecast: &Forecast) -> Vec<LegendEntry> {
    let (room, position) = (&attempt.room, attempt.position());
    let backs_up = |result: &TurnResult| {
        result.mouse_moves.iter().flatten().any(|step| step.act == MouseAct::BackedUp)
    };
    let eastward = |arrow: Stamp| arrow.pointing(Direction::East);
    let visited = Art::Marked.stamp().tinted(MOUSE_COLOURS[0].with_alpha(90));
    let has_way_back = (0..room.mice.len()).any(|mouse| position.mice[mouse] != room.mice[mouse]);
    let has_shut_gate = room.latches.cells().next().is_some() && !room.are_gates_open(&position);
    let entries = [
        (true, eastward(route::onward_arrow(0)), "mouse's path"),
        (forecast.turns.iter().any(backs_up), eastward(route::backing_arrow(0)), "backing up"),
        (position.last_cell != position.player, Art::Embers.stamp(), "your trail"),
        (has_way_back, visited, "visited"),
        (attempt.results().any(backs_up), view::marked_stamp(), "dead end"),
        (has_shut_gate, Art::Latch.stamp(), "latch"),
    ];
    let on_board = entries.into_iter().filter(|&(is_on_board, ..)| is_on_board);
    on_board.map(|(_, sample, text)| LegendEntry::new(sample, text)).collect()
}

/// The keys that matter now, with the most useful first, as a narrow window drops the last.
fn keys(session: &HeistSession, records: &Records) -> Vec<KeyHint> {
    use RoomAction::{BackToEditor, Continue, Hint, Restart, Undo, Wait};
    let attempt = session.shown();
    if session.is_demonstrating() {
        return KeyHint::all(&[(Continue, "try it yourself")]);
    }
    if attempt.ending() == Some(Ending::Escaped) {
        return KeyHint::all(&[(Continue, "go on"), (Restart, "play again")]);
    }
    let bound = |action: RoomAction, meaning| KeyHint::Bound(action.into(), meaning);
    let (is_playing, has_moved) = (attempt.ending().is_none(), attempt.turn_count() > 0);
    let is_taught = |topic: Topic| is_playing && topic.is_shown(session, records);
    let hint = if session.is_next_hint_free() { "hint" } else { "hint (costs a star)" };
    let keys = [
        (is_playing, KeyHint::Named("Arrows", "step")),
        (session.id() == RoomId::Draft, bound(BackToEditor, "editor")),
        (has_moved || is_taught(Topic::MouseWaits), bound(Hint, hint)),
        (has_moved, bound(Undo, "undo")),
        (is_taught(Topic::PlayerWaits), bound(Wait, "wait")),
        (has_moved, bound(Restart, "restart")),
        (is_taught(Topic::PreviewAndOrder), KeyHint::Named("Shift", "preview")),
    ];
    keys.into_iter().filter(|&(matters, _)| matters).map(|(_, key)| key).collect()
}

fn write_hud(
    mut hud: ResMut<Hud>,
    session: Res<HeistSession>,
    preview: Res<Preview>,
    pointed: Res<PointedCell>,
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
    let is_numbered = |cell| {
        let is_asked_about =
            pointed.0 == Some(cell) || forecast.planned_cells().any(|planned| planned == cell);
        (attempt.room.cheese.contains(cell) || is_asked_about)
            && !look::has_character(cell, attempt)
    };
    hud.set_if_neq(Hud {
        labels: route::turn_numbers(&forecast, is_numbered),
        counter: if shows_forecast { forecast.summary() } else { String::new() },
        keys: keys(&session, &records),
        legend: legend(attempt, &forecast),
        lesson: if is_over || attempt.turn_count() >= LESSON_TURNS { None } else { lesson },
        card: card(&session, &records),
        ..message
    });
}
