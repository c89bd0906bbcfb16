//! Replacing and editing the maze on show, in steps that can be undone. A *drawing* is a maze that
//! the player drew or opened, and a *stroke* is a series of edits that are undone as one.

use std::{mem, sync::Arc};

use super::{Session, Stroke};
use crate::rules::{
    editing::Change,
    grid::Cell,
    maze::{Density, Edit, EditedMaze, Maze, Mud, Recipe},
    mouse_maze::{command::Event, setup::Show},
    search,
    seed::Seed,
    source::{Drawing, MazeSource, Origin},
};

impl Session {
    pub(super) fn generate(&mut self, recipe: Recipe) {
        self.show_maze(self.source.with_recipe(recipe));
    }

    /// A lesson that has a recipe keeps its own maze, at the new density.
    pub(super) fn set_density(&mut self, density: Density) {
        let of_lesson = self.source.lesson().and_then(|lesson| lesson.recipe());
        self.generate(Recipe { density, ..of_lesson.unwrap_or(self.source.recipe()) });
    }

    pub(super) fn make_fresh_maze(&mut self) {
        if let Show::Practice(strategy) = self.show {
            let maze = search::exercise(strategy, self.moves, Seed::fresh());
            self.show_maze(self.source.with_origin(Origin::Exercise(maze)));
        } else {
            self.generate(Recipe { seed: Seed::fresh(), ..self.source.recipe() });
        }
    }

    pub(super) fn set_mud(&mut self, mud: Mud) {
        let source = self.source.with_mud(mud);
        if self.source.is_generated() {
            self.show_maze(source);
        } else {
            let muddy = Maze::clone(self.source.maze()).with_mud(mud, source.recipe().seed);
            self.edit_source(source, muddy.into(), Stroke::MudSlider);
        }
    }

    pub(super) fn show_maze(&mut self, source: MazeSource) {
        if source == self.source {
            return;
        }
        if self.source.drawing().is_some() {
            self.events.push(Event::DrawingKept);
        }
        self.replace_source(source, Change::Replacement);
    }

    fn replace_source(&mut self, source: MazeSource, change: Change) {
        let before = mem::replace(&mut self.setup.source, source);
        // Generated and built-in mazes can be made again, so a change between two is not recorded.
        if before.drawing().is_some() || self.source.drawing().is_some() {
            self.history.record(before, change);
        }
    }

    /// Shows `edited` as the player's drawing. Edits of the same `stroke` share one undo step.
    fn edit_source(&mut self, source: MazeSource, edited: Arc<Maze>, stroke: Stroke) {
        let source = source.with_origin(Origin::Own(Drawing::new(edited)));
        let continues_stroke = self.current_stroke.replace(stroke) == Some(stroke);
        if continues_stroke {
            self.setup.source = source;
        } else {
            self.replace_source(source, Change::Edit);
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, occupied: &[Cell]) {
        if !self.is_drawing {
            return;
        }
        if !matches!(edit, Edit::DragTo(_)) {
            self.current_stroke = None;
        }
        let mut edited = EditedMaze { maze: self.source.maze().clone(), occupied };
        self.editor.apply(edit, &mut edited);
        if let Edit::MoveCursor(_) | Edit::DrawTowards(_) = edit {
            self.events.push(Event::CursorMoved(self.cursor()));
        }
        // An edit copies the maze only if it changes something.
        if Arc::ptr_eq(&edited.maze, self.source.maze()) {
            return;
        }
        self.edit_source(self.source.clone(), edited.maze, Stroke::Pointer);
        // A user's program cannot be told that the walls have changed, so it starts again.
        if self.program().is_some() {
            self.restart();
        }
    }
}
