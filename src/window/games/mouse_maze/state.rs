//! Holds the rules' session, gives it commands, sends out its events as messages, and saves it.

use super::{
    command::{MazeCommand, PlaybackCommand},
    playback::Playback,
    schedule::{MazeSet, Showing},
};
use crate::arguments::Program;
use crate::rules::mouse_maze::{Command, Event, Mode, Options, Session};
use crate::saves::SavedMaze;
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_message::<MazeCommand>()
        .add_message::<MazeEvent>()
        .init_resource::<Playback>()
        .init_resource::<Occupied>()
        .add_systems(OnExit(Screen::Maze), leave)
        .add_systems(Update, (apply_commands, mirror_mode).chain().in_set(MazeSet::Commands))
        .add_systems(Update, announce_events.in_set(MazeSet::View));
}

pub fn saving_plugin(app: &mut App) {
    let load = |world: &mut World| launch(world, Options::default());
    let has_changed = resource_exists_and_changed::<MazeSession>;
    app.add_systems(OnEnter(Screen::Maze), load.run_if(not(resource_exists::<MazeSession>)))
        .add_systems(Update, save.in_set(MazeSet::View).run_if(has_changed));
}

#[derive(Resource, Deref)]
pub struct MazeSession(pub(super) Session);

#[derive(Message)]
pub struct MazeEvent(pub Event);

/// The cells with a racer on them, as the race last reported.
#[derive(Resource, Default)]
pub struct Occupied(pub Vec<Cell>);

/// A run condition: both the session and the `Showing` state, which lags a frame, are in `mode`.
pub fn is_showing(
    mode: Mode,
) -> impl Fn(Option<Res<State<Showing>>>, Option<Res<MazeSession>>) -> bool {
    move |showing, session| {
        showing.is_some_and(|showing| showing.0 == Some(mode))
            && session.is_some_and(|session| session.mode() == mode)
    }
}

pub fn wake_for_next_step(mut clock: StepClock, session: Res<MazeSession>) {
    clock.wake_for_next_step(session.delay.duration());
}

fn apply_commands(
    mut commands: MessageReader<MazeCommand>,
    mut session: ResMut<MazeSession>,
    mut playback: ResMut<Playback>,
    occupied: Res<Occupied>,
    mut events: MessageWriter<MazeEvent>,
    mut notices: MessageWriter<Notice>,
) {
    for command in commands.read() {
        let command = match command {
            MazeCommand::Playback(PlaybackCommand::PlayPause) if playback.position.has_ended => {
                Command::RunAgain
            }
            MazeCommand::Playback(command) => {
                playback.apply(*command);
                continue;
            }
            MazeCommand::Session(Command::RunTypedProgram)
                if let Err(expected) = Program::from_typed(&session.typed_program) =>
            {
                notices.write(Notice::Warning(format!("The program's box takes {expected}.")));
                continue;
            }
            MazeCommand::Session(command) => command.clone(),
            _ => continue,
        };
        for event in session.0.apply(command, &occupied.0) {
            match event {
                Event::Restarted => playback.restart(),
                Event::Paused => playback.is_paused = true,
                Event::Resumed => playback.is_paused = false,
                _ => {}
            }
            events.write(MazeEvent(event));
        }
    }
}

fn mirror_mode(
    session: Res<MazeSession>,
    showing: Res<State<Showing>>,
    mut next: ResMut<NextState<Showing>>,
    mut wake: ResMut<Wake>,
) {
    if showing.0 != Some(session.mode()) {
        next.set(Showing(Some(session.mode())));
        wake.now();
    }
}

fn announce_events(mut events: MessageReader<MazeEvent>, mut notices: MessageWriter<Notice>) {
    for MazeEvent(event) in events.read() {
        notices.write(match event {
            Event::DrawingKept => {
                Notice::Info("Your own maze is kept: Undo brings it back.".into())
            }
            Event::TooLargeToSearch => Notice::Warning(
                "Searches are shown in mazes of up to 2048 by 2048. `hot-trail search` takes any."
                    .into(),
            ),
            _ => continue,
        });
    }
}

fn leave(mut session: ResMut<MazeSession>, mut playback: ResMut<Playback>) {
    if session.0.apply(Command::Leave, &[]).contains(&Event::Restarted) {
        playback.restart();
    }
}

/// Starts from the save, with `options` applied to it.
pub fn launch(world: &mut World, options: Options) {
    let mut session =
        saving::load(world, |saved| saved.unwrap_or_else(SavedMaze::fresh)).into_session();
    world.write_message_batch(session.launch_with(options).into_iter().map(MazeEvent));
    world.insert_resource(MazeSession(session));
}

fn save(mut autosave: Autosave<SavedMaze>, session: Res<MazeSession>) {
    autosave.save_if_changed(&SavedMaze::of(&session));
}
