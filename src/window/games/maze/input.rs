//! Keys, buttons and the pointer become commands, each for the part of the game that it concerns.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    MazeSet,
    camera::CameraCommand,
    editor::EditCommand,
    files::FileCommand,
    mice::RunCommand,
    panel::PanelRequest,
    program::ProgramCommand,
    searches::Boards,
    state::{ConfigCommand, MazeConfig},
    toggle::Toggle,
};
use crate::{
    rules::{grid::Direction, maze::Edit},
    window::{
        board::View,
        input::{Action, ActionEvent, Gesture, MazeAction},
        screen::Screen,
    },
};

/// How far an arrow pans the camera.
const PAN_PIXELS: f32 = 96.0;
/// A little over 1 / 1.5, so that rounding down undoes one enlargement.
const SHRINK_FACTOR: f32 = 0.68;

pub fn plugin(app: &mut App) {
    app.add_message::<ConfigCommand>()
        .add_message::<RunCommand>()
        .add_message::<EditCommand>()
        .add_message::<CameraCommand>()
        .add_message::<FileCommand>()
        .init_resource::<PanelRequest>()
        .add_systems(Update, read_input.in_set(MazeSet::Keys))
        // After the config, as a key in the same frame may have turned drawing on.
        .add_systems(Update, read_pointer.in_set(MazeSet::Pointer));
}

enum MazeCommand {
    Config(ConfigCommand),
    Run(RunCommand),
    Editor(EditCommand),
    Camera(CameraCommand),
    File(FileCommand),
    Program(ProgramCommand),
    ShowProgramBox,
    GoTo(Screen),
}

#[derive(SystemParam)]
struct MazeCommands<'w> {
    config: MessageWriter<'w, ConfigCommand>,
    run: MessageWriter<'w, RunCommand>,
    editor: MessageWriter<'w, EditCommand>,
    camera: MessageWriter<'w, CameraCommand>,
    file: MessageWriter<'w, FileCommand>,
    program: MessageWriter<'w, ProgramCommand>,
    panel: ResMut<'w, PanelRequest>,
    next: ResMut<'w, NextState<Screen>>,
}

impl MazeCommands<'_> {
    fn send(&mut self, command: MazeCommand) {
        match command {
            MazeCommand::Config(command) => {
                self.config.write(command);
            }
            MazeCommand::Run(command) => {
                self.run.write(command);
            }
            MazeCommand::Editor(command) => {
                self.editor.write(command);
            }
            MazeCommand::Camera(command) => {
                self.camera.write(command);
            }
            MazeCommand::File(command) => {
                self.file.write(command);
            }
            MazeCommand::Program(command) => {
                self.program.write(command);
            }
            MazeCommand::ShowProgramBox => self.panel.focuses_program = true,
            MazeCommand::GoTo(screen) => self.next.set(screen),
        }
    }
}

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut commands: MazeCommands,
    config: Res<MazeConfig>,
) {
    for event in actions.read() {
        if let Action::Maze(action) = event.action {
            commands.send(command_for(action, event.with_shift, &config));
        }
    }
}

