//! What the characters of a maze file, its *signs*, usually mean.

/// These are walls in any maze.
pub const WALLS: &str = "Xx#█1";
/// U+FFFD is here because DOS's solid block character, which is not UTF-8, is decoded as it.
const LIKELY_WALLS: &str = "%@*+Ww■▓▒⬛🧱\u{fffd}";
/// These are open in any maze that has walls of another sign.
pub const FLOORS: &str = " .0";
const LIKELY_FLOORS: &str = "-_oO·□░⬜";
/// These are the ends in any maze, in upper or lower case.
pub const STARTS: &str = "SP";
pub const GOALS: &str = "EGK";
/// A start and a goal that are clear when they come together, in upper or lower case.
const PAIRS: [&str; 12] =
    ["AB", "RC", "MC", "ME", "23", "SF", "ST", "SD", "SC", "S$", "@$", "🐭🧀"];

/// How much a sign looks like a wall, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum WallLikeness {
    Blank,
    Floor,
    Unknown,
    LikelyWall,
    Wall,
}

pub fn wall_likeness(symbol: char) -> WallLikeness {
    match symbol {
        ' ' => WallLikeness::Blank,
        _ if WALLS.contains(symbol) => WallLikeness::Wall,
        _ if LIKELY_WALLS.contains(symbol) => WallLikeness::LikelyWall,
        _ if FLOORS.contains(symbol) || LIKELY_FLOORS.contains(symbol) => WallLikeness::Floor,
        _ => WallLikeness::Unknown,
    }
}

pub fn is_usual_wall(symbol: char) -> bool {
    WALLS.contains(symbol)
}

pub fn is_usual_floor(symbol: char) -> bool {
    FLOORS.contains(symbol)
}

pub fn is_end_letter(symbol: char) -> bool {
    STARTS.contains(symbol.to_ascii_uppercase()) || GOALS.contains(symbol.to_ascii_uppercase())
}

pub fn is_pair(start: char, goal: char) -> bool {
    let letters = [start.to_ascii_uppercase(), goal.to_ascii_uppercase()];
    PAIRS.iter().any(|pair| pair.chars().eq(letters))
}

pub fn is_likely_start(symbol: char) -> bool {
    PAIRS.iter().any(|pair| pair.starts_with(symbol.to_ascii_uppercase()))
}

pub fn is_likely_goal(symbol: char) -> bool {
    PAIRS.iter().any(|pair| pair.ends_with(symbol.to_ascii_uppercase()))
}
