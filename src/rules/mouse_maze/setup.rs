//! Everything that the player has chosen in Mouse Maze: the maze, and the mice or searches that run
//! in it. Searches are shown side by side, each in its own view of the maze, called a *board*.

use serde::{Deserialize, Serialize};

use super::lineup::{Lineup, Role, TypedProgram};
use crate::rules::{
    maze::Recipe,
    mouse::{BrainKind, Delay, Racer},
    parse::next_of,
    search::{Method, Moves, Strategy, lessons::Lesson},
    source::MazeSource,
};

pub const MAX_BOARDS: usize = 4;

/// What is on show.
#[derive(Debug, Clone, PartialEq)]
pub enum Show {
    /// The line-up runs the maze.
    Mice,
    /// The chosen searches, each on a board of its own.
    Searches,
    /// The player chooses the cells of one search.
    Practice(Strategy),
    /// A user's search is judged beside the first board's search. This is never saved, so that no
    /// program runs unless it was asked for since the game was started.
    Judging(TypedProgram),
}

/// The two ways in which a maze is drawn: with mice in it, or as boards of searches.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mode {
    Mice,
    Searches,
}

/// Which layers of information are drawn over the maze while the mice run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlays {
    pub known: bool,
    #[serde(rename = "mind")]
    pub plan: bool,
    pub heat: bool,
    pub shortest: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum Overlay {
    Known,
    Plan,
    Heat,
    Shortest,
}

impl Overlays {
    pub(super) fn toggle(&mut self, overlay: Overlay) {
        match overlay {
            Overlay::Known => self.known = !self.known,
            Overlay::Plan => self.plan = !self.plan,
            Overlay::Heat => self.heat = !self.heat,
            Overlay::Shortest => self.shortest = !self.shortest,
        }
    }
}

