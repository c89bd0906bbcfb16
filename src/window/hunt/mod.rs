//! Gold Hunt: a key becomes a command, the rules answer it, and the feedback follows the answer.

mod feedback;
mod panel;
mod room;

use bevy::prelude::*;

use super::{
    keys::{Act, Action},
    screen::{Frame, Screen},
};
use crate::rules::{
    grid::Direction,
    hunt::{Hunt, Move},
    seed::Seed,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Command>()
        .add_message::<Happened>()
        .add_plugins((room::plugin, feedback::plugin, panel::plugin))
        .add_systems(OnEnter(Screen::Hunt), |mut game: ResMut<Game>| game.set_changed())
        .add_systems(
            Update,
            read_input.run_if(in_state(Screen::Hunt)).before(play).in_set(Frame::Play),
        )
        .add_systems(Update, play.in_set(Frame::Play));
}

#[derive(Resource)]
pub struct Game {
    hunt: Hunt,
    /// What has happened in this hunt, the latest last.
    log: Vec<Happened>,
}

impl Game {
    pub fn new(hunt: Hunt) -> Self {
        Self { log: hunt.moves().iter().copied().map(Happened::Moved).collect(), hunt }
    }
}

#[derive(Message, Debug, Clone, Copy)]
enum Command {
    Step(Direction),
    Invalid,
    /// Starts a new hunt if this one is won.
    PlayAgain,
    NewHunt,
}

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
enum Happened {
    Moved(Move),
    /// With the number of moves it took.
    Won(usize),
    Invalid,
}

fn read_input(mut acts: MessageReader<Act>, mut commands: MessageWriter<Command>) {
    commands.write_batch(acts.read().filter_map(|act| match act.action {
        Action::Walk(direction) => Some(Command::Step(direction)),
        Action::OtherLetter => Some(Command::Invalid),
        Action::Confirm => Some(Command::PlayAgain),
        Action::NewHunt => Some(Command::NewHunt),
        _ => None,
    }));
}

fn play(
    mut commands: MessageReader<Command>,
    mut game: ResMut<Game>,
    mut news: MessageWriter<Happened>,
) {
    for &command in commands.read() {
        let told = game.log.len();
        match command {
            Command::Step(direction) => {
                let Some(step) = game.hunt.step(direction) else { continue };
                let won = game.hunt.is_won().then(|| Happened::Won(game.hunt.moves().len()));
                game.log.extend([Happened::Moved(step)].into_iter().chain(won));
            }
            Command::Invalid if !game.hunt.is_won() => game.log.push(Happened::Invalid),
            Command::Invalid => {}
            Command::PlayAgain if !game.hunt.is_won() => {}
            Command::PlayAgain | Command::NewHunt => {
                *game = Game::new(Hunt::seeded(game.hunt.board(), Seed::fresh()))
            }
        }
        news.write_batch(game.log.iter().skip(told).copied());
    }
}
