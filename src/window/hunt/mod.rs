//! Gold Hunt: a key becomes a command, the rules answer it, and the feedback follows the answer.

mod coach;
mod feedback;
mod panel;
mod records;
mod review;
mod room;

use bevy::prelude::*;

use super::{
    keys::{Act, Action},
    saving::{Autosave, Records, today},
    screen::{Frame, Screen},
};
use crate::{
    rules::{
        grid::Direction,
        hunt::{BoardSize, Hunt, Move},
    },
    store::saves::{HuntRecord, SavedHunt},
};
use review::Review;

pub fn plugin(app: &mut App) {
    app.add_message::<Command>()
        .add_message::<Happened>()
        .add_plugins((room::plugin, feedback::plugin, coach::plugin, review::plugin, panel::plugin))
        .add_systems(OnEnter(Screen::Hunt), |mut game: ResMut<Game>| game.set_changed())
        .add_systems(
            Update,
            (read_input, play).chain().in_set(Frame::Play).run_if(in_state(Screen::Hunt)),
        )
        .add_systems(
            PostUpdate,
            save.run_if(in_state(Screen::Hunt).and_then(resource_changed::<Game>)),
        );
}

#[derive(Resource, Deref, DerefMut)]
pub struct Game {
    #[deref]
    saved: SavedHunt,
    /// What has happened in this hunt, the latest last.
    log: Vec<Happened>,
    review: Option<Review>,
}

impl Game {
    pub fn new(saved: SavedHunt) -> Self {
        Self {
            log: saved.hunt.moves().iter().copied().map(Happened::Moved).collect(),
            saved,
            review: None,
        }
    }

    /// The hunt as the board shows it, which in a review is only its first moves.
    fn shown(&self) -> Hunt {
        self.review.as_ref().map_or_else(|| self.hunt.clone(), Review::so_far)
    }
}

#[derive(Message, Debug, Clone, Copy)]
enum Command {
    Step(Direction),
    Invalid,
    /// Starts a new hunt if this one is won.
    PlayAgain,
    /// On the same board, or on this one.
    NewHunt(Option<BoardSize>),
    Daily,
}

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
enum Happened {
    Moved(Move),
    /// With the number of moves it took.
    Won(usize),
    Invalid,
}

fn read_input(mut acts: MessageReader<Act>, mut commands: MessageWriter<Command>, game: Res<Game>) {
    commands.write_batch(acts.read().filter_map(|act| match act.action {
        Action::Walk(direction) => Some(Command::Step(direction)),
        Action::OtherLetter => Some(Command::Invalid),
        Action::Confirm => Some(Command::PlayAgain),
        Action::NewHunt => Some(Command::NewHunt(None)),
        Action::NextBoard => {
            let larger = BoardSize::PRESETS
                .into_iter()
                .find(|preset| preset.get().width > game.hunt.board().get().width);
            Some(Command::NewHunt(larger.or(Some(BoardSize::PRESETS[0]))))
        }
        Action::Daily => Some(Command::Daily),
        _ => None,
    }));
}

fn play(
    mut commands: MessageReader<Command>,
    mut game: ResMut<Game>,
    mut records: ResMut<Records>,
    mut news: MessageWriter<Happened>,
) {
    for &command in commands.read() {
        let (told, board, was_won) = (game.log.len(), game.hunt.board(), game.hunt.is_won());
        match command {
            Command::Step(direction) => {
                let Some(step) = game.hunt.step(direction) else { continue };
                game.log.push(Happened::Moved(step));
                if game.daily > records.daily_begun {
                    records.daily_begun = game.daily;
                }
                if game.hunt.is_won() {
                    let moves = game.hunt.moves().len();
                    game.log.push(Happened::Won(moves));
                    records.add_hunt(HuntRecord {
                        size: board,
                        moves: moves as u32,
                        aided: game.is_aided,
                        daily: game.daily,
                    });
                }
            }
            Command::Invalid if !was_won => game.log.push(Happened::Invalid),
            Command::PlayAgain if was_won => *game = Game::new(SavedHunt::fresh(board)),
            Command::NewHunt(other) => *game = Game::new(SavedHunt::fresh(other.unwrap_or(board))),
            Command::Daily if was_won || game.daily != Some(today()) => {
                let hunt = Hunt::seeded(BoardSize::CLASSIC, today().seed());
                // Whoever has begun it before knows something of where the gold is.
                *game = Game::new(SavedHunt {
                    hunt,
                    daily: Some(today()),
                    is_aided: records.daily_begun == Some(today()),
                });
            }
            Command::Invalid | Command::PlayAgain | Command::Daily => {}
        }
        news.write_batch(game.log.iter().skip(told).copied());
    }
}

fn save(mut save: Autosave<SavedHunt>, game: Res<Game>) {
    save.keep(&game);
}
