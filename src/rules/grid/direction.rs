//! The four compass directions, and sets of them.

use crate::rules::seed::SeededRng;

/// One of the four ways to step. North is up, so it lowers Y.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// Clockwise from north.
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction numbered by the two lowest bits of `bits`.
    #[inline]
    pub(crate) fn from_bits(bits: usize) -> Self {
        Self::ALL[bits & 3]
    }

    #[inline]
    pub(crate) fn offset(self) -> (i16, i16) {
        // A table in the order of `ALL`, so that the search loops do not branch here.
        const OFFSETS: [(i16, i16); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        OFFSETS[self as usize]
    }

    pub(crate) fn right(self) -> Self {
        Self::from_bits(self as usize + 1)
    }

    #[inline]
    pub(crate) fn opposite(self) -> Self {
        Self::from_bits(self as usize + 2)
    }

    pub(crate) fn left(self) -> Self {
        Self::from_bits(self as usize + 3)
    }

    pub(crate) fn is_horizontal(self) -> bool {
        matches!(self, Self::East | Self::West)
    }

    pub(crate) fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    pub(crate) fn letter(self) -> char {
        ['n', 'e', 's', 'w'][self as usize]
    }

    /// Reads `n` or `north`, in either case.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| {
            let name = direction.name();
            word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1])
        })
    }
}

/// A set of directions, one bit each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Directions(u8);

impl Directions {
    #[inline(always)]
    pub fn matching(mut wanted: impl FnMut(Direction) -> bool) -> Self {
        Self(
            u8::from(wanted(Direction::North))
                | u8::from(wanted(Direction::East)) << 1
                | u8::from(wanted(Direction::South)) << 2
                | u8::from(wanted(Direction::West)) << 3,
        )
    }

    #[inline]
    pub fn contains(self, direction: Direction) -> bool {
        (self.0 >> direction as u8) & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }

    /// A random member of the set, each equally likely. `None` if the set is empty.
    #[inline(always)]
    pub fn choose(self, rng: &mut SeededRng) -> Option<Direction> {
        // `MEMBERS[set][n]` is the `n`th direction in `set`. A loop over the members instead would
        // mispredict on nearly every call.
        const MEMBERS: [[u8; 4]; 16] = {
            let mut table = [[0; 4]; 16];
            let mut set = 0;
            while set < 16 {
                let mut count = 0;
                let mut bit = 0;
                while bit < 4 {
                    if (set >> bit) & 1 == 1 {
                        table[set][count] = bit;
                        count += 1;
                    }
                    bit += 1;
                }
                set += 1;
            }
            table
        };
        if self.0 == 0 {
            return None;
        }
        let members = &MEMBERS[usize::from(self.0)];
        Some(Direction::from_bits(members[rng.below(self.count())].into()))
    }
}