fn command_for(action: MazeAction, with_shift: bool, config: &MazeConfig) -> MazeCommand {
    use MazeCommand::*;
    let toggle = |toggle| Config(ConfigCommand::Toggle(toggle));
    match action {
        MazeAction::Arrow(direction) => arrow_command(direction, with_shift, config),
        MazeAction::PlayPause => Run(RunCommand::PlayPause),
        MazeAction::StepForward => Run(RunCommand::StepBy(1)),
        MazeAction::StepBack => Run(RunCommand::StepBy(-1)),
        MazeAction::SkipToEnd => Run(RunCommand::SkipToEnd),
        MazeAction::RunAgain => Config(ConfigCommand::RunAgain),
        MazeAction::NewMaze => Config(ConfigCommand::NewMaze),
        MazeAction::NextSeed => Config(ConfigCommand::NextSeed),
        MazeAction::LowerDensity => Config(ConfigCommand::ChangeDensityBy(-1)),
        MazeAction::RaiseDensity => Config(ConfigCommand::ChangeDensityBy(1)),
        MazeAction::Faster => Config(ConfigCommand::ShortenDelay),
        MazeAction::Slower => Config(ConfigCommand::LengthenDelay),
        MazeAction::Larger => Config(ConfigCommand::ScaleSize(1.5)),
        MazeAction::Smaller => Config(ConfigCommand::ScaleSize(SHRINK_FACTOR)),
        MazeAction::NextLayout => Config(ConfigCommand::NextLayout),
        MazeAction::NextBrain => Config(ConfigCommand::NextBrain),
        MazeAction::ShowKnown => toggle(Toggle::KnownOverlay),
        MazeAction::ShowPlan => toggle(Toggle::PlanOverlay),
        MazeAction::ShowHeat => toggle(Toggle::HeatOverlay),
        MazeAction::ShowShortest => toggle(Toggle::ShortestOverlay),
        MazeAction::Race => toggle(Toggle::Race),
        MazeAction::JoinRace => toggle(Toggle::PlayerInRace),
        MazeAction::Edit => toggle(Toggle::Editing),
        MazeAction::ZoomIn => Camera(CameraCommand::Zoom { notches: 1, at: None }),
        MazeAction::ZoomOut => Camera(CameraCommand::Zoom { notches: -1, at: None }),
        MazeAction::Fit => Camera(CameraCommand::Fit),
        MazeAction::Follow => Camera(CameraCommand::ToggleFollowing),
        MazeAction::ToggleWall => edit(Edit::ToggleWall),
        MazeAction::PlaceStart => edit(Edit::PlaceStart),
        MazeAction::PlaceCheese => edit(Edit::PlaceCheese),
        MazeAction::ClearWalls => edit(Edit::ClearWalls),
        MazeAction::Undo if with_shift => Editor(EditCommand::Redo),
        MazeAction::Undo => Editor(EditCommand::Undo),
        MazeAction::Redo => Editor(EditCommand::Redo),
        MazeAction::OpenFile => File(FileCommand::ChooseAndOpen),
        MazeAction::Paste => File(FileCommand::Paste),
        MazeAction::Copy => File(FileCommand::Copy),
        MazeAction::SaveText => File(FileCommand::SaveText),
        MazeAction::SavePicture => File(FileCommand::SavePicture),
        MazeAction::Print => File(FileCommand::Print),
        MazeAction::CopyCommand => File(FileCommand::CopyCommand),
        MazeAction::Search => toggle(Toggle::Searching),
        MazeAction::NextLesson => Config(ConfigCommand::NextLesson),
        MazeAction::NextContestMaze => Config(ConfigCommand::NextContestMaze),
        MazeAction::ChooseProgram => ShowProgramBox,
        MazeAction::RunProgram => Config(ConfigCommand::RunProgram),
        MazeAction::StopProgram => Program(ProgramCommand::Stop),
        MazeAction::ResetProgram => Program(ProgramCommand::PressReset),
        MazeAction::OpenExperiment => GoTo(Screen::Experiment),
    }
}

fn edit(edit: Edit) -> MazeCommand {
    MazeCommand::Editor(EditCommand::Apply(edit))
}

fn arrow_command(direction: Direction, with_shift: bool, config: &MazeConfig) -> MazeCommand {
    if config.is_editing {
        edit(if with_shift { Edit::DrawTowards(direction) } else { Edit::MoveCursor(direction) })
    } else if config.with_player {
        MazeCommand::Run(RunCommand::StepPlayer(direction))
    } else {
        let (dx, dy) = direction.offset();
        MazeCommand::Camera(CameraCommand::Pan(Vec2::new(dx.into(), dy.into()) * -PAN_PIXELS))
    }
}

fn read_pointer(
    mut gestures: MessageReader<Gesture>,
    mut commands: MazeCommands,
    config: Res<MazeConfig>,
    view: Res<View>,
    boards: Res<Boards>,
    mut pressed_board: Local<usize>,
) {
    for &gesture in gestures.read() {
        commands.send(match gesture {
            Gesture::Wheel { notches, at } => {
                MazeCommand::Camera(CameraCommand::Zoom { notches, at: Some(at) })
            }
            Gesture::Press { button: MouseButton::Left, at }
                if let Some((board, cell)) =
                    view.cell_at(at).and_then(|cell| boards.locate(cell)) =>
            {
                *pressed_board = board;
                edit(Edit::Press(cell))
            }
            Gesture::Press { .. } | Gesture::Hover(_) => continue,
            Gesture::Drag { button: MouseButton::Left, to, .. } if config.is_editing => {
                edit(Edit::DragTo(boards.nearest_on(*pressed_board, view.visible_cell_nearest(to))))
            }
            Gesture::Drag { from, to, .. } => MazeCommand::Camera(CameraCommand::Pan(to - from)),
            Gesture::Release => edit(Edit::Release),
        });
    }
}
