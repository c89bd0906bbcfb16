//! The room editor: a draft, its history, and what the solver makes of it.

use std::mem;

use super::{CellSet, Draft, Question, Review, Room, RoomName, Tile};
use crate::rules::{
    editing::{self, Pen, Versions},
    grid::Cell,
};

/// So many of the drafts that others replaced are kept from one launch to the next.
const KEPT_DRAFTS: usize = 10;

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
pub struct Editor {
    draft: Draft,
    /// The draft as it was opened, which is no work of the player's.
    opened: Draft,
    /// The player's own drafts that others replaced, the latest last.
    replaced: Vec<Draft>,
    versions: Versions<Draft>,
    pen: Pen<Tile, Tile>,
    open_step: Option<OpenStep>,
    reviewed: Option<(Room, Review)>,
}

impl Editor {
    /// Undo leads from `draft` through those that were `replaced` in earlier launches.
    pub fn new(draft: Draft, replaced: Vec<Draft>) -> Self {
        Self {
            draft,
            opened: Draft::default(),
            versions: Versions::with_past(replaced.clone()),
            replaced,
            pen: Pen::new(Tile::Wall, CellSet::SIZE.centre()),
            open_step: None,
            reviewed: None,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn replaced(&self) -> &[Draft] {
        &self.replaced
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

    /// Says whether the player's own work was replaced, and so kept.
    pub fn apply(&mut self, command: EditorCommand) -> bool {
        let before = self.draft.clone();
        let replaces_work = matches!(&command, EditorCommand::Open(draft) if draft.tiles != before.tiles)
            && before.tiles != self.opened.tiles;
        let step = match command {
            EditorCommand::Reviewed(room, review) => {
                self.reviewed = Some((room, review));
                return false;
            }
            EditorCommand::Undo | EditorCommand::Redo => {
                let swap = |version| mem::replace(&mut self.draft, version);
                match command {
                    EditorCommand::Undo => self.versions.undo(swap),
                    _ => self.versions.redo(swap),
                }
                self.end_step();
                return false;
            }
            EditorCommand::Edit(edit) => {
                if !matches!(edit, Edit::DragTo(_)) {
                    self.end_step();
                }
                self.pen.apply(edit, &mut self.draft);
                Some(OpenStep::Stroke)
            }
            EditorCommand::Rename(name) => {
                self.draft.name = name;
                Some(OpenStep::Typing)
            }
            EditorCommand::Open(draft) => {
                self.end_step();
                self.opened = draft.clone();
                self.draft = draft;
                None
            }
        };
        if replaces_work {
            self.keep(before.clone());
        }
        if self.draft != before && (step.is_none() || step != self.open_step) {
            self.versions.record(before);
            self.open_step = step;
        }
        replaces_work
    }

    fn end_step(&mut self) {
        self.open_step = None;
        self.pen.release();
    }

    fn keep(&mut self, draft: Draft) {
        self.replaced.retain(|kept| *kept != draft);
        self.replaced.push(draft);
        self.replaced.drain(..self.replaced.len().saturating_sub(KEPT_DRAFTS));
    }
}