/// The player's choices. Each is remembered even while something that does not use it is on show.
#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub source: MazeSource,
    pub delay: Delay,
    pub show: Show,
    pub lineup: Lineup,
    /// The strategy of each board. There is always at least one.
    strategies: Vec<Strategy>,
    /// Whether practice hides the numbers in the cells.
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
            show: Show::Mice,
            lineup: Lineup::new(&[]),
            strategies: vec![Method::BreadthFirst.into(), Method::AStar.into()],
            hides_numbers: false,
            moves: Moves::Straight,
            overlays: Overlays::default(),
            keeps_learning: true,
            typed_program: TypedProgram::default(),
        }
    }

    pub fn mode(&self) -> Mode {
        if self.show == Show::Mice { Mode::Mice } else { Mode::Searches }
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.show, Show::Practice(_))
    }

    /// The strategy of each board on show.
    pub fn strategies(&self) -> &[Strategy] {
        match &self.show {
            Show::Mice | Show::Searches => &self.strategies,
            Show::Practice(strategy) => std::slice::from_ref(strategy),
            Show::Judging(_) => &self.strategies[..1],
        }
    }

    /// The strategies to show at the next launch. There are none while the mice are shown.
    pub fn strategies_to_save(&self) -> &[Strategy] {
        if self.show == Show::Mice { &[] } else { &self.strategies }
    }

    /// The program that takes part, as a mouse or as a search.
    pub fn program(&self) -> Option<&TypedProgram> {
        match &self.show {
            Show::Mice => self.lineup.program(),
            Show::Judging(program) => Some(program),
            Show::Searches | Show::Practice(_) => None,
        }
    }

    /// Enters the typed program: as a mouse in `role` if mice are shown, and otherwise as a search.
    pub(super) fn ask_for_program(&mut self, role: Role) {
        let program = self.typed_program.clone();
        match self.mode() {
            Mode::Mice => self.lineup.ask_for_program(program, role),
            Mode::Searches => self.show = Show::Judging(program),
        }
    }

    pub(super) fn withdraw_programs(&mut self) {
        self.lineup.withdraw_program();
        if let Show::Judging(_) = self.show {
            self.show = Show::Searches;
        }
    }

    /// Whether a run that began under `other` can go on under these choices.
    pub(super) fn has_same_run_as(&self, other: &Self) -> bool {
        let has_same_runners = match self.mode() {
            Mode::Mice => self.lineup == other.lineup,
            Mode::Searches => self.strategies() == other.strategies() && self.moves == other.moves,
        };
        self.source == other.source && self.show == other.show && has_same_runners
    }

    pub fn has_max_boards(&self) -> bool {
        self.strategies().len() == MAX_BOARDS
    }

    /// With no brains given, the default one runs.
    pub fn show_mice(&mut self, brains: &[BrainKind]) {
        self.show = Show::Mice;
        self.lineup = Lineup::new(brains);
    }

    /// With no strategies given, nothing changes.
    pub fn show_searches(&mut self, strategies: &[Strategy]) {
        if !strategies.is_empty() {
            self.show = Show::Searches;
            self.strategies = strategies.to_vec();
            self.strategies.truncate(MAX_BOARDS);
        }
    }

    /// Shows these searches, or if there are none, these brains.
    pub(super) fn show_runners(
        &mut self,
        brains: &[BrainKind],
        strategies: &[Strategy],
        moves: Moves,
    ) {
        self.moves = moves;
        if strategies.is_empty() { self.show_mice(brains) } else { self.show_searches(strategies) }
    }

    /// Returns the lesson on show, unless the player has changed which searches or brains run.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        let lesson = self.source.lesson()?;
        let is_as_written = match &self.show {
            Show::Judging(_) => false,
            Show::Searches | Show::Practice(_) if self.moves != lesson.moves() => false,
            Show::Searches => has_same_members(&self.strategies, &lesson.strategies),
            Show::Practice(strategy) => {
                lesson.strategies.is_empty() || lesson.strategies.contains(strategy)
            }
            Show::Mice => {
                let mice: Vec<_> = lesson.brains.iter().copied().map(Racer::Mouse).collect();
                has_same_members(&self.lineup.racers().collect::<Vec<_>>(), &mice)
            }
        };
        is_as_written.then_some(lesson)
    }

    /// A lone board gets the next method. With several boards, the second becomes the first.
    pub(super) fn next_method(&mut self) {
        match *self.strategies() {
            [only] => self.set_board(0, next_of(Method::ALL, &only.method()).into()),
            _ => self.strategies.rotate_left(1),
        }
    }

    /// Adds boards up to the maximum or, if it is already reached, keeps only the first.
    pub(super) fn toggle_comparison(&mut self) {
        if self.has_max_boards() {
            self.strategies.truncate(1);
        } else {
            (self.strategies.len()..MAX_BOARDS).for_each(|_| self.add_board());
        }
    }

    /// Adds a board with a method that none has yet. Dijkstra is offered only where there are
    /// costs, as elsewhere it would repeat breadth first.
    pub(super) fn add_board(&mut self) {
        use Method::{AStar, BreadthFirst, DepthFirst, Dijkstra, Greedy};
        let third = if self.source.has_costs() { Dijkstra } else { DepthFirst };
        let mut wanted = [BreadthFirst, AStar, third, Greedy].into_iter().map(Strategy::from);
        let unused = wanted.find(|strategy| !self.strategies.contains(strategy));
        if !self.has_max_boards() {
            self.strategies.extend(unused);
        }
    }

    pub(super) fn set_board(&mut self, board: usize, strategy: Strategy) {
        if self.is_practice() {
            self.show = Show::Practice(strategy);
        } else if board < self.strategies.len() {
            self.strategies[board] = strategy;
        }
    }

    pub(super) fn remove_board(&mut self, board: usize) {
        if !self.is_practice() && self.strategies.len() > 1 && board < self.strategies.len() {
            self.strategies.remove(board);
        }
    }
}

fn has_same_members<T: PartialEq>(one: &[T], other: &[T]) -> bool {
    one.len() == other.len() && one.iter().all(|member| other.contains(member))
}
