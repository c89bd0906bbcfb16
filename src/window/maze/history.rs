//! Undo and redo. Whatever replaces a drawing, the drawing can be had back.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Lab, Step, editor::Pen};
use crate::{
    rules::maze::{Maze, Recipe},
    window::{
        keys::{Act, Action},
        screen::Screen,
        ui::Notice,
    },
};

/// The oldest steps are forgotten once all of them together hold this many cells.
const MOST_CELLS: usize = 128 << 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<History>().add_systems(
        Update,
        track.after(Step::Control).before(Step::Stage).run_if(in_state(Screen::Maze)),
    );
}

#[derive(Clone)]
struct Version {
    recipe: Recipe,
    drawing: Option<Arc<Maze>>,
}

#[derive(Resource, Default)]
pub struct History {
    past: Vec<Version>,
    present: Option<Version>,
    future: Vec<Version>,
}

impl History {
    /// Returns whether a drawing has just given way to a generated maze.
    fn note(&mut self, lab: &Lab) -> bool {
        let Some(before) =
            self.present.replace(Version { recipe: lab.recipe, drawing: lab.drawing.clone() })
        else {
            self.past.extend(
                lab.replaced
                    .is_some()
                    .then(|| Version { recipe: lab.recipe, drawing: lab.replaced.clone() }),
            );
            return false;
        };
        if before.drawing.as_ref().map(Arc::as_ptr) == lab.drawing.as_ref().map(Arc::as_ptr) {
            return false;
        }
        self.past.push(before);
        self.future.clear();
        let cells =
            |version: &Version| version.drawing.as_ref().map_or(0, |maze| maze.size().cell_count());
        while self.past.iter().map(cells).sum::<usize>() > MOST_CELLS {
            self.past.remove(0);
        }
        lab.drawing.is_none()
    }
}

fn track(
    mut acts: MessageReader<Act>,
    mut history: ResMut<History>,
    mut lab: ResMut<Lab>,
    pen: Res<Pen>,
    mut notices: MessageWriter<Notice>,
) {
    // A whole drag is one step.
    if !pen.is_down() && history.note(&lab) {
        notices.write(Notice::News(
            "Your own maze is kept: Undo, under Draw, brings it back.".to_owned(),
        ));
    }
    let History { past, present, future } = &mut *history;
    for act in acts.read().filter(|_| !pen.is_down()) {
        let (from, to) = match (act.action, act.with_shift) {
            (Action::Undo, false) => (&mut *past, &mut *future),
            (Action::Undo, true) | (Action::Redo, _) => (&mut *future, &mut *past),
            _ => continue,
        };
        if let Some(version) = from.pop() {
            lab.generate(version.recipe);
            lab.drawing.clone_from(&version.drawing);
            to.extend(present.replace(version));
        }
    }
}
