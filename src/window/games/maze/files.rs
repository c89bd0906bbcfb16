//! Mazes in and out: the Open dialog, drag and drop, the clipboard, and saving.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{
    CommandReader, FileReading, MazeSet,
    preview::Preview,
    simulation::Simulation,
    state::{ConfigCommand, MazeConfig},
};
use crate::{
    rules::maze::Maze,
    store::{
        self,
        mazes::{self, MazeFile, ParsedMaze, ReadError},
        paper::{Format, Printout},
    },
    window::{
        notice::Notice,
        platform::{
            file_dialogs::{FileDialog, FileDialogs, Reply},
            job::Job,
            wake::Wake,
        },
        screen::{Phase, Screen},
        ui::CopyText,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<FileOpener>().init_resource::<PrintChoices>().add_systems(
        Update,
        (
            (open_dropped_files, finish_opening).chain().in_set(Phase::Input),
            apply_file_commands.in_set(MazeSet::Configure),
        ),
    );
}

#[derive(Message, Debug, Clone)]
pub enum FileCommand {
    ChooseAndOpen,
    Paste,
    Copy,
    SaveText,
    SavePicture,
    Print,
    CopyCommand,
}

#[derive(Resource, Clone, Copy)]
pub struct PrintChoices {
    pub format: Format,
    pub with_answer: bool,
    /// For a PDF of generated mazes.
    pub count: u32,
}

impl Default for PrintChoices {
    fn default() -> Self {
        Self { format: Format::default(), with_answer: false, count: 1 }
    }
}

enum OpenResult {
    /// With what to tell the player.
    Opened(ConfigCommand, String),
    Doubtful(MazeFile),
    Refused(String),
    Cancelled,
    NoDialog,
}

#[derive(Resource, Default)]
pub struct FileOpener {
    job: Job<OpenResult>,
    /// The last path that was typed, kept so that a slip can be mended.
    pub typed: String,
    /// Set to have the panel show the box for it.
    pub asks_for_path: bool,
}

impl FileOpener {
    pub fn open(&mut self, path: PathBuf) {
        self.job = Job::on_own_thread(move || read_file(&path));
    }
}

fn read_file(path: &Path) -> OpenResult {
    describe(
        &path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(),
        mazes::open(path, &default()),
    )
}

fn describe(name: &str, found: Result<ParsedMaze, ReadError>) -> OpenResult {
    let reading = found.and_then(|parsed| {
        let seed = parsed.seed;
        let file = MazeFile { name: name.to_owned(), parsed: Arc::new(parsed), ends: default() };
        Ok((FileReading::of(file)?, seed))
    });
    match reading {
        Ok((FileReading::Clear(maze, remark), seed)) => OpenResult::Opened(
            ConfigCommand::Open(maze, seed),
            format!("Opened {name}. {}", remark.unwrap_or_default()),
        ),
        Ok((FileReading::Doubtful(file), _)) => OpenResult::Doubtful(file),
        Err(error) => OpenResult::Refused(format!("Could not open {name}: {error}.")),
    }
}

fn choose_file(dialog: FileDialog) -> OpenResult {
    match dialog.ask(|dialog| dialog.set_title("Open a maze").pick_file()) {
        Reply::Chosen(path) => read_file(&path),
        Reply::Cancelled => OpenResult::Cancelled,
        Reply::NoDialog => OpenResult::NoDialog,
    }
}

fn read_pasted(text: &str, CommandReader(read_command): CommandReader) -> OpenResult {
    let line = text.trim().trim_start_matches(['$', '>', ' ']);
    if line.starts_with("hot-trail ") {
        return match read_command(line) {
            Ok(options) => {
                let waiting = options.program.as_ref().map_or(
                    "",
                    |_| "Its program has not been run: check it in the Code tab, and press Run. ",
                );
                let news = format!(
                    "Opened the pasted command. {waiting}{}",
                    options.remark().unwrap_or_default()
                );
                OpenResult::Opened(ConfigCommand::LayOver(options), news)
            }
            Err(why) => OpenResult::Refused(format!("Could not open the pasted command: {why}.")),
        };
    }
    match store::pasted_path(text) {
        Some(path) => read_file(&path),
        None => describe("the pasted text", mazes::read(text.as_bytes(), &default())),
    }
}

fn apply_file_commands(
    mut commands: MessageReader<FileCommand>,
    simulation: If<Res<Simulation>>,
    config: Res<MazeConfig>,
    reader: Res<CommandReader>,
    printing: Res<PrintChoices>,
    mut opener: ResMut<FileOpener>,
    mut dialogs: FileDialogs,
    mut clipboard: ResMut<EguiClipboard>,
    mut copies: MessageWriter<CopyText>,
    mut copying: Local<Job<String>>,
    mut wake: ResMut<Wake>,
) {
    for command in commands.read() {
        let maze = simulation.maze.clone();
        let drawings_seed = config.drawing.as_ref().map(|_| config.recipe.seed);
        let as_text = move |maze: &Maze| match drawings_seed {
            Some(seed) => mazes::as_text_with_seed(maze, seed),
            None => mazes::to_text_keeping_format(maze),
        };
        match command {
            FileCommand::ChooseAndOpen => {
                if let Some(dialog) = dialogs.prepare() {
                    opener.job = Job::on_own_thread(move || choose_file(dialog));
                }
            }
            FileCommand::Paste => {
                let reader = *reader;
                let text = clipboard.get_text().unwrap_or_default();
                opener.job = Job::on_own_thread(move || read_pasted(&text, reader));
            }
            FileCommand::Copy => {
                let cells = maze.size().cell_count();
                *copying = Job::inline_if_small(cells, move || as_text(&maze));
            }
            FileCommand::SaveText => {
                dialogs.save("maze.txt", move |_| Ok(as_text(&maze).into_bytes()));
            }
            FileCommand::CopyCommand => {
                let what = if config.drawing.is_some() {
                    "The command, which needs this drawing saved as maze.txt,"
                } else {
                    "The command"
                };
                copies.write(CopyText { what, text: config.command() });
            }
            FileCommand::Print => {
                let PrintChoices { format, with_answer, count } = *printing;
                let drawing = config
                    .drawing
                    .as_deref()
                    .map(|maze| (maze.clone(), "--file maze.txt".to_owned()));
                let count = if format == Format::Pdf && drawing.is_none() { count } else { 1 };
                let printout = Printout { recipe: config.recipe, drawing, with_answer, count };
                dialogs.save(&format.file_name("maze"), move |path| {
                    Format::of(path)?.write(&printout.pages()?)
                });
            }
            FileCommand::SavePicture => {
                let race = simulation.race().clone();
                dialogs.save("maze.png", move |_| {
                    mazes::as_png(&maze, &race.entrants().collect::<Vec<_>>())
                });
            }
        }
    }
    if let Some(text) = copying.take(&mut wake) {
        copies.write(CopyText { what: "The maze's text", text });
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut opener: ResMut<FileOpener>,
    screen: Res<State<Screen>>,
) {
    for drop in drops.read().filter(|_| !screen.takes_room_files()) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opener.open(path_buf.clone());
        }
    }
}

fn finish_opening(
    mut opener: ResMut<FileOpener>,
    mut commands: Commands,
    mut changes: MessageWriter<ConfigCommand>,
    mut next: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
) {
    let Some(result) = opener.job.take(&mut wake) else { return };
    notices.write(match result {
        OpenResult::Opened(command, news) => {
            if let ConfigCommand::LayOver(options) = &command
                && let Some(preview) = options.preview()
            {
                commands.insert_resource(preview);
            }
            changes.write(command);
            NextState::set_if_neq(&mut next, Screen::Maze);
            Notice::Info(news)
        }
        OpenResult::Doubtful(file) => {
            NextState::set_if_neq(&mut next, Screen::Maze);
            return commands.insert_resource(Preview::new(file));
        }
        OpenResult::Refused(why) => Notice::Warning(why),
        OpenResult::NoDialog => {
            opener.asks_for_path = true;
            let advice =
                "This desktop has no file dialog. Type the path, or drop the file on the window.";
            Notice::Warning(advice.to_owned())
        }
        OpenResult::Cancelled => return,
    });
}
