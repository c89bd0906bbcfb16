//! What a cell of a room holds before anyone moves.

use std::ops::RangeInclusive;

use super::turn::MAX_MICE;

/// Room codes store a tile as its index in this list, so the order never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tile {
    Wall,
    Floor,
    Start,
    #[strum(serialize = "pot of gold")]
    Gold,
    Mouse,
    Cheese,
    Latch,
    Gate,
}

impl Tile {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The character that stands for this tile in a room's rows.
    pub fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Start => '@',
            Self::Gold => '$',
            Self::Mouse => 'M',
            Self::Cheese => 'C',
            Self::Latch => '_',
            Self::Gate => '=',
        }
    }

    /// Accepts either case, and also `X` for wall and a space for floor.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            'X' => Some(Self::Wall),
            ' ' => Some(Self::Floor),
            symbol => Self::ALL.iter().copied().find(|tile| tile.symbol() == symbol),
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the tile is something that stands on the floor.
    pub fn is_piece(self) -> bool {
        !matches!(self, Self::Wall | Self::Floor)
    }

    /// How many tiles of this kind a room may have.
    pub fn allowed(self) -> RangeInclusive<usize> {
        match self {
            Self::Start => 1..=1,
            Self::Gold => 1..=3,
            Self::Mouse => 1..=MAX_MICE,
            Self::Cheese => 1..=usize::MAX,
            Self::Wall | Self::Floor | Self::Latch | Self::Gate => 0..=usize::MAX,
        }
    }
}
