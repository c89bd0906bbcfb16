//! The map on which a level of Blackout is chosen. Its panel offers the daily and custom games.

mod doors;
mod panel;

use super::state::{self, BlackoutSession};
use crate::rules::{
    blackout::{BlackoutId, Command, SessionEvent, campaign},
    seed::Seed,
};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let systems = (
        read_input.in_set(Phase::Rules).before(state::apply_commands),
        write_hud.in_set(Phase::View),
    );
    app.insert_resource(Selected(BlackoutId::Level(1)))
        .add_systems(OnEnter(Screen::Levels), enter_map.after(state::load))
        .add_systems(Update, systems.run_if(in_state(Screen::Levels)));
    add_panel(app, Screen::Levels, show_map);
}

/// The game that Play starts: a level, or a daily or custom game that was left unfinished.
#[derive(Resource)]
struct Selected(BlackoutId);

impl Selected {
    fn is_locked(&self, records: &PlayerRecords) -> bool {
        self.0.level_number().is_some_and(|number| !records.is_level_unlocked(number))
    }
}

fn enter_map(
    mut selected: ResMut<Selected>,
    mut session: ResMut<BlackoutSession>,
    mut records: ResMut<PlayerRecords>,
    mut events: MessageWriter<SessionEvent>,
) {
    events.write_batch(session.apply(Command::Leave, &mut records));
    selected.0 = session.unfinished().unwrap_or(BlackoutId::Level(records.first_unwon_level()));
}

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut selected: ResMut<Selected>,
    session: Res<BlackoutSession>,
    records: Res<PlayerRecords>,
    mut commands: MessageWriter<Command>,
    mut next: ResMut<NextState<Screen>>,
) {
    for event in actions.read() {
        let Action::Levels(action) = event.action else { continue };
        let unfinished = session.unfinished();
        let chosen = match action {
            LevelsAction::Select(direction) => {
                // A daily or custom game counts as coming before the first level.
                let number = selected.0.level_number().unwrap_or(0);
                selected.0 = BlackoutId::Level(campaign::level_beside(number, direction));
                None
            }
            LevelsAction::Play => {
                let can_play = !selected.is_locked(&records) || unfinished == Some(selected.0);
                can_play.then_some(selected.0)
            }
            LevelsAction::TurnPage => {
                next.set(Screen::RoomMap);
                None
            }
            LevelsAction::Resume => unfinished,
            LevelsAction::Daily => Some(BlackoutId::Daily(today())),
            LevelsAction::Custom => {
                Some(BlackoutId::Custom(session.choices().custom, Seed::fresh()))
            }
        };
        if let Some(id) = chosen {
            commands.write(Command::ResumeOrBegin(id));
            next.set(Screen::Blackout);
        }
    }
}

fn write_hud(
    mut hud: ResMut<Hud>,
    selected: Res<Selected>,
    session: Res<BlackoutSession>,
    records: Res<PlayerRecords>,
) {
    let detail = match selected.0.level_number().and_then(campaign::chapter_of) {
        _ if session.unfinished() == Some(selected.0) => "Carry on where you left off.",
        _ if selected.is_locked(&records) => "Locked: escape from the level before it.",
        Some(chapter) => &campaign::chapters()[chapter].idea,
        None => "",
    };
    let mut keys = vec![KeyHint::Group(KeyGroup::Arrows, "choose")];
    keys.extend(KeyHint::all(&[
        (LevelsAction::Play, "play"),
        (LevelsAction::Daily, "daily"),
        (LevelsAction::TurnPage, "the rooms"),
    ]));
    let all_stars = u32::from(MAX_STARS) * u32::from(campaign::level_count());
    hud.set_if_neq(Hud {
        counter: format!("{} of {all_stars} stars", records.campaign_stars()),
        keys,
        ..Hud::saying(selected.0.title().to_uppercase(), palette::TEXT, detail)
    });
}

fn show_map(
    mut panels: Panels,
    mut selected: ResMut<Selected>,
    mut commands: MessageWriter<Command>,
    session: Res<BlackoutSession>,
    records: Res<PlayerRecords>,
    areas: Res<ScreenAreas>,
) {
    let mut choices = session.choices();
    panels.window(|ui, controls| {
        let level = selected.0.level_number();
        if let Some(number) = doors::show(ui, areas.board_in_points(), &records, level) {
            selected.0 = BlackoutId::Level(number);
            controls.chosen.push(LevelsAction::Play.into());
        }
    });
    panels.docked("Blackout", |ui, controls| {
        panel::show(ui, controls, &mut choices, session.unfinished(), &records);
    });
    if choices != session.choices() {
        commands.write(Command::Choose(choices));
    }
}
