//! The room editor: a draft, its history, and what the solver makes of it.

use std::mem;

use super::{CellSet, Draft, NamedRoom, Question, Review, Room, RoomName, Tile};
use crate::rules::{
    editing::{self, Pen, Versions},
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

#[derive(Debug, Clone)]
pub struct Editor {
    draft: Draft,
    /// The draft as it was opened, which is no work of the player's.
    opened: Draft,
    versions: Versions<Draft>,
    pen: Pen<Tile, Tile>,
    /// Whether the pointer's stroke has changed something, and so has its step of undo.
    is_stroke_recorded: bool,
    reviewed: Option<(Room, Review)>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            opened: Draft::default(),
            versions: Versions::with_past(Vec::new()),
            pen: Pen::new(Tile::Wall, CellSet::SIZE.centre()),
            is_stroke_recorded: false,
            reviewed: None,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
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
        (self.draft.room().ok()?.room == *room).then_some(*review)
    }

    pub fn question(&self) -> Option<Question> {
        let room = self.draft.room().ok()?.room;
        self.review().is_none().then_some(Question::Review(room))
    }

    /// Returns the player's own room, if opening another draft has displaced one.
    pub fn apply(&mut self, command: EditorCommand) -> Option<NamedRoom> {
        let before = self.draft.clone();
        let mut displaced = None;
        if !matches!(command, EditorCommand::Edit(Edit::DragTo(_)) | EditorCommand::Reviewed(..)) {
            self.is_stroke_recorded = false;
            self.pen.release();
        }
        match command {
            EditorCommand::Edit(edit) => self.pen.apply(edit, &mut self.draft),
            EditorCommand::Rename(name) => self.draft.name = name,
            EditorCommand::Open(draft) => {
                if before.tiles != self.opened.tiles && before.tiles != draft.tiles {
                    displaced = before.room().ok();
                }
                self.opened = draft.clone();
                self.draft = draft;
            }
            EditorCommand::Undo => {
                self.versions.undo(|version| mem::replace(&mut self.draft, version));
                return None;
            }
            EditorCommand::Redo => {
                self.versions.redo(|version| mem::replace(&mut self.draft, version));
                return None;
            }
            EditorCommand::Reviewed(room, review) => self.reviewed = Some((room, review)),
        }
        if self.draft != before && !self.is_stroke_recorded {
            self.versions.record(before);
            self.is_stroke_recorded = true;
        }
        displaced
    }
}
