//! Keys, buttons and the pointer become commands.

use super::{
    command::{CameraCommand, ExportCommand},
    playback,
    prelude::*,
};
use crate::rules::{
    maze::{Brush, Edit, End},
    mouse::Racer,
    mouse_maze::Overlay,
    parse::next_of,
};

const GROWTH_FACTOR: f32 = 1.5;
/// A little over the inverse of `GROWTH_FACTOR`, so that rounding down undoes one enlargement.
const SHRINK_FACTOR: f32 = 0.68;
const MUD_STEP_PERCENT: i64 = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Boards>()
        .add_systems(Update, (read_input, read_pointer).chain().in_set(MazeSet::Input));
}

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut commands: MessageWriter<MazeCommand>,
    mut next: ResMut<NextState<Screen>>,
    session: Res<MazeSession>,
    playback: Res<playback::Playback>,
) {
    use MazeCommand::{Camera, Export, Pick, Playback, Session};
    let is_picking = session.tool() == Tool::Pick;
    let has_lesson_ended = session.source.lesson().is_some() && playback.position.has_ended;
    let edit = |edit| Session(Command::Edit(edit));
    let brushes = Brush::NAMED.map(|(brush, _)| brush);
    for event in actions.read() {
        let Action::Maze(action) = event.action else { continue };
        let command = match action {
            MazeAction::Arrow(direction) => match session.tool() {
                Tool::Draw if event.with_shift => edit(Edit::DrawTowards(direction)),
                Tool::Draw => edit(Edit::MoveCursor(direction)),
                Tool::Pick if event.with_shift => Pick(PickCommand::Step(direction)),
                Tool::Pick => Pick(PickCommand::Jump(direction)),
                Tool::Steer => MazeCommand::Steer(direction),
                Tool::Pan => Camera(CameraCommand::Pan(direction)),
            },
            MazeAction::PlayPause | MazeAction::Paint if is_picking => Pick(PickCommand::AtCursor),
            MazeAction::ClickerForward if has_lesson_ended => Session(Command::NextLesson),
            MazeAction::PlayPause => Playback(PlaybackCommand::PlayPause),
            MazeAction::StepForward | MazeAction::ClickerForward => {
                Playback(PlaybackCommand::StepBy(1))
            }
            MazeAction::StepBack | MazeAction::ClickerBack => Playback(PlaybackCommand::StepBy(-1)),
            MazeAction::SkipToEnd => Playback(PlaybackCommand::SkipToEnd),
            MazeAction::RunAgain => Session(Command::RunAgain),
            MazeAction::NewMaze => Session(Command::NewMaze),
            MazeAction::NextSeed => Session(Command::NextSeed),
            MazeAction::LowerDensity => Session(Command::ChangeDensityBy(-1)),
            MazeAction::RaiseDensity => Session(Command::ChangeDensityBy(1)),
            MazeAction::Faster => Session(Command::ShortenDelay),
            MazeAction::Slower => Session(Command::LengthenDelay),
            MazeAction::Larger => Session(Command::ScaleSize(GROWTH_FACTOR)),
            MazeAction::Smaller => Session(Command::ScaleSize(SHRINK_FACTOR)),
            MazeAction::NextLayout => Session(Command::NextLayout),
            MazeAction::NextBrain => Session(Command::NextRunner),
            MazeAction::ShowKnown => Session(Command::ToggleOverlay(Overlay::Known)),
            MazeAction::ShowPlan => Session(Command::ToggleOverlay(Overlay::Plan)),
            MazeAction::ShowHeat => Session(Command::ToggleOverlay(Overlay::Heat)),
            MazeAction::ShowShortest => Session(Command::ToggleOverlay(Overlay::Shortest)),
            MazeAction::Race => Session(Command::ToggleComparison),
            MazeAction::JoinRace => Session(Command::ToggleRacer(Racer::Player)),
            MazeAction::Search => Session(Command::ToggleMode),
            MazeAction::Practise if session.is_practice() => Session(Command::ShowSearches),
            MazeAction::Practise => Session(Command::Practise),
            MazeAction::HideNumbers => Session(Command::ToggleNumbers),
            MazeAction::NextLesson => Session(Command::NextLesson),
            MazeAction::NextContestMaze => Session(Command::NextContestMaze),
            MazeAction::Edit => Session(Command::ToggleDrawing),
            MazeAction::Paint => edit(Edit::Paint),
            MazeAction::NextBrush => edit(Edit::SetBrush(next_of(&brushes, &session.brush()))),
            MazeAction::LessMud => Session(Command::ChangeMudBy(-MUD_STEP_PERCENT)),
            MazeAction::MoreMud => Session(Command::ChangeMudBy(MUD_STEP_PERCENT)),
            MazeAction::AddBoard => Session(Command::AddBoard),
            MazeAction::Diagonals => Session(Command::ToggleDiagonals),
            MazeAction::PlaceStart => edit(Edit::Place(End::Start)),
            MazeAction::PlaceCheese => edit(Edit::Place(End::Cheese)),
            MazeAction::ClearWalls => edit(Edit::Clear),
            MazeAction::Undo if event.with_shift => Session(Command::Redo),
            MazeAction::Undo => Session(Command::Undo),
            MazeAction::Redo => Session(Command::Redo),
            MazeAction::ZoomIn => Camera(CameraCommand::Zoom(1)),
            MazeAction::ZoomOut => Camera(CameraCommand::Zoom(-1)),
            MazeAction::Fit => Camera(CameraCommand::Fit),
            MazeAction::Follow => Camera(CameraCommand::ToggleFollowing),
            MazeAction::OpenFile => MazeCommand::ChooseFile,
            MazeAction::Paste => MazeCommand::Paste,
            MazeAction::Copy => Export(ExportCommand::CopyText),
            MazeAction::CopyCommand => Export(ExportCommand::CopyCommand),
            MazeAction::SaveText => Export(ExportCommand::SaveText),
            MazeAction::SavePicture => Export(ExportCommand::SavePicture),
            MazeAction::Print => Export(ExportCommand::Print),
            MazeAction::ChooseProgram => MazeCommand::ShowProgramBox,
            MazeAction::GoToMistake => MazeCommand::GoToMistake,
            MazeAction::RunProgram => Session(Command::RunTypedProgram),
            MazeAction::StopProgram => Session(Command::StopProgram),
            MazeAction::ResetProgram => MazeCommand::ResetProgram,
            MazeAction::OpenExperiment => {
                next.set(Screen::Experiment);
                continue;
            }
        };
        commands.write(command);
    }
}

