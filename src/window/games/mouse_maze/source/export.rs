//! Exports the maze as text, as a command line, or for printing. Pictures are saved in `picture`.

use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use crate::arguments::{MazeArgs, Program, ProgramArgs, WatchArgs};
use crate::formats::mazes;
use crate::paper::{Format, Paper, Printout, Tracing};
use crate::rules::{mouse_maze::Setup, source::MazeSource};
use crate::window::games::mouse_maze::{command::ExportCommand, prelude::*};

pub fn plugin(app: &mut App) {
    app.init_resource::<KnownFiles>()
        .init_resource::<PrintChoices>()
        .add_systems(Update, export.in_set(MazeSet::View));
}

#[derive(Resource, Clone, Copy)]
pub struct PrintChoices {
    pub format: Format,
    pub with_answer: bool,
    /// The number of pages, in a PDF of generated mazes.
    pub count: u32,
    pub paper: Paper,
    /// Whether to print a sheet for tracing a search by hand. It applies only among searches.
    pub is_tracing: bool,
}

impl Default for PrintChoices {
    fn default() -> Self {
        Self {
            format: default(),
            with_answer: false,
            count: 1,
            paper: default(),
            is_tracing: false,
        }
    }
}

impl PrintChoices {
    /// What to print, leaving out the choices that do not apply to this maze or mode.
    fn printout(self, setup: &Setup, file_arguments: Option<MazeArgs>) -> Printout {
        let Self { format, with_answer, count, paper, is_tracing } = self;
        let source = setup.source.clone();
        let tracing = Tracing { strategy: setup.strategies()[0], moves: setup.moves };
        let tracing = (is_tracing && setup.mode() == Mode::Searches).then_some(tracing);
        let count = if format == Format::Pdf && source.is_generated() { count } else { 1 };
        Printout { source, file_arguments, with_answer, count, paper, tracing }
    }
}

/// The mazes that were opened or saved since the launch, each with the options that open its file.
#[derive(Resource, Default, Clone)]
pub struct KnownFiles(Arc<Mutex<Vec<(MazeArgs, Arc<Maze>)>>>);

impl KnownFiles {
    pub fn add(&self, arguments: MazeArgs, maze: Arc<Maze>) {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        files.retain(|(old_arguments, old_maze)| *old_arguments != arguments && *old_maze != maze);
        files.push((arguments, maze));
    }

    fn arguments_for(&self, source: &MazeSource) -> Option<MazeArgs> {
        let maze = source.origin().fixed_maze()?;
        let files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        files.iter().find(|(_, known)| known == maze).map(|(arguments, _)| arguments.clone())
    }
}

pub fn file_arguments(path: &Path) -> Option<MazeArgs> {
    MazeArgs::of_file(path, &default()).by_file_name()
}

/// The command that shows this maze and this run. `None` for a drawing that is in no file.
pub fn command_line(setup: &Setup, file_arguments: Option<MazeArgs>) -> Option<String> {
    let maze =
        if setup.source.is_generated() { MazeArgs::of(&setup.source) } else { file_arguments? };
    let mut args = WatchArgs { maze, delay: Some(setup.delay), ..default() };
    args.maze.recipe.seed = Some(setup.source.recipe().seed);
    if setup.mode() == Mode::Searches {
        args.method = setup.strategies().to_vec();
        args.moves = setup.moves.into();
    } else {
        args.brain = setup.lineup.racing_brains().to_vec();
    }
    // A program that does not parse cannot be written as options, and is left out.
    if let Some(typed) = setup.program()
        && let Ok(program) = Program::from_typed(typed)
    {
        args.program = ProgramArgs::of(&program, typed.limits);
    }
    Some(args.to_string())
}

fn text_of(source: &MazeSource) -> String {
    if source.is_generated() {
        mazes::as_text(source.maze())
    } else {
        mazes::as_text_with_seed(source.maze(), source.recipe().seed)
    }
}

/// Carries out the export commands. `copying` makes a large maze's text in the background.
fn export(
    mut commands: MessageReader<MazeCommand>,
    session: Res<MazeSession>,
    printing: Res<PrintChoices>,
    files: Res<KnownFiles>,
    mut dialogs: FileDialogs,
    mut copies: MessageWriter<CopyText>,
    mut notices: MessageWriter<Notice>,
    mut copying: Local<Job<String>>,
    mut wake: ResMut<Wake>,
) {
    for command in commands.read() {
        let &MazeCommand::Export(command) = command else { continue };
        let (source, file) = (session.source.clone(), files.arguments_for(&session.source));
        match command {
            ExportCommand::CopyText => {
                let cells = source.size().cell_count();
                *copying = Job::inline_if_small(cells, move || text_of(&source));
            }
            ExportCommand::CopyCommand if let Some(text) = command_line(&session, file.clone()) => {
                copies.write(CopyText { what: "The command", text });
            }
            ExportCommand::CopyCommand => {
                let advice = "Save this maze as text first, so that the command can name its file.";
                notices.write(Notice::Warning(advice.to_owned()));
            }
            ExportCommand::SaveText => {
                let (saved, files) = (source.clone(), files.clone());
                dialogs.save_then(
                    "maze.txt",
                    move |_| Ok(text_of(&source).into_bytes()),
                    move |path| {
                        if let Some(arguments) = file_arguments(path) {
                            files.add(arguments, saved.maze().clone());
                        }
                    },
                );
            }
            ExportCommand::Print => {
                let printout = printing.printout(&session, file);
                dialogs.save(&printing.format.file_name("maze"), move |path| {
                    Format::of(path)?.write(&printout.pages()?)
                });
            }
            ExportCommand::SavePicture => {}
        }
    }
    if let Some(text) = copying.take(&mut wake) {
        copies.write(CopyText { what: "The maze's text", text });
    }
}
