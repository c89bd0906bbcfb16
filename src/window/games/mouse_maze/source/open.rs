//! Opens mazes from the command line, the Open dialog, drag and drop, and the clipboard. If it is
//! unclear what a file's symbols mean, the preview asks the player first.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy_egui::EguiClipboard;

use super::{
    export::{KnownFiles, file_arguments},
    preview::Preview,
};
use crate::arguments::{ArgumentError, MazeArgs, WatchArgs, remedies};
use crate::files;
use crate::formats::mazes::{self, Doubt, MazeFile, ParsedMaze, ReadError};
use crate::rules::mouse_maze::Options;
use crate::window::games::mouse_maze::{prelude::*, state};
use crate::window::platform::file_dialogs::{FileDialog, Reply};

pub fn plugin(app: &mut App) {
    app.init_resource::<FileOpener>()
        .add_systems(Update, (open_dropped_files, finish_opening).chain().in_set(Phase::Input))
        .add_systems(Update, start_opening.in_set(MazeSet::View));
}

/// A command line for Mouse Maze, with what came of reading its file.
#[derive(Default)]
pub struct MazeRequest {
    pub options: Options,
    pub file: Option<FileReading>,
}

pub enum FileReading {
    Clear {
        maze: Arc<Maze>,
        /// Tells the player of a start or a cheese that was chosen because the file gave none.
        remark: Option<String>,
        /// The options that open the maze, if it is a file on disk.
        arguments: Option<MazeArgs>,
    },
    /// The file can be read in several ways, so the player must choose in the preview.
    Doubtful(MazeFile),
}

impl FileReading {
    pub fn of(mut file: MazeFile, arguments: Option<MazeArgs>) -> Result<Self, ReadError> {
        file.ends.may_choose = true;
        match file.parsed.to_maze(file.ends) {
            Ok((maze, doubts)) if !doubts.iter().any(Doubt::is_about_the_file) => {
                let remark = doubts.first().map(|doubt| format!("{}.", doubt.choice));
                Ok(Self::Clear { maze: maze.into(), remark, arguments })
            }
            Ok(_) | Err(ReadError::UnclearSigns { .. }) => Ok(Self::Doubtful(file)),
            Err(ReadError::NoOpenPair) if file.parsed.has_signs_to_choose() => {
                Ok(Self::Doubtful(file))
            }
            Err(error) => Err(error),
        }
    }

    /// Returns the maze, unless the preview has to ask about it first.
    fn accept(self, world: &mut World) -> Option<Arc<Maze>> {
        match self {
            Self::Clear { maze, remark, arguments } => {
                world.write_message_batch(remark.map(Notice::Info));
                if let Some(arguments) = arguments {
                    world.resource::<KnownFiles>().add(arguments, maze.clone());
                }
                Some(maze)
            }
            Self::Doubtful(file) => {
                world.insert_resource(Preview::new(file));
                None
            }
        }
    }
}

impl MazeRequest {
    pub fn of(args: &WatchArgs, file: Option<&MazeFile>) -> Result<Self, ArgumentError> {
        let mut options = args.options()?;
        options.seed = options.seed.or(file.and_then(|file| file.parsed.seed));
        let open = |file: &MazeFile| {
            FileReading::of(file.clone(), args.maze.by_file_name())
                .map_err(|error| args.maze.reading.explain(&file.name, error))
        };
        Ok(Self { options, file: file.map(open).transpose()? })
    }

    fn into_options(self, world: &mut World) -> Options {
        Options { maze: self.file.and_then(|file| file.accept(world)), ..self.options }
    }
}

pub fn start(world: &mut World, request: MazeRequest) -> Screen {
    let options = request.into_options(world);
    state::launch(world, options);
    Screen::Maze
}

enum OpenResult {
    File(MazeFile, FileReading),
    Command(MazeRequest),
    Refused(String),
    Cancelled,
    NoDialog,
}

#[derive(Resource, Default)]
pub struct FileOpener {
    job: Job<OpenResult>,
    /// The last path that was typed, kept so that a typing mistake can be corrected.
    pub typed: String,
    /// Set when there is no file dialog, to have the panel focus its box for a path.
    pub asks_for_path: bool,
}

impl FileOpener {
    pub fn open(&mut self, path: PathBuf) {
        self.job = Job::on_own_thread(move || read_file(&path));
    }
}

fn read_file(path: &Path) -> OpenResult {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    open_parsed(&name, mazes::open(path, &default()), file_arguments(path))
}

fn open_parsed(
    name: &str,
    parsed: Result<ParsedMaze, ReadError>,
    arguments: Option<MazeArgs>,
) -> OpenResult {
    let opened = parsed.and_then(|parsed| {
        let file = MazeFile { name: name.to_owned(), parsed: Arc::new(parsed), ends: default() };
        Ok(OpenResult::File(file.clone(), FileReading::of(file, arguments)?))
    });
    opened.unwrap_or_else(|error| {
        OpenResult::Refused(format!("Could not open {name}: {}.", remedies::explain(&error)))
    })
}

