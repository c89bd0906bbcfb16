//! Passes edits to the rules' editor, and keeps the history for undo.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    MazeSet,
    searches::Boards,
    simulation::{MazeChanged, Simulation, SimulationBuilder},
    state::MazeConfig,
};
use crate::{
    art::{Art, palette},
    rules::maze::{Drawing, Edit, Editor, History, MazeSource},
    store::saves::KeptDrawing,
    window::{
        board::{Decals, Layer, View},
        notice::Notice,
    },
};

pub fn plugin(app: &mut App) {
    let start_history = start_history.run_if(not(resource_exists::<MazeHistory>));
    app.init_resource::<MazeEditor>().add_systems(
        Update,
        (
            start_history.in_set(MazeSet::Keys),
            (apply_edits, record_history, undo_or_redo).chain().in_set(MazeSet::Edit),
            draw_cursor.in_set(MazeSet::Detail),
        ),
    );
}

#[derive(Message, Debug, Clone, Copy)]
pub enum EditCommand {
    Apply(Edit),
    Undo,
    Redo,
}

#[derive(Resource, Default, Deref, DerefMut)]
struct MazeEditor(Editor);

#[derive(Resource, Deref, DerefMut)]
pub struct MazeHistory {
    #[deref]
    history: History,
    /// From earlier launches. Each is read only when undo reaches it.
    kept: Vec<KeptDrawing>,
}

impl MazeHistory {
    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || !self.kept.is_empty()
    }

    fn undo_into_earlier_sittings(&mut self) -> std::io::Result<Option<MazeSource>> {
        if !self.history.can_undo()
            && let Some(kept) = self.kept.pop()
        {
            self.history.prepend(kept.load()?);
        }
        Ok(self.history.undo())
    }
}

#[derive(Component, Default)]
struct Cursor;

fn apply_edits(
    mut commands: MessageReader<EditCommand>,
    mut editor: ResMut<MazeEditor>,
    mut config: ResMut<MazeConfig>,
    mut simulation: If<ResMut<Simulation>>,
    mut builder: ResMut<SimulationBuilder>,
    mut view: ResMut<View>,
    boards: Res<Boards>,
    mut changes: MessageWriter<MazeChanged>,
) {
    if !config.is_editing || !simulation.matches(&config) {
        commands.clear();
        return editor.release();
    }
    let before = simulation.maze.clone();
    let occupied = simulation.race().entrants().map(|entrant| entrant.walker.at()).collect();
    let mut drawing = Drawing { maze: before.clone(), occupied };
    for command in commands.read() {
        let &EditCommand::Apply(edit) = command else { continue };
        editor.apply(edit, &mut drawing);
        if let Edit::MoveCursor(_) | Edit::DrawTowards(_) = edit {
            view.reveal(boards.place(0, editor.cursor_in(&drawing.maze)));
        }
    }
    let after = drawing.maze;
    if Arc::ptr_eq(&before, &after) {
        return;
    }
    config.drawing = Some(after.clone());
    changes.write(MazeChanged::Edited(after.rows_differing_from(&before)));
    builder.edit_maze(&mut simulation, after);
}

fn start_history(mut commands: Commands, config: Res<MazeConfig>) {
    commands.insert_resource(MazeHistory {
        history: History::new(config.source()),
        kept: config.kept_drawings(),
    });
}

fn record_history(
    mut history: ResMut<MazeHistory>,
    config: Res<MazeConfig>,
    editor: Res<MazeEditor>,
    mut notices: MessageWriter<Notice>,
    mut was_lesson: Local<bool>,
) {
    let follows_lesson = std::mem::replace(&mut *was_lesson, config.lesson().is_some());
    // A whole drag is one step.
    if !editor.is_dragging() && history.record(config.source()) && !follows_lesson {
        let advice = "Your own maze is kept: Undo brings it back.";
        notices.write(Notice::Info(advice.to_owned()));
    }
}

fn undo_or_redo(
    mut commands: MessageReader<EditCommand>,
    mut history: ResMut<MazeHistory>,
    mut config: ResMut<MazeConfig>,
    editor: Res<MazeEditor>,
    mut notices: MessageWriter<Notice>,
) {
    for command in commands.read() {
        let source = match command {
            _ if editor.is_dragging() => None,
            EditCommand::Undo => history.undo_into_earlier_sittings().unwrap_or_else(|error| {
                notices
                    .write(Notice::Warning(format!("An earlier drawing cannot be read: {error}.")));
                None
            }),
            EditCommand::Redo => history.redo(),
            EditCommand::Apply(_) => None,
        };
        if let Some(source) = source {
            config.generate(source.recipe);
            config.drawing = source.drawing;
        }
    }
}

fn draw_cursor(
    mut cursor: Decals<Cursor>,
    editor: Res<MazeEditor>,
    config: Res<MazeConfig>,
    simulation: If<Res<Simulation>>,
    boards: Res<Boards>,
) {
    let decal = Art::Cursor
        .stamp()
        .tinted(palette::FROST)
        .on(boards.place(0, editor.cursor_in(&simulation.maze)), Layer::Top);
    cursor.show(config.is_editing.then_some(decal));
}
