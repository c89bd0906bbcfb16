//! The *shelf* holds the rooms that the player has made or been sent. None is ever overwritten.

use std::{
    collections::{BTreeMap, HashMap},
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

    pub fn find(&self, wanted: &NamedRoom) -> Option<ShelfId> {
        let is_related = |kept: &NamedRoom| kept.name == wanted.name || kept.room == wanted.room;
        NameIndex::of(self.0.iter().filter(|(_, kept)| is_related(kept))).find(wanted)
    }

    /// Renames a room. It keeps its id, and so its turns and stars.
    pub fn rename(&mut self, id: ShelfId, name: RoomName) {
        if let Some(NamedRoom { room, .. }) = self.0.remove(&id) {
            let name = NameIndex::of(&self.0).free_name(name);
            self.0.insert(id, NamedRoom { name, room });
        }
    }

    /// Adds a room from the editor. If the same room is on the shelf, it is renamed instead,
    /// unless the new one has not been given a name.
    pub fn add_or_rename(&mut self, new: NamedRoom) -> ShelfId {
        // The editor crops a room's walls, so each shelved room is cropped to compare it.
        let cropped = |kept: &NamedRoom| Room::from_cropped(&kept.room.tiles());
        let is_same = |kept: &NamedRoom| cropped(kept).is_ok_and(|room| room == new.room);
        let renamed = || self.0.iter().find(|(_, kept)| is_same(kept)).map(|(&id, _)| id);
        let existing = self.find(&new).or_else(renamed);
        let Some(id) = existing else { return self.add(new) };
        if new.name != RoomName::default() {
            self.rename(id, new.name);
        }
        id
    }

    /// Adds a room under a free name, unless it is already here, and returns its id.
    pub fn add(&mut self, new: NamedRoom) -> ShelfId {
        self.add_indexed(new, &mut NameIndex::of(&self.0))
    }

    /// Adds each room as [`Self::add`] does, but reads the shelf's names only once.
    pub fn add_all(&mut self, rooms: Vec<NamedRoom>) -> Vec<ShelfId> {
        let mut index = NameIndex::of(&self.0);
        rooms.into_iter().map(|room| self.add_indexed(room, &mut index)).collect()
    }

    fn add_indexed(&mut self, mut new: NamedRoom, index: &mut NameIndex) -> ShelfId {
        if let Some(id) = index.find(&new) {
            return id;
        }
        new.name = index.free_name(new.name);
        let mut id = ShelfId(crc32fast::hash(format!("{}\n{}", new.name, new.room).as_bytes()));
        while self.0.contains_key(&id) {
            id.0 = id.0.wrapping_add(1);
        }
        index.insert(id, &new);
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

/// Looks rooms up by name, so that adding one does not mean reading all the others.
#[derive(Default)]
struct NameIndex {
    by_name: HashMap<RoomName, (ShelfId, Room)>,
    by_shared_start: HashMap<(String, Room), ShelfId>,
    /// For a name that is taken, a later successor such that all those between are taken too.
    skips: HashMap<RoomName, RoomName>,
}

impl NameIndex {
    fn of<'a>(rooms: impl IntoIterator<Item = (&'a ShelfId, &'a NamedRoom)>) -> Self {
        let mut index = Self::default();
        rooms.into_iter().for_each(|(&id, kept)| index.insert(id, kept));
        index
    }

    fn shared_key(named: &NamedRoom) -> (String, Room) {
        (named.name.shared_start(), named.room.clone())
    }

    fn insert(&mut self, id: ShelfId, kept: &NamedRoom) {
        self.by_name.entry(kept.name.clone()).or_insert((id, kept.room.clone()));
        self.by_shared_start.entry(Self::shared_key(kept)).or_insert(id);
    }

    /// Finds this room under its own name or, if that is taken, under another number.
    fn find(&self, wanted: &NamedRoom) -> Option<ShelfId> {
        match self.by_name.get(&wanted.name)? {
            (id, room) if *room == wanted.room => Some(*id),
            _ => self.by_shared_start.get(&Self::shared_key(wanted)).copied(),
        }
    }

    /// Returns `name`, or if another room has it, the first of its successors that is free.
    fn free_name(&mut self, mut name: RoomName) -> RoomName {
        let mut taken = Vec::new();
        while self.by_name.contains_key(&name) {
            let next = self.skips.remove(&name).unwrap_or_else(|| name.successor());
            taken.push(std::mem::replace(&mut name, next));
        }
        self.skips.extend(taken.into_iter().map(|passed| (passed, name.clone())));
        name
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
