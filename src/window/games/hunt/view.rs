//! The hunter, the footprints, the pot, and the feedback to each step.

use bevy::prelude::*;

use super::{
    hud::log_line,
    room::in_room,
    state::{HuntEvent, HuntSession, has_changed},
};
use crate::{
    art::{Art, palette},
    rules::{
        grid::Direction,
        hunt::{Answer, Event},
    },
    window::{
        board::{Character, Decal, Decals, Effect, Layer},
        games::walking,
        platform::{sound::Cue, stdout::print_message},
        screen::{Phase, Screen},
    },
};

pub fn plugin(app: &mut App) {
    let draw = (move_hunter_within_bounds, draw_footprints, draw_gold).run_if(has_changed());
    app.add_systems(
        Update,
        (spawn_hunter.run_if(state_changed::<Screen>), draw, give_proximity_feedback)
            .chain()
            .in_set(Phase::View)
            .run_if(in_state(Screen::Hunt)),
    );
}

#[derive(Component)]
pub struct Hunter;

#[derive(Component, Default)]
struct Gold;

#[derive(Component, Default)]
struct Footprint;

fn spawn_hunter(mut commands: Commands, session: Res<HuntSession>) {
    let character = walking::hunter(in_room(session.hunt().player()), session.hunt().moves());
    commands.spawn((Name::new("Hunter"), Hunter, character));
}

/// `Hunt::step` refuses a step off the board, and the hunter then bumps into the wall instead.
fn move_hunter_within_bounds(
    mut hunter: Single<&mut Character, With<Hunter>>,
    session: Res<HuntSession>,
) {
    let hunt = session.shown_hunt();
    **hunter = walking::hunter(in_room(hunt.player()), hunt.moves());
    if hunt.is_won() {
        // Up behind the pot, so that both are seen.
        hunter.facing = Direction::South;
        hunter.offset = Vec2::new(0.0, 9.0);
    }
}

/// Warmer or colder, as a line of output, a puff of dust and a sound.
fn give_proximity_feedback(
    mut events: MessageReader<HuntEvent>,
    mut effects: MessageWriter<Effect>,
    mut cues: MessageWriter<Cue>,
) {
    for &HuntEvent(event) in events.read() {
        if let Some(line) = log_line(event) {
            print_message(&line.text);
        }
        if let Event::Moved(step) = event {
            effects.write(walking::effect(step, in_room));
            cues.write(step.answer.into());
        }
    }
}

fn draw_footprints(mut footprints: Decals<Footprint>, session: Res<HuntSession>) {
    let hunt = session.shown_hunt();
    let steps =
        hunt.moves().iter().filter(|step| matches!(step.answer, Answer::Warmer | Answer::Colder));
    let start = Decal::new(Art::Cursor, in_room(hunt.board().start()), Layer::Floor)
        .tinted(palette::QUIET_TEXT.with_alpha(90));
    footprints.show(walking::footprints(steps, in_room).chain([start]));
}

fn draw_gold(mut gold: Decals<Gold>, session: Res<HuntSession>) {
    let hunt = session.shown_hunt();
    gold.show(hunt.is_won().then(|| Decal::new(Art::Pot, in_room(hunt.gold()), Layer::Top)));
}
