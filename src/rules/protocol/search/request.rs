//! What a search may ask.

/// A cell as it was written, which may lie outside any maze.
pub type Place = [i64; 2];

pub enum Request {
    Method,
    Start,
    Goals,
    Expand(Place),
    Path(Vec<i64>),
    NoWay,
}

impl Request {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_ascii_whitespace();
        let name = words.next()?;
        let numbers: Vec<_> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        Some(match (name, &numbers[..]) {
            ("method", []) => Self::Method,
            ("start", []) => Self::Start,
            ("goals", []) => Self::Goals,
            ("expand", &[x, y]) => Self::Expand([x, y]),
            ("path", _) => Self::Path(numbers),
            ("noWay", []) => Self::NoWay,
            _ => return None,
        })
    }
}
