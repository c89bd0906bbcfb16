//! Heist's save: the turns played in each room, the *shelf* of the player's own rooms, and the
//! *drafts* of rooms in the editor. Loading replays the turns.

use std::{collections::BTreeMap, io};

use serde::{Deserialize, Serialize};

use super::{PlainFile, merge_changes, stored_as, works::Works};
use crate::rules::{
    grid::Grid,
    heist::{
        CellSet, Draft, Editor, NamedRoom, Room, RoomAttempt, RoomId, RoomName, Session, Shelf,
        Tile, Turn,
    },
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedHeist {
    last_open: Option<RoomId>,
    attempts: BTreeMap<RoomId, RoomAttempt>,
    #[serde(default)]
    shelf: Shelf,
    #[serde(default)]
    draft: Draft,
    #[serde(default)]
    replaced_drafts: Vec<Draft>,
}

impl PlainFile for SavedHeist {
    const FILE_NAME: &str = "rooms";
    const FILE_VERSION: u64 = 2;

    /// Merges room by room, so that two windows can play different rooms at once.
    fn merged(&self, before: Option<&Self>, mut stored: Self) -> io::Result<Self> {
        let attempts = before.map(|before| &before.attempts);
        stored.attempts = merge_changes(attempts, &self.attempts, &stored.attempts)?;
        stored.shelf =
            merge_changes(before.map(|before| &before.shelf), &self.shelf, &stored.shelf)?;
        // If another window has removed a room that this one is playing, put the room back. Drop
        // any attempt whose room is on neither shelf.
        stored.attempts.retain(|id, _| {
            let RoomId::Shelved(id) = *id else { return true };
            if let Some(room) = self.shelf.get(id) {
                stored.shelf.restore(id, room.clone());
            }
            stored.shelf.get(id).is_some()
        });
        let drafts = self.drafts().merged(before.map(Self::drafts).as_ref(), &stored.drafts());
        Ok(Self {
            last_open: self.last_open,
            draft: drafts.current.unwrap_or_default(),
            replaced_drafts: drafts.kept,
            ..stored
        })
    }
}

impl SavedHeist {
    pub fn of(session: &Session, editor: &Editor) -> Self {
        let is_worth_keeping = |&(id, attempt): &(RoomId, &RoomAttempt)| match id {
            RoomId::Campaign(_) => true,
            // Only unfinished daily rooms are saved, or else the file would grow every day.
            RoomId::Daily(_) => {
                session.is_under_way(id) || attempt.was_hinted && attempt.ending().is_none()
            }
            RoomId::Shelved(id) => session.shelf().get(id).is_some(),
            RoomId::Draft => false,
        };
        let attempts = session.attempts().filter(is_worth_keeping);
        Self {
            last_open: Some(session.id()),
            attempts: attempts.map(|(id, attempt)| (id, attempt.clone())).collect(),
            shelf: session.shelf().clone(),
            draft: editor.draft().clone(),
            replaced_drafts: editor.replaced().to_vec(),
        }
    }

    fn drafts(&self) -> Works<Draft> {
        let current = (self.draft != Draft::default()).then(|| self.draft.clone());
        Works { current, kept: self.replaced_drafts.clone() }
    }

    pub fn editor(&self) -> Editor {
        Editor::new(self.draft.clone(), self.replaced_drafts.clone())
    }

    /// Version 1 had no shelf, and stored one room of the player's, which goes on the shelf here.
    pub fn into_session(mut self) -> Session {
        for (id, attempt) in &self.attempts {
            if let RoomId::Shelved(id) = *id {
                let room = attempt.room.clone();
                self.shelf.restore(id, NamedRoom { name: RoomName::default(), room });
            }
        }
        Session::new(self.attempts, self.last_open, self.shelf)
    }
}

stored_as!(Draft, DraftFile);

#[derive(Serialize, Deserialize)]
struct DraftFile {
    name: RoomName,
    rows: String,
}

impl From<Draft> for DraftFile {
    fn from(Draft { name, tiles }: Draft) -> Self {
        Self { name, rows: tiles.size().to_text(|cell| tiles[cell].symbol()) }
    }
}

impl TryFrom<DraftFile> for Draft {
    type Error = &'static str;

    fn try_from(DraftFile { name, rows }: DraftFile) -> Result<Self, Self::Error> {
        let size = CellSet::SIZE;
        let tiles: Option<Vec<_>> =
            rows.lines().flat_map(str::chars).map(Tile::from_symbol).collect();
        match tiles {
            Some(tiles) if tiles.len() == size.cell_count() => {
                Ok(Self { name, tiles: Grid::from_fn(size, |cell| tiles[size.index_of(cell)]) })
            }
            _ => Err("its draft is not a full grid of a room's signs"),
        }
    }
}

stored_as!(RoomAttempt, AttemptFile);

#[derive(Serialize, Deserialize)]
struct AttemptFile {
    room: Room,
    turns: String,
    hinted: bool,
}

impl From<RoomAttempt> for AttemptFile {
    fn from(attempt: RoomAttempt) -> Self {
        let turns = attempt.turns().map(|turn| turn.to_string()).collect();
        Self { turns, hinted: attempt.was_hinted, room: attempt.room }
    }
}

impl TryFrom<AttemptFile> for RoomAttempt {
    type Error = String;

    fn try_from(file: AttemptFile) -> Result<Self, String> {
        let mut attempt = Self::new(file.room);
        attempt.was_hinted = file.hinted;
        for letter in file.turns.chars() {
            let result = Turn::from_line(&letter.to_string()).and_then(|turn| attempt.play(turn));
            result.ok_or(format!("{letter:?} is not a turn that could be played"))?;
        }
        Ok(attempt)
    }
}
