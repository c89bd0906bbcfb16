//! What the player has chosen.

use serde::{Deserialize, Serialize};

use super::{
    lineup::{Lineup, TypedProgram},
    source::{MazeSource, Origin},
};
use crate::rules::{
    maze::Recipe,
    mouse::{BrainKind, Delay, Racer},
    parse::next_of,
    search::{Method, Moves, Strategy, lessons::Lesson},
};

pub const MAX_BOARDS: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mode {
    Mice,
    Searches,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlays {
    pub known: bool,
    #[serde(rename = "mind")]
    pub plan: bool,
    pub heat: bool,
    pub shortest: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub source: MazeSource,
    pub delay: Delay,
    pub mode: Mode,
    pub lineup: Lineup,
    /// One for each board, so never empty.
    methods: Vec<Strategy>,
    /// The one search on show while the player picks its cells.
    pub practice: Option<Strategy>,
    /// A user's search, beside the first board's. It is never saved, so nothing runs that was not
    /// asked for since the game was started.
    pub(super) search_program: Option<TypedProgram>,
    /// In practice.
    pub hides_numbers: bool,
    pub moves: Moves,
    pub overlays: Overlays,
    pub keeps_learning: bool,
    pub typed_program: TypedProgram,
}

impl Setup {
    pub fn new(recipe: Recipe) -> Self {
        Self {
            source: MazeSource::generated(recipe),
            delay: Delay::default(),
            mode: Mode::Mice,
            lineup: Lineup::new(&[]),
            methods: vec![Method::BreadthFirst.into(), Method::AStar.into()],
            practice: None,
            search_program: None,
            hides_numbers: false,
            moves: Moves::Straight,
            overlays: Overlays::default(),
            keeps_learning: true,
            typed_program: TypedProgram::default(),
        }
    }

    /// Of the boards on show.
    pub fn methods(&self) -> &[Strategy] {
        match &self.practice {
            Some(strategy) => std::slice::from_ref(strategy),
            None if self.search_program.is_some() => &self.methods[..1],
            None => &self.methods,
        }
    }

    /// The program that takes part, as a mouse or as a search.
    pub fn program(&self) -> Option<&TypedProgram> {
        match self.mode {
            Mode::Mice => self.lineup.program(),
            Mode::Searches => self.search_program.as_ref(),
        }
    }

    /// The one way in for a program. It is a search while searches are shown.
    pub(super) fn ask_for_program(&mut self, typed: TypedProgram, races: bool) {
        match self.mode {
            Mode::Mice => self.lineup.ask_for_program(typed, races),
            Mode::Searches => (self.practice, self.search_program) = (None, Some(typed)),
        }
    }

    /// Whether boards can be added, which they cannot in practice or beside a program.
    pub fn takes_more_boards(&self) -> bool {
        self.practice.is_none() && self.search_program.is_none()
    }

    /// Of the boards that are on show with no practice and no program.
    pub fn watched_methods(&self) -> &[Strategy] {
        &self.methods
    }

    pub(super) fn show_mode(&mut self, mode: Mode) {
        (self.mode, self.practice, self.search_program) = (mode, None, None);
    }

    pub fn has_every_board(&self) -> bool {
        self.methods().len() == MAX_BOARDS
    }

    /// With no brains given, the default one runs.
    pub fn show_mice(&mut self, brains: &[BrainKind]) {
        self.show_mode(Mode::Mice);
        self.lineup = Lineup::new(brains);
    }

    /// With no methods given, nothing changes.
    pub fn show_searches(&mut self, methods: &[Strategy]) {
        if !methods.is_empty() {
            self.show_mode(Mode::Searches);
            self.methods = methods.to_vec();
            self.methods.truncate(MAX_BOARDS);
        }
    }

    /// Shows these searches, or if there are none, these brains.
    pub(super) fn show(&mut self, brains: &[BrainKind], methods: &[Strategy], moves: Moves) {
        self.moves = moves;
        if methods.is_empty() { self.show_mice(brains) } else { self.show_searches(methods) }
    }

    /// The lesson whose maze is on show, while its own searches or brains run in it.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        let Origin::Lesson(lesson) = *self.source.origin() else { return None };
        let is_as_written = match self.mode {
            Mode::Searches if self.moves != Moves::Straight => false,
            Mode::Searches if let Some(strategy) = self.practice => {
                lesson.methods.is_empty() || lesson.methods.contains(&strategy)
            }
            Mode::Searches => {
                self.takes_more_boards() && has_same_members(&self.methods, &lesson.methods)
            }
            Mode::Mice => {
                let mice: Vec<_> = lesson.brains.iter().copied().map(Racer::Mouse).collect();
                has_same_members(&self.lineup.racers().collect::<Vec<_>>(), &mice)
            }
        };
        is_as_written.then_some(lesson)
    }

    /// Gives a lone board the next method, or else puts the next board first.
    pub(super) fn next_method(&mut self) {
        match *self.methods() {
            [only] => self.set_board(0, Some(next_of(Method::ALL, &only.method()).into())),
            _ => self.methods.rotate_left(1),
        }
    }

    /// Fills every board, or goes back to the first alone.
    pub(super) fn toggle_comparison(&mut self) {
        if self.has_every_board() {
            return self.methods.truncate(1);
        }
        (self.methods.len()..MAX_BOARDS).for_each(|_| self.add_board());
    }

    /// With a method that no board has yet. Without costs, Dijkstra would only repeat breadth first.
    pub(super) fn add_board(&mut self) {
        use Method::*;
        let others =
            if self.source.has_costs() { [Dijkstra, Greedy] } else { [DepthFirst, Greedy] };
        let mut wanted = [BreadthFirst, AStar].into_iter().chain(others).map(Strategy::from);
        let unused = wanted.find(|strategy| !self.methods.contains(strategy));
        if !self.has_every_board() {
            self.methods.extend(unused);
        }
    }

    /// `None` takes the board away, unless it is the last.
    pub(super) fn set_board(&mut self, board: usize, strategy: Option<Strategy>) {
        match strategy {
            _ if self.practice.is_some() => self.practice = strategy.or(self.practice),
            _ if board >= self.methods.len() => {}
            Some(strategy) => self.methods[board] = strategy,
            None if self.methods.len() > 1 => {
                self.methods.remove(board);
            }
            None => {}
        }
    }
}

fn has_same_members<T: PartialEq>(one: &[T], other: &[T]) -> bool {
    one.len() == other.len() && one.iter().all(|member| other.contains(member))
}
