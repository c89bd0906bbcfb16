//! What the player has chosen.

use serde::{Deserialize, Serialize};

use super::{
    lineup::{Lineup, TypedProgram},
    source::{MazeSource, Origin},
};
use crate::rules::{
    maze::Recipe,
    mouse::{BrainKind, Delay, Racer},
    search::{Method, lessons::Lesson},
    typed::{distinct, next_of},
};

const MAX_BOARDS: usize = 4;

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
    methods: Vec<Method>,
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
            methods: vec![Method::BreadthFirst, Method::AStar],
            overlays: Overlays::default(),
            keeps_learning: true,
            typed_program: TypedProgram::default(),
        }
    }

    pub fn methods(&self) -> &[Method] {
        &self.methods
    }

    pub fn has_every_board(&self) -> bool {
        self.methods.len() == MAX_BOARDS
    }

    /// With no brains given, the default one runs.
    pub fn show_mice(&mut self, brains: &[BrainKind]) {
        self.mode = Mode::Mice;
        self.lineup = Lineup::new(brains);
    }

    /// With no methods given, nothing changes.
    pub fn show_searches(&mut self, methods: &[Method]) {
        if !methods.is_empty() {
            self.mode = Mode::Searches;
            self.methods = distinct(methods);
            self.methods.truncate(MAX_BOARDS);
        }
    }

    /// Shows these searches, or if there are none, these brains.
    pub(super) fn show(&mut self, brains: &[BrainKind], methods: &[Method]) {
        if methods.is_empty() { self.show_mice(brains) } else { self.show_searches(methods) }
    }

    /// The lesson whose maze is on show, while its own searches or brains run in it.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        let Origin::Lesson(lesson) = *self.source.origin() else { return None };
        let is_as_written = match self.mode {
            Mode::Searches => has_same_members(&self.methods, &lesson.methods),
            Mode::Mice => {
                let mice: Vec<_> = lesson.brains.iter().copied().map(Racer::Mouse).collect();
                has_same_members(&self.lineup.racers().collect::<Vec<_>>(), &mice)
            }
        };
        is_as_written.then_some(lesson)
    }

    /// Gives a lone board the next method, or else puts the next board first.
    pub(super) fn next_method(&mut self) {
        match self.methods[..] {
            [only] => self.methods = vec![next_of(Method::ALL, &only)],
            _ => self.methods.rotate_left(1),
        }
    }

    /// Fills every board, or goes back to the first alone.
    pub(super) fn toggle_comparison(&mut self) {
        let boards = if self.has_every_board() { 1 } else { MAX_BOARDS };
        self.methods = distinct(&[&self.methods, Method::ALL].concat());
        self.methods.truncate(boards);
    }

    /// The last search stays.
    pub(super) fn toggle_method(&mut self, method: Method) {
        if !self.methods.contains(&method) {
            self.methods.push(method);
        } else if self.methods.len() > 1 {
            self.methods.retain(|&shown| shown != method);
        }
    }
}

fn has_same_members<T: PartialEq>(one: &[T], other: &[T]) -> bool {
    one.len() == other.len() && one.iter().all(|member| other.contains(member))
}
