//! The campaign's map, with the daily and custom heists beside it.

mod doors;
mod panel;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Game;
use crate::{
    art::palette,
    rules::{
        heist::{Occasion, campaign},
        seed::Seed,
    },
    store::saves::SavedHeist,
    window::{
        Prefs,
        board::Terrain,
        keys::{Act, Action},
        saving::{Records, today},
        screen::{Frame, Screen},
        ui::{Hud, Layout, Panels, Pass, widgets},
    },
};

const PER_CHAPTER: u8 = 6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selected>()
        .add_systems(OnEnter(Screen::Levels), enter)
        .add_systems(
            Update,
            (
                choose.in_set(Frame::Play),
                write_hud.in_set(Frame::Show).run_if(in_state(Screen::Levels)),
            ),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show.in_set(Pass::Screen).run_if(in_state(Screen::Levels)),
        );
}

/// A level's number; 0 is the heist in progress, when that is not a level.
#[derive(Resource, Default)]
struct Selected(u8);

fn stars_of(records: &Records, number: u8) -> u8 {
    records.stars_in(Occasion::Level(number))
}

fn is_open(records: &Records, number: u8) -> bool {
    number <= 1 || stars_of(records, number - 1) > 0 || stars_of(records, number) > 0
}

impl Game {
    fn unfinished(&self) -> Option<Occasion> {
        self.current()
            .filter(|_| self.is_under_way() && self.demo.is_none())
            .map(|attempt| attempt.occasion)
    }
}

fn enter(
    mut selected: ResMut<Selected>,
    mut terrain: ResMut<Terrain>,
    mut game: ResMut<Game>,
    records: Res<Records>,
) {
    *terrain = Terrain::default();
    game.take_up_again(|_| true);
    selected.0 = match game.unfinished() {
        Some(Occasion::Level(number)) => number.min(campaign::LEVELS),
        Some(_) => 0,
        None => (1..=campaign::LEVELS)
            .find(|&number| stars_of(&records, number) == 0)
            .unwrap_or(campaign::LEVELS),
    };
}

fn choose(
    mut acts: MessageReader<Act>,
    screen: Res<State<Screen>>,
    mut selected: ResMut<Selected>,
    mut game: ResMut<Game>,
    records: Res<Records>,
    mut next: ResMut<NextState<Screen>>,
) {
    for act in acts.read().filter(|_| *screen.get() == Screen::Levels) {
        let resumed = game.unfinished();
        let chosen = match act.action {
            Action::Nudge(direction) => {
                let (dx, dy) = direction.offset();
                let change = dx as i8 + dy as i8 * PER_CHAPTER as i8;
                selected.0 = selected.0.saturating_add_signed(change).clamp(1, campaign::LEVELS);
                None
            }
            Action::Confirm if selected.0 == 0 => resumed,
            Action::Confirm => Some(Occasion::Level(selected.0))
                .filter(|&level| is_open(&records, selected.0) || resumed == Some(level)),
            Action::Resume => resumed,
            Action::Daily => Some(Occasion::Daily(today())),
            Action::CustomHeist => Some(Occasion::Custom(game.custom, Seed::fresh())),
            _ => None,
        };
        if let Some(occasion) = chosen {
            if resumed != chosen || game.heist().is_some_and(|heist| heist.turns().is_empty()) {
                game.ask_for(occasion, false);
            }
            next.set(Screen::Heist);
        }
    }
}

fn write_hud(
    mut hud: ResMut<Hud>,
    selected: Res<Selected>,
    game: Res<Game>,
    records: Res<Records>,
    prefs: Res<Prefs>,
) {
    let (occasion, detail) = match campaign::level(selected.0) {
        Some(_) if !is_open(&records, selected.0) => {
            (Some(Occasion::Level(selected.0)), "Locked: escape from the level before it.")
        }
        Some((chapter, _)) => {
            (Some(Occasion::Level(selected.0)), campaign::chapters()[chapter].idea.as_str())
        }
        None => (game.unfinished(), "Carry on where you left off."),
    };
    let won: u32 = (1..=campaign::LEVELS).map(|number| u32::from(stars_of(&records, number))).sum();
    let keys = [
        ("Arrows".to_owned(), "choose"),
        (Action::Confirm.key(&prefs), "play"),
        (Action::Daily.key(&prefs), "daily"),
    ];
    hud.set_if_neq(Hud {
        headline: occasion.map(Occasion::title).unwrap_or_default().to_uppercase(),
        colour: palette::TEXT,
        detail: detail.to_owned(),
        counter: format!("{won} of {} stars", 3 * campaign::LEVELS),
        keys: keys.into_iter().chain(Hud::usual_keys(&prefs)).collect(),
    });
}

fn show(
    mut panels: Panels,
    mut game: ResMut<Game>,
    mut selected: ResMut<Selected>,
    records: Res<Records>,
    layout: Res<Layout>,
) {
    let mut choices = SavedHeist { attempt: None, ..game.saved };
    panels.window(|ui, controls| {
        if let Some(number) = doors::show(ui, layout.board_in_points(), &records, selected.0) {
            selected.0 = number;
            controls.chosen.push(Action::Confirm);
        }
        widgets::dock(ui, controls, "Heist", |ui, controls| {
            panel::show(ui, controls, &mut choices, game.unfinished(), &records)
        });
    });
    if (choices.custom, choices.real_time, choices.delay)
        != (game.custom, game.real_time, game.delay)
    {
        (game.saved.custom, game.saved.real_time, game.saved.delay) =
            (choices.custom, choices.real_time, choices.delay);
    }
}