/// Turns the left button into picks, steps and edits. The session ignores edits unless the player is
/// drawing.
fn read_pointer(
    mut gestures: MessageReader<Gesture>,
    mut commands: MessageWriter<MazeCommand>,
    view: Res<View>,
    boards: Res<Boards>,
    session: Res<MazeSession>,
    mut pressed_board: Local<usize>,
) {
    for &gesture in gestures.read() {
        let edit = match gesture {
            Gesture::Press { button: MouseButton::Left, at }
                if let Some((board, cell)) =
                    view.cell_at(at).and_then(|cell| boards.locate(cell)) =>
            {
                commands.write_batch(match session.tool() {
                    Tool::Pick => Some(MazeCommand::Pick(PickCommand::At(cell))),
                    Tool::Steer => Some(MazeCommand::SteerTowards(cell)),
                    Tool::Draw | Tool::Pan => None,
                });
                *pressed_board = board;
                Edit::Press(cell)
            }
            Gesture::Drag { button: MouseButton::Left, to, .. } => {
                Edit::DragTo(boards.nearest_on(*pressed_board, view.visible_cell_nearest(to)))
            }
            Gesture::Release => Edit::Release,
            _ => continue,
        };
        commands.write(MazeCommand::Session(Command::Edit(edit)));
    }
}
