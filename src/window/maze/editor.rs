//! Drawing on the maze, by pointer or by keyboard, while the mice run or not.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Lab, Stage, Step, stage::Workshop};
use crate::{
    art::{Art, palette},
    rules::{grid::Cell, maze::Maze},
    window::{
        board::{Decal, Decals, Layer, View},
        keys::{Act, Action},
        pointer::Gesture,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pen>().add_systems(
        Update,
        (
            draw.in_set(Step::Control).after(super::controls::adjust_lab),
            show_cursor.in_set(Step::Detail),
        ),
    );
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tool {
    Wall,
    Eraser,
    Start,
    Cheese,
}

#[derive(Resource)]
pub struct Pen {
    at: Cell,
    /// What the pointer is dragging.
    held: Option<Tool>,
    /// What Shift with an arrow lays: whatever was laid last.
    ink: Tool,
}

impl Default for Pen {
    fn default() -> Self {
        Self { at: Cell::new(1, 1), held: None, ink: Tool::Wall }
    }
}

impl Pen {
    pub fn is_down(&self) -> bool {
        self.held.is_some()
    }
}

#[derive(Component, Default)]
struct Cursor;

/// The maze as this frame's strokes are leaving it.
struct Sketch {
    maze: Arc<Maze>,
    /// Cells with a racer on them, which cannot become wall.
    occupied: Vec<Cell>,
}

impl Sketch {
    fn tool_at(&self, cell: Cell) -> Tool {
        match self.maze.is_open(cell) {
            true if cell == self.maze.start() => Tool::Start,
            true if self.maze.is_goal(cell) => Tool::Cheese,
            true => Tool::Wall,
            false => Tool::Eraser,
        }
    }

    fn apply(&mut self, tool: Tool, from: Cell, cell: Cell) -> bool {
        let is_allowed = self.maze.size().contains(cell)
            && match (tool, self.tool_at(cell)) {
                (_, Tool::Start | Tool::Cheese) => false,
                (Tool::Wall, here) => here == Tool::Wall && !self.occupied.contains(&cell),
                (Tool::Eraser, here) => here == Tool::Eraser,
                (Tool::Start | Tool::Cheese, _) => true,
            };
        if is_allowed {
            let maze = Arc::make_mut(&mut self.maze);
            match tool {
                Tool::Wall | Tool::Eraser => maze.set_wall(cell, tool == Tool::Wall),
                Tool::Start => maze.move_start(cell),
                Tool::Cheese => maze.move_goal(from, cell),
            }
        }
        is_allowed
    }

    fn drag(&mut self, pen: &mut Pen, tool: Tool, to: Cell) {
        if matches!(tool, Tool::Wall | Tool::Eraser) {
            pen.at.line_to(to).for_each(|cell| _ = self.apply(tool, cell, cell));
            pen.at = to;
        // A dragged end keeps to open cells, so that it does not carve a tunnel on its way.
        } else if self.maze.is_open(to) && self.apply(tool, pen.at, to) {
            pen.at = to;
        }
    }

    fn follow_keys(&mut self, pen: &mut Pen, act: Act) {
        match act.action {
            Action::Nudge(direction) if self.maze.size().contains(pen.at.step(direction)) => {
                let to = pen.at.step(direction);
                if act.with_shift {
                    self.apply(pen.ink, pen.at, pen.at);
                    self.apply(pen.ink, to, to);
                }
                pen.at = to;
            }
            Action::Paint => {
                pen.ink = if self.maze.is_open(pen.at) { Tool::Wall } else { Tool::Eraser };
                self.apply(pen.ink, pen.at, pen.at);
            }
            Action::PlaceStart => _ = self.apply(Tool::Start, pen.at, pen.at),
            Action::PlaceCheese => {
                let nearest =
                    self.maze.goals().iter().copied().min_by_key(|goal| goal.distance(pen.at));
                self.apply(Tool::Cheese, nearest.unwrap_or(pen.at), pen.at);
            }
            Action::ClearWalls => Arc::make_mut(&mut self.maze).clear_interior(),
            _ => {}
        }
    }
}

fn draw(
    mut acts: MessageReader<Act>,
    mut gestures: MessageReader<Gesture>,
    mut pen: ResMut<Pen>,
    mut lab: ResMut<Lab>,
    mut stage: If<ResMut<Stage>>,
    mut workshop: ResMut<Workshop>,
    mut view: ResMut<View>,
) {
    if !lab.is_editing || !stage.is_what(&lab) {
        acts.clear();
        gestures.clear();
        pen.held = None;
        return;
    }
    let board = stage.maze.size().area();
    let mut sketch = Sketch {
        maze: stage.maze.clone(),
        occupied: stage.race().lanes().map(|lane| lane.walker.at()).collect(),
    };
    pen.at = board.nearest_to(pen.at);
    for &act in acts.read() {
        sketch.follow_keys(&mut pen, act);
        if matches!(act.action, Action::Nudge(_)) {
            view.reveal(pen.at);
        }
    }
    for gesture in gestures.read() {
        match (*gesture, pen.held) {
            (Gesture::Press { button: MouseButton::Left, at }, _) => {
                let Some(cell) = view.cell_at(at) else { continue };
                (pen.at, pen.held) = (cell, Some(sketch.tool_at(cell)));
                sketch.apply(sketch.tool_at(cell), cell, cell);
            }
            (Gesture::Drag { to, .. }, Some(tool)) => {
                let point = view.point_at(to);
                sketch.drag(
                    &mut pen,
                    tool,
                    view.visible().nearest_to(Cell::new(point.x as u16, point.y as u16)),
                );
            }
            (Gesture::Release, _) => pen.held = None,
            _ => {}
        }
    }

    if !Arc::ptr_eq(&sketch.maze, &stage.maze) {
        lab.drawing = Some(sketch.maze.clone());
        // New ends make a new run, which the workshop builds; new walls only surprise this one.
        if (sketch.maze.start(), sketch.maze.goals()) == (stage.maze.start(), stage.maze.goals()) {
            workshop.change_walls(&mut stage, sketch.maze);
        }
    }
}

fn show_cursor(mut cursor: Decals<Cursor>, pen: Res<Pen>, lab: Res<Lab>) {
    cursor.show(
        lab.is_editing.then(|| Decal::new(Art::Frame, pen.at, Layer::Air).tinted(palette::FROST)),
    );
}
