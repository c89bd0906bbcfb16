//! The room editor: the draft (the room being made), its undo history, and the solver's review.

use std::mem;

use super::{CellSet, Draft, Review, Room, RoomName, SolverRequest, Tile};
use crate::rules::{
    editing::{self, Change, History, Pen, Version},
    grid::Cell,
};

pub type Edit = editing::Edit<Tile, Tile>;

#[derive(Debug, Clone)]
pub enum EditorCommand {
    Edit(Edit),
    Rename(RoomName),
    /// Replaces the draft with this one.
    Open(Draft),
    Undo,
    Redo,
    /// The answer to [`Editor::solver_request`].
    Reviewed(Room, Review),
}

/// Changes of one kind in a row are undone as one step.
#[derive(Debug, Clone, Copy, PartialEq)]
enum EditKind {
    Stroke,
    Typing,
}

#[derive(Debug, Clone)]
struct DraftVersion {
    draft: Draft,
    /// False until the player changes a draft that was opened.
    is_edited: bool,
}

impl Version for DraftVersion {
    type Work = Draft;

    fn work(&self) -> Option<&Draft> {
        self.is_edited.then_some(&self.draft)
    }

    fn with_work(&self, draft: Draft) -> Self {
        Self { draft, is_edited: true }
    }

    fn cell_count(&self) -> usize {
        CellSet::SIZE.cell_count()
    }
}

#[derive(Debug, Clone)]
pub struct Editor {
    current: DraftVersion,
    history: History<DraftVersion>,
    pen: Pen<Tile, Tile>,
    edit_under_way: Option<EditKind>,
    reviewed: Option<(Room, Review)>,
}

impl Editor {
    /// Undo leads from `draft` through the drafts that were `replaced` in earlier launches.
    pub fn new(draft: Draft, replaced: Vec<Draft>) -> Self {
        let current = DraftVersion { is_edited: draft != Draft::default(), draft };
        Self {
            history: History::new(&current, replaced),
            current,
            pen: Pen::new(Tile::Wall, CellSet::SIZE.centre()),
            edit_under_way: None,
            reviewed: None,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.current.draft
    }

    /// The player's own drafts that were replaced by opening another, the latest last.
    pub fn replaced(&self) -> &[Draft] {
        self.history.kept()
    }

    pub fn cursor(&self) -> Cell {
        self.pen.cursor_in(CellSet::SIZE)
    }

    pub fn brush(&self) -> Tile {
        self.pen.brush()
    }

    /// Returns `None` until the draft is a whole room and the solver has reviewed that room.
    pub fn review(&self) -> Option<Review> {
        let (room, review) = self.reviewed.as_ref()?;
        (self.draft().room().ok()?.room == *room).then_some(*review)
    }

    pub fn solver_request(&self) -> Option<SolverRequest> {
        let room = self.draft().room().ok()?.room;
        self.review().is_none().then_some(SolverRequest::Review(room))
    }

    /// Carries out a command. Returns whether it replaced a draft that the player had edited.
    pub fn apply(&mut self, command: EditorCommand) -> bool {
        use EditorCommand::{Rename, Reviewed};
        // Any other command ends the stroke or the typing that is under way.
        if !matches!(command, EditorCommand::Edit(Edit::DragTo(_)) | Rename(_) | Reviewed(..)) {
            self.edit_under_way = None;
            self.pen.release();
        }
        let mut draft = self.draft().clone();
        match command {
            EditorCommand::Reviewed(room, review) => self.reviewed = Some((room, review)),
            EditorCommand::Undo => self.history.undo(&mut self.current),
            EditorCommand::Redo => self.history.redo(&mut self.current),
            EditorCommand::Edit(edit) => {
                self.pen.apply(edit, &mut draft);
                self.edit(draft, EditKind::Stroke);
            }
            EditorCommand::Rename(name) => self.edit(Draft { name, ..draft }, EditKind::Typing),
            EditorCommand::Open(opened) if opened == draft => {}
            EditorCommand::Open(draft) => {
                let before =
                    mem::replace(&mut self.current, DraftVersion { draft, is_edited: false });
                let was_edited = before.is_edited;
                self.history.record(before, Change::Replacement);
                return was_edited;
            }
        }
        false
    }

    /// Shows `draft`. The change joins the latest undo step if the same kind of edit is under way.
    fn edit(&mut self, draft: Draft, kind: EditKind) {
        if draft == self.current.draft {
            return;
        }
        let before = mem::replace(&mut self.current, DraftVersion { draft, is_edited: true });
        if self.edit_under_way.replace(kind) != Some(kind) {
            self.history.record(before, Change::Edit);
        }
    }
}
