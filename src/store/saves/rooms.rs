//! The turns played in each puzzle room. Loading plays them again.

use std::{collections::BTreeMap, io};

use serde::{Deserialize, Serialize};

use super::{PlainFile, merge_changes, stored_as};
use crate::rules::rooms::{Room, RoomAttempt, RoomId, Session, Turn};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedRooms {
    last_open: Option<RoomId>,
    attempts: BTreeMap<RoomId, RoomAttempt>,
}

impl PlainFile for SavedRooms {
    const FILE_NAME: &str = "rooms";

    /// Room by room, so that two windows can each have their own.
    fn merged(&self, before: Option<&Self>, stored: Self) -> io::Result<Self> {
        let before = before.map(|before| &before.attempts);
        let attempts = merge_changes(before, &self.attempts, &stored.attempts)?;
        Ok(Self { last_open: self.last_open, attempts })
    }
}

impl SavedRooms {
    pub fn of(session: &Session) -> Self {
        let attempts = session.attempts().map(|(id, attempt)| (id, attempt.clone())).collect();
        Self { last_open: Some(session.id()), attempts }
    }

    pub fn into_session(self) -> Session {
        Session::new(self.attempts, self.last_open)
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