fn choose_file(dialog: FileDialog) -> OpenResult {
    match dialog.ask(|dialog| dialog.set_title("Open a maze").pick_file()) {
        Reply::Chosen(path) => read_file(&path),
        Reply::Cancelled => OpenResult::Cancelled,
        Reply::NoDialog => OpenResult::NoDialog,
    }
}

fn read_command(line: &str) -> Result<MazeRequest, String> {
    let args = WatchArgs::from_line(line)?;
    if args.maze.file == Some("-".into()) {
        return Err("the window has no standard input to read a maze from".to_owned());
    }
    let request = args.maze.read_file().and_then(|file| MazeRequest::of(&args, file.as_ref()));
    request.map_err(|error| error.to_string())
}

/// Pasted text may be a `hot-trail` command after a shell's prompt, a file's path, or a maze.
fn read_pasted(text: &str) -> OpenResult {
    let line = text.trim().trim_start_matches(['$', '>', ' ']);
    if line.starts_with("hot-trail ") {
        let refuse =
            |why| OpenResult::Refused(format!("Could not open the pasted command: {why}."));
        return read_command(line).map_or_else(refuse, OpenResult::Command);
    }
    match files::pasted_path(text) {
        Some(path) => read_file(&path),
        None => open_parsed("the pasted text", mazes::read(text.as_bytes(), &default()), None),
    }
}

fn start_opening(
    mut commands: MessageReader<MazeCommand>,
    mut opener: ResMut<FileOpener>,
    mut dialogs: FileDialogs,
    mut clipboard: ResMut<EguiClipboard>,
    mut wake: ResMut<Wake>,
) {
    for command in commands.read() {
        opener.job = match command {
            MazeCommand::ChooseFile if let Some(dialog) = dialogs.prepare() => {
                Job::on_own_thread(move || choose_file(dialog))
            }
            MazeCommand::Paste => {
                let text = clipboard.get_text().unwrap_or_default();
                Job::on_own_thread(move || read_pasted(&text))
            }
            _ => continue,
        };
        wake.now();
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut opener: ResMut<FileOpener>,
    screen: Res<State<Screen>>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && !screen.takes_room_files()
        {
            opener.open(path_buf.clone());
        }
    }
}

fn finish_opening(mut opener: ResMut<FileOpener>, mut commands: Commands, mut wake: ResMut<Wake>) {
    if let Some(result) = opener.job.take(&mut wake) {
        commands.queue(|world: &mut World| show_result(world, result));
        wake.now();
    }
}

fn show_result(world: &mut World, result: OpenResult) {
    let (command, news) = match result {
        OpenResult::File(file, reading) => {
            let command = reading.accept(world).map(|maze| Command::Open(maze, file.parsed.seed));
            (command, format!("Opened {}.", file.name))
        }
        OpenResult::Command(request) => {
            let mut news = "Opened the pasted command.".to_owned();
            if request.options.program.is_some() {
                news += " Its program has not been run: check it in the Code tab, and press Run.";
            }
            (Some(Command::ApplyOptions(request.into_options(world))), news)
        }
        OpenResult::Refused(why) => return warn(world, why),
        OpenResult::NoDialog => {
            world.resource_mut::<FileOpener>().asks_for_path = true;
            let advice =
                "This desktop has no file dialog. Type the path, or drop the file on the window.";
            return warn(world, advice.to_owned());
        }
        OpenResult::Cancelled => return,
    };
    if let Some(command) = command {
        world.write_message(MazeCommand::Session(command));
        world.write_message(Notice::Info(news));
    }
    NextState::set_if_neq(&mut world.resource_mut::<NextState<Screen>>(), Screen::Maze);
}

fn warn(world: &mut World, text: String) {
    world.write_message(Notice::Warning(text));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::mouse_maze::{Session, Setup},
        rules::{maze::Recipe, seed::Seed},
        window::games::mouse_maze::source::export::command_line,
    };

    fn after_pasting(lines: &[&str]) -> Option<String> {
        let mut session = Session::new(Setup::new(Recipe::new(Seed(1))), Vec::new());
        for line in lines {
            let options = read_command(line).unwrap().options;
            session.apply(Command::ApplyOptions(options), &[]);
        }
        command_line(&session, None)
    }

    #[test]
    fn a_copied_command_gives_the_same_settings_whatever_was_saved() {
        let caves = "hot-trail maze --size 29x19 --density 40 --layout caves --seed 7";
        let race = format!("{caves} --brain flood --brain random --delay 40");
        let searches =
            format!("{caves} --mud 30 --method astar:zero:2 --method greedy --diagonal --delay 40");
        let defaults =
            format!("{} --brain backtrack --delay 150", caves.replace("caves", "winding"));
        for saved in [&race, &searches] {
            for (line, wanted) in
                [(&*race, &race), (&searches, &searches), ("hot-trail maze --seed 7", &defaults)]
            {
                assert_eq!(after_pasting(&[saved, line]).as_ref(), Some(wanted));
            }
        }
    }
}
