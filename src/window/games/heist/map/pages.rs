//! Which rooms each page of the map lists, and which of them is selected.

use crate::rules::heist::{RoomId, RoomNumber, Session, chapters};
use crate::window::input::RoomPage;
use crate::window::prelude::*;

const WEEKS: [&str; 3] = ["This week", "Last week", "The week before"];

#[derive(Resource, Default)]
pub struct Map {
    pub page: RoomPage,
    /// After [`Self::ensure_selection`], it is `None` only on an empty shelf.
    pub selected: Option<RoomId>,
}

impl RoomPage {
    pub fn of(id: RoomId) -> Self {
        match id {
            RoomId::Campaign(_) => Self::Chapters,
            RoomId::Daily(_) => Self::Days,
            RoomId::Shelved(_) | RoomId::Draft => Self::Shelf,
        }
    }

    pub fn columns(self) -> usize {
        match self {
            Self::Chapters => chapters()[0].puzzles.len(),
            Self::Days => today().week().len(),
            Self::Shelf => 4,
        }
    }

    pub fn heading(self, row: usize) -> Option<&'static str> {
        match self {
            Self::Chapters => Some(&chapters().get(row)?.name),
            Self::Days => WEEKS.get(row).copied(),
            Self::Shelf => None,
        }
    }

    /// The rooms of this page, row by row.
    pub fn rooms(self, session: &Session) -> Vec<RoomId> {
        match self {
            Self::Chapters => RoomNumber::all().map(RoomId::Campaign).collect(),
            Self::Days => {
                let weeks = std::iter::successors(Some(today().week()), |week| {
                    Some(week[0].before().week())
                });
                weeks.take(WEEKS.len()).flatten().map(RoomId::Daily).collect()
            }
            Self::Shelf => session.shelf().ids_by_name().into_iter().map(RoomId::Shelved).collect(),
        }
    }
}

impl Map {
    /// Unless a room of this page is selected, selects the one that the player most likely wants.
    pub fn ensure_selection(&mut self, session: &Session, records: &Records) {
        let rooms = self.page.rooms(session);
        if self.selected.is_some_and(|id| rooms.contains(&id)) {
            return;
        }
        self.selected = match self.page {
            RoomPage::Chapters => Some(next_in_campaign(session, records).into()),
            RoomPage::Days => Some(RoomId::Daily(today())),
            RoomPage::Shelf if rooms.contains(&session.id()) => Some(session.id()),
            RoomPage::Shelf => rooms.first().copied(),
        };
    }

    /// Moves the selection, but not off the page. A step into the gap in a short last row selects
    /// the last room.
    pub fn step(&mut self, direction: Direction, session: &Session) {
        let rooms = self.page.rooms(session);
        let (across, down) = direction.offset();
        let step = isize::from(across) + isize::from(down) * self.page.columns() as isize;
        let whole_rows = rooms.len().next_multiple_of(self.page.columns());
        if let Some(index) = rooms.iter().position(|&id| Some(id) == self.selected)
            && let Some(beside) = index.checked_add_signed(step)
            && beside < whole_rows
        {
            self.selected = rooms.get(beside).or(rooms.last()).copied();
        }
    }
}

/// Whether a room may be played. A locked room may be, if it was begun from the command line.
pub fn can_enter(id: RoomId, session: &Session, records: &Records) -> bool {
    records.is_room_unlocked(id, today()) || session.is_under_way(id)
}

/// The campaign room last played if it is unfinished, and otherwise the next one to win.
fn next_in_campaign(session: &Session, records: &Records) -> RoomNumber {
    let Some(last) = session.id().number() else {
        return records.rooms_to_win().next().unwrap_or(RoomNumber::FIRST);
    };
    let is_unfinished =
        session.is_under_way(session.id()) || records.rooms_to_win().any(|open| open == last);
    if is_unfinished { last } else { records.room_after(last).unwrap_or(last) }
}
