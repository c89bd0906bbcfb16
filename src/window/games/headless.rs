//! For tests: a game's systems with no window, under a clock that is wound by hand.

use std::time::Duration;

use bevy::{app::Plugins, prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy};

use crate::window::{
    board::{Character, Effect, Terrain, View},
    input::{Action, ActionEvent, Gesture},
    notice,
    platform::{saving::PlayerRecords, sound::Cue, step_clock, wake::Wake},
    screen::{self, Screen},
    ui::CopyText,
};

/// Every sound that has been played so far.
#[derive(Resource, Default)]
struct Heard(Vec<Cue>);

fn listen(mut cues: MessageReader<Cue>, mut heard: ResMut<Heard>) {
    heard.0.extend(cues.read());
}

/// Builds an app and runs its first frame. `start` inserts the game's state and returns its screen.
pub fn headless_app<M>(plugins: impl Plugins<M>, start: impl FnOnce(&mut World) -> Screen) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, screen::plugin, notice::plugin))
        .add_plugins((step_clock::plugin, plugins))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
        .init_resource::<View>()
        .init_resource::<Terrain>()
        .init_resource::<Wake>()
        .init_resource::<PlayerRecords>()
        .init_resource::<Heard>()
        .add_message::<ActionEvent>()
        .add_message::<Gesture>()
        .add_message::<CopyText>()
        .add_message::<Effect>()
        .add_message::<Cue>()
        .add_systems(Last, listen);
    let screen = start(app.world_mut());
    app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
    app.update();
    app
}

pub trait Headless {
    /// Sends an action, and runs a frame in which no time passes.
    fn act(&mut self, action: impl Into<Action>);
    fn run_for(&mut self, seconds: u32, frames_per_second: u32);
    fn cues(&self) -> &[Cue];
    /// The one character that has this role. It panics if there are none or several.
    fn character<Role: Component + PartialEq>(&mut self, role: Role) -> Character;
}

impl Headless for App {
    fn act(&mut self, action: impl Into<Action>) {
        self.world_mut().write_message(ActionEvent::from(action.into()));
        self.update();
    }

    fn run_for(&mut self, seconds: u32, frames_per_second: u32) {
        let frame = Duration::from_secs(1) / frames_per_second;
        self.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        (0..seconds * frames_per_second).for_each(|_| self.update());
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    }

    fn cues(&self) -> &[Cue] {
        &self.world().resource::<Heard>().0
    }

    fn character<Role: Component + PartialEq>(&mut self, role: Role) -> Character {
        let world = self.world_mut();
        let mut characters = world.query::<(&Role, &Character)>();
        let found: Vec<_> = characters.iter(world).filter(|(other, _)| **other == role).collect();
        assert_eq!(found.len(), 1);
        found[0].1.clone()
    }
}
