//! The room editor: a draft, its history, and what the solver makes of it.

use std::mem;

use super::{CellSet, Draft, Question, Review, Room, RoomName, Tile};
use crate::rules::{
    editing::{self, Change, History, Pen, Version},
    grid::Cell,
};

pub type Edit = editing::Edit<Tile, Tile>;

#[derive(Debug, Clone)]
pub enum EditorCommand {
    Edit(Edit),
    Rename(RoomName),
    /// Begins again from this draft.
    Open(Draft),
    Undo,
    Redo,
    /// The answer to [`Editor::question`].
    Reviewed(Room, Review),
}

/// Changes that go on, and so share one step of undo.
#[derive(Debug, Clone, Copy, PartialEq)]
enum OpenStep {
    Stroke,
    Typing,
}

#[derive(Debug, Clone)]
struct Shown {
    draft: Draft,
    /// A draft as it was opened is no work of the player's.
    is_own: bool,
}

impl Version for Shown {
    type Work = Draft;

    fn work(&self) -> Option<&Draft> {
        self.is_own.then_some(&self.draft)
    }

    fn with_work(&self, draft: Draft) -> Self {
        Self { draft, is_own: true }
    }

    fn cell_count(&self) -> usize {
        CellSet::SIZE.cell_count()
    }
}

#[derive(Debug, Clone)]
pub struct Editor {
    shown: Shown,
    history: History<Shown>,
    pen: Pen<Tile, Tile>,
    open_step: Option<OpenStep>,
    reviewed: Option<(Room, Review)>,
}

impl Editor {
    /// Undo leads from `draft` through those that were `replaced` in earlier launches.
    pub fn new(draft: Draft, replaced: Vec<Draft>) -> Self {
        let shown = Shown { is_own: draft != Draft::default(), draft };
        Self {
            history: History::new(&shown, replaced),
            shown,
            pen: Pen::new(Tile::Wall, CellSet::SIZE.centre()),
            open_step: None,
            reviewed: None,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.shown.draft
    }

    /// The player's own drafts that others replaced, the latest last.
    pub fn replaced(&self) -> &[Draft] {
        self.history.kept()
    }

    pub fn cursor(&self) -> Cell {
        self.pen.cursor_in(CellSet::SIZE)
    }

    pub fn brush(&self) -> Tile {
        self.pen.brush()
    }

    /// `None` until the draft is a room, and the solver has answered.
    pub fn review(&self) -> Option<Review> {
        let (room, review) = self.reviewed.as_ref()?;
        (self.draft().room().ok()?.room == *room).then_some(*review)
    }

    pub fn question(&self) -> Option<Question> {
        let room = self.draft().room().ok()?.room;
        self.review().is_none().then_some(Question::Review(room))
    }

    /// Says whether the player's own work was replaced, and so kept.
    pub fn apply(&mut self, command: EditorCommand) -> bool {
        if !matches!(
            command,
            EditorCommand::Edit(Edit::DragTo(_))
                | EditorCommand::Rename(_)
                | EditorCommand::Reviewed(..)
        ) {
            self.open_step = None;
            self.pen.release();
        }
        let mut draft = self.draft().clone();
        match command {
            EditorCommand::Reviewed(room, review) => self.reviewed = Some((room, review)),
            EditorCommand::Undo => self.history.undo(&mut self.shown),
            EditorCommand::Redo => self.history.redo(&mut self.shown),
            EditorCommand::Edit(edit) => {
                self.pen.apply(edit, &mut draft);
                self.edit(draft, OpenStep::Stroke);
            }
            EditorCommand::Rename(name) => self.edit(Draft { name, ..draft }, OpenStep::Typing),
            EditorCommand::Open(opened) if opened == draft => {}
            EditorCommand::Open(draft) => {
                let before = mem::replace(&mut self.shown, Shown { draft, is_own: false });
                let was_own = before.is_own;
                self.history.record(before, Change::Replacement);
                return was_own;
            }
        }
        false
    }

    fn edit(&mut self, draft: Draft, step: OpenStep) {
        if draft == self.shown.draft {
            return;
        }
        let before = mem::replace(&mut self.shown, Shown { draft, is_own: true });
        if self.open_step.replace(step) != Some(step) {
            self.history.record(before, Change::Edit);
        }
    }
}
