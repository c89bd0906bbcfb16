//! Mazes in and out: the Open dialog, drag and drop, the clipboard, and saving.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{Lab, Stage, Step};
use crate::{
    rules::maze::Maze,
    store::{
        self,
        mazes::{self, Ends, Found, Unreadable},
    },
    window::{
        files::{self, Exports, Reply},
        job::Job,
        keys::{Act, Action},
        screen::{Frame, Screen},
        ui::{Clipboard, Notice},
        wake::Wake,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Inbox>()
        .add_systems(Update, (exchange.in_set(Step::Control), receive.in_set(Frame::Input)));
}

enum Delivery {
    /// With what to tell the player.
    Opened(Maze, String),
    Refused(String),
    Cancelled,
    NoDialog,
}

#[derive(Resource, Default)]
pub struct Inbox {
    job: Job<Delivery>,
    /// The last path that was typed, kept so that a slip can be mended.
    pub typed: String,
    /// Set to have the panel unfold to the box for it.
    pub asks_for_path: bool,
}

impl Inbox {
    pub fn open(&mut self, path: PathBuf) {
        self.job = Job::on_own_thread(move || read_file(&path));
    }
}

fn read_file(path: &Path) -> Delivery {
    deliver(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), mazes::open(path))
}

fn deliver(name: &str, found: Result<Found, Unreadable>) -> Delivery {
    match found.and_then(|found| found.into_maze(Ends { may_pick: true, ..default() })) {
        Ok((maze, remark)) => {
            Delivery::Opened(maze, format!("Opened {name}. {}", remark.unwrap_or_default()))
        }
        Err(error) => Delivery::Refused(format!("Could not open {name}: {error}.")),
    }
}

fn exchange(
    mut acts: MessageReader<Act>,
    stage: If<Res<Stage>>,
    mut inbox: ResMut<Inbox>,
    mut exports: ResMut<Exports>,
    mut clipboard: Clipboard,
    mut copying: Local<Job<String>>,
    mut wake: ResMut<Wake>,
) {
    for act in acts.read() {
        let maze = stage.maze.clone();
        match act.action {
            Action::OpenFile => {
                inbox.job = Job::on_own_thread(|| {
                    match files::ask(|dialog| dialog.set_title("Open a maze").pick_file()) {
                        Reply::Chosen(path) => read_file(&path),
                        Reply::Cancelled => Delivery::Cancelled,
                        Reply::NoDialog => Delivery::NoDialog,
                    }
                });
            }
            Action::Paste => {
                let text = clipboard.paste();
                inbox.job = Job::on_own_thread(move || {
                    match store::typed_path(&text) {
                        // File managers copy a file as its path.
                        path if path.is_absolute() && text.trim().lines().count() == 1 => {
                            read_file(&path)
                        }
                        _ => deliver("the pasted text", mazes::read(text.as_bytes())),
                    }
                });
            }
            Action::CopyMaze => {
                *copying = Job::over(maze.size().cell_count(), move || mazes::as_text(&maze));
            }
            Action::SaveText => {
                exports.save("maze.txt", move || Ok(mazes::as_text(&maze).into_bytes()))
            }
            Action::SavePng => {
                let race = stage.race().clone();
                exports.save("maze.png", move || {
                    mazes::as_png(&maze, &race.lanes().collect::<Vec<_>>())
                });
            }
            _ => {}
        }
    }
    if let Some(text) = copying.take(&mut wake) {
        clipboard.copy("The maze's text", &text);
    }
}

fn receive(
    mut drops: MessageReader<FileDragAndDrop>,
    mut inbox: ResMut<Inbox>,
    mut lab: ResMut<Lab>,
    mut next: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            inbox.open(path_buf.clone());
        }
    }
    match inbox.job.take(&mut wake) {
        Some(Delivery::Opened(maze, news)) => {
            lab.open(maze);
            NextState::set_if_neq(&mut next, Screen::Maze);
            notices.write(Notice::News(news));
        }
        Some(Delivery::Refused(why)) => _ = notices.write(Notice::Trouble(why)),
        Some(Delivery::NoDialog) => {
            inbox.asks_for_path = true;
            let advice =
                "This desktop has no file dialog. Type the path, or drop the file on the window.";
            notices.write(Notice::Trouble(advice.to_owned()));
        }

        Some(Delivery::Cancelled) | None => {}
    }
}
