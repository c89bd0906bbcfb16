//! Draws Gold Hunt's hunter, footprints and pot of gold, and gives each step its feedback.

use super::{hud::message_of, room::in_room, state::HuntSession};
use crate::rules::hunt::Event;
use crate::window::games::walking;
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let draw =
        (move_hunter_within_bounds, draw_footprints, draw_gold).run_if(needs_redraw::<Event>());
    app.add_systems(
        Update,
        (draw, give_proximity_feedback).in_set(Phase::View).run_if(in_state(Screen::Hunt)),
    );
}

#[derive(Component, Debug, PartialEq)]
pub struct Hunter;

#[derive(Component, Default)]
struct Gold;

#[derive(Component, Default)]
struct Footprint;

/// `Hunt::step` refuses a step off the board, and the hunter then bumps into the wall instead.
fn move_hunter_within_bounds(mut characters: Characters<Hunter>, session: Res<HuntSession>) {
    let hunt = session.shown_hunt();
    let mut hunter = walking::hunter(in_room(hunt.player()), hunt.moves());
    if hunt.is_won() {
        // The hunter stands back from the pot, on the side they came from.
        let (dx, dy) = hunter.facing.offset();
        hunter.offset = Vec2::new(-f32::from(dx), dy.into()) * 12.0;
    }
    characters.show([(Hunter, hunter)]);
}

/// Reports each step as warmer or colder, with a line of output, a puff of dust and a sound.
fn give_proximity_feedback(
    mut events: MessageReader<Event>,
    mut effects: MessageWriter<Effect>,
    mut cues: MessageWriter<Cue>,
) {
    for &event in events.read() {
        if let Some((text, _)) = message_of(event) {
            print_message(&text);
        }
        if let Event::Moved(step) = event {
            effects.write(walking::effect(step, in_room));
            cues.write(step.answer.into());
        }
    }
}

fn draw_footprints(mut footprints: Decals<Footprint>, session: Res<HuntSession>) {
    let hunt = session.shown_hunt();
    let steps = hunt.moves().iter().filter(|step| !step.is_bump());
    let colour = palette::SPENT.mix(palette::PANEL, 70);
    let way = steps.clone().map(|step| {
        Stamp::line(LineStyle::Dotted, step.direction, colour).on(in_room(step.from), Layer::Floor)
    });
    let start = Art::Cursor
        .stamp()
        .tinted(palette::QUIET_TEXT.with_alpha(90))
        .on(in_room(hunt.board().start()), Layer::Floor);
    let mut marks = walking::answer_marks(steps, in_room);
    if let Some(last) = hunt.moves().last() {
        // The cell where the hunter is drawn has no mark.
        marks.remove(&in_room(if hunt.is_won() { last.from } else { last.to() }));
    }
    footprints.show(marks.into_values().chain(way).chain([start]));
}

fn draw_gold(mut gold: Decals<Gold>, session: Res<HuntSession>) {
    let hunt = session.shown_hunt();
    gold.show(hunt.is_won().then(|| Art::Pot.stamp().on(in_room(hunt.gold()), Layer::Top)));
}
