//! The *shelf* holds the rooms that the player has made or been sent. None is ever overwritten.

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
    num::ParseIntError,
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{NamedRoom, Room, RoomName};

/// An id is a hash of the room and its name, so that ids from two windows do not clash.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct ShelfId(u32);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Shelf(BTreeMap<ShelfId, NamedRoom>);

impl ShelfId {
    /// Version 1 of the save held a single room of the player's own, which takes this id.
    pub const LEGACY: Self = Self(0);
}

impl Shelf {
    pub fn get(&self, id: ShelfId) -> Option<&NamedRoom> {
        self.0.get(&id)
    }

    pub fn rooms(&self) -> impl Iterator<Item = &NamedRoom> {
        self.0.values()
    }

    pub fn ids_by_name(&self) -> Vec<ShelfId> {
        let mut ids: Vec<_> = self.0.keys().copied().collect();
        ids.sort_by_cached_key(|id| {
            let (stem, number) = self.0[id].name.stem_and_number();
            (stem.to_lowercase(), number)
        });
        ids
    }

    /// Finds this room under its own name or, if that is taken, under a numbered variant.
    pub fn find(&self, wanted: &NamedRoom) -> Option<ShelfId> {
        let named_id = self.id_where(|kept| kept.name == wanted.name)?;
        if self.0[&named_id].room == wanted.room {
            return Some(named_id);
        }
        let (stem, _) = wanted.name.stem_and_number();
        self.id_where(|kept| kept.room == wanted.room && kept.name.stem_and_number().0 == stem)
    }

    fn id_where(&self, is_match: impl Fn(&NamedRoom) -> bool) -> Option<ShelfId> {
        self.0.iter().find(|(_, kept)| is_match(kept)).map(|(&id, _)| id)
    }

    /// Returns `name`, with a number after it if another room already has it.
    fn free_name(&self, name: RoomName) -> RoomName {
        let taken: HashSet<_> = self.rooms().map(|kept| &kept.name).collect();
        // The variants never end, so one is always found.
        name.variants().find(|name| !taken.contains(name)).unwrap_or_default()
    }

    /// Renames a room. It keeps its id, and so its turns and stars.
    pub fn rename(&mut self, id: ShelfId, name: RoomName) {
        if let Some(NamedRoom { room, .. }) = self.0.remove(&id) {
            self.0.insert(id, NamedRoom { name: self.free_name(name), room });
        }
    }

    /// Adds a room from the editor. If the same room is on the shelf, it is renamed instead,
    /// unless the new one has not been given a name.
    pub fn add_or_rename(&mut self, new: NamedRoom) -> ShelfId {
        // The editor crops a room's walls, so each shelved room is cropped to compare it.
        let cropped = |kept: &NamedRoom| Room::from_cropped(&kept.room.tiles());
        let is_same = |kept: &NamedRoom| cropped(kept).is_ok_and(|room| room == new.room);
        let existing = self.find(&new).or_else(|| self.id_where(is_same));
        let Some(id) = existing else { return self.add(new) };
        if new.name != RoomName::default() {
            self.rename(id, new.name);
        }
        id
    }

    /// Adds a room under a free name, unless it is already here, and returns its id.
    pub fn add(&mut self, mut new: NamedRoom) -> ShelfId {
        if let Some(id) = self.find(&new) {
            return id;
        }
        new.name = self.free_name(new.name);
        let mut id = ShelfId(crc32fast::hash(format!("{}\n{}", new.name, new.room).as_bytes()));
        while self.0.contains_key(&id) {
            id.0 = id.0.wrapping_add(1);
        }
        self.0.insert(id, new);
        id
    }

    /// Puts a room back under its old id. Does nothing if that id is in use.
    pub fn restore(&mut self, id: ShelfId, room: NamedRoom) {
        self.0.entry(id).or_insert(room);
    }

    pub fn remove(&mut self, id: ShelfId) -> Option<NamedRoom> {
        self.0.remove(&id)
    }
}

impl fmt::Display for ShelfId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for ShelfId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u32::from_str_radix(text, 16).map(Self)
    }
}
