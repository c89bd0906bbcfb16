//! A session of Gold Hunt: the hunt in progress, its aids, and the review after it. The *aids* are
//! the hint and the display of candidates, which are the cells where the gold can still be. *Par*
//! is the mean number of moves that perfect play takes.

use super::{BoardSize, Breakdown, Hunt, Move, Rating, Review, Solver};
use crate::rules::{
    day::Day,
    grid::Direction,
    records::{HuntRecord, Records},
    seed::Seed,
    wording::counted,
};

/// A hunt as far as it has been played, and how it will count in the records.
#[derive(Debug, Clone, PartialEq)]
pub struct HuntAttempt {
    pub hunt: Hunt,
    pub daily: Option<Day>,
    pub is_aided: bool,
}

impl Default for HuntAttempt {
    fn default() -> Self {
        Self::fresh(BoardSize::default())
    }
}

impl HuntAttempt {
    pub fn new(hunt: Hunt) -> Self {
        Self { hunt, daily: None, is_aided: false }
    }

    pub fn fresh(board: BoardSize) -> Self {
        Self::new(Hunt::seeded(board, Seed::fresh()))
    }

    /// The saved hunt if it is unfinished, and otherwise a new one on the same board.
    pub fn resumed(saved: Option<Self>) -> Self {
        let saved = saved.unwrap_or_default();
        if saved.hunt.is_won() { Self::fresh(saved.hunt.board()) } else { saved }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// The player steps. In a review, this shows the next move or the previous one instead.
    Step(Direction),
    InvalidKey,
    /// Starts a new hunt if this one is won.
    PlayAgain,
    NewHunt,
    NewHuntOn(BoardSize),
    NewHuntOnNextBoard,
    Daily(Day),
    ToggleCandidates,
    Hint,
    ToggleReview,
    TogglePerfectPlay,
    /// Time has passed for the next move of perfect play.
    Tick,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Moved(Move),
    /// The gold was found in this many moves.
    Won(usize),
    InvalidKey,
    /// Another hunt is on the board, or an aid or the review shows something else.
    Changed,
}

/// A hint stays `Asked` until the solver is ready to give it.
enum Hint {
    NotAsked,
    Asked,
    Given(Direction, String),
}

pub struct Session {
    attempt: HuntAttempt,
    /// The latest move or invalid key.
    latest_event: Option<Event>,
    shows_candidates: bool,
    hint: Hint,
    /// `None` for a moment after the board changes, until [`Self::set_solver`] is called.
    solver: Option<Solver>,
    /// The rating of each move, once the hunt is won and the solver is ready.
    ratings: Option<Vec<Rating>>,
    review: Option<Review>,
}

impl Session {
    pub fn new(attempt: HuntAttempt) -> Self {
        Self {
            latest_event: attempt.hunt.moves().last().copied().map(Event::Moved),
            attempt,
            shows_candidates: false,
            hint: Hint::NotAsked,
            solver: None,
            ratings: None,
            review: None,
        }
    }

    pub fn attempt(&self) -> &HuntAttempt {
        &self.attempt
    }

    pub fn hunt(&self) -> &Hunt {
        &self.attempt.hunt
    }

    /// The hunt as the board shows it, which in a review is only its first moves.
    pub fn shown_hunt(&self) -> Hunt {
        self.review.as_ref().map_or_else(|| self.hunt().clone(), Review::hunt_so_far)
    }

    pub fn latest_event(&self) -> Option<Event> {
        self.latest_event
    }

    pub fn shows_candidates(&self) -> bool {
        self.shows_candidates
    }

    /// The best move, and a sentence on why.
    pub fn hint(&self) -> Option<(Direction, &str)> {
        match &self.hint {
            Hint::Given(direction, why) => Some((*direction, why)),
            Hint::NotAsked | Hint::Asked => None,
        }
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The mean moves of perfect play on this board. `None` until [`Self::set_solver`] is called.
    pub fn par(&self) -> Option<f64> {
        self.solver.as_ref().map(|solver| solver.par().mean)
    }

    pub fn breakdown(&self) -> Option<Breakdown> {
        let par = self.par()?;
        let mistakes: f64 = self.ratings.as_ref()?.iter().map(|rating| rating.loss).sum();
        Some(Breakdown { par, mistakes, luck: self.hunt().moves().len() as f64 - par - mistakes })
    }

    /// Returns a text to paste to a friend. It rates each move, but does not give the gold away.
    pub fn result_to_share(&self) -> Option<String> {
        let square = |rating: &Rating| match rating.loss {
            0.0 => '🟩',
            ..1.0 => '🟨',
            _ => '🟥',
        };
        let squares: String = self.ratings.as_ref()?.iter().map(square).collect();
        let which = match self.attempt().daily {
            Some(day) => day.to_string(),
            None => self.hunt().board().to_string(),
        };
        let moves = counted(self.hunt().moves().len(), "move");
        let aids = if self.attempt().is_aided { ", with aids" } else { "" };
        let par = self.par()?;
        Some(format!("Hot Trail, Gold Hunt {which}: {moves} (par {par:.1}){aids}\n{squares}"))
    }

    /// Takes a solver from the caller, as solving a large board is too slow for a frame. A solver
    /// for another board is ignored.
    pub fn set_solver(&mut self, solver: Solver) -> Vec<Event> {
        if solver.board() == self.hunt().board() {
            self.solver = Some(solver);
            self.update_aids();
        }
        vec![Event::Changed]
    }

    pub fn apply(&mut self, command: Command, records: &mut Records) -> Vec<Event> {
        let board = self.hunt().board();
        let is_won = self.hunt().is_won();
        let events = match command {
            Command::Step(direction) if is_won => self.move_in_review(direction),
            Command::Step(direction) => self.step(direction, records),
            Command::InvalidKey if is_won => Vec::new(),
            Command::InvalidKey => {
                self.latest_event = Some(Event::InvalidKey);
                vec![Event::InvalidKey]
            }
            Command::PlayAgain if !is_won => Vec::new(),
            Command::PlayAgain | Command::NewHunt => self.start(HuntAttempt::fresh(board)),
            Command::NewHuntOn(other) => self.start(HuntAttempt::fresh(other)),
            Command::NewHuntOnNextBoard => self.start(HuntAttempt::fresh(board.next_preset())),
            Command::Daily(day) => self.start_daily(day, records),
            Command::ToggleCandidates => {
                self.shows_candidates = !self.shows_candidates;
                vec![Event::Changed]
            }
            Command::Hint if is_won => Vec::new(),
            Command::Hint => {
                self.hint = Hint::Asked;
                records.daily_begun = records.daily_begun.max(self.attempt.daily);
                vec![Event::Changed]
            }
            Command::ToggleReview => self.toggle_review(Review::of_player),
            Command::TogglePerfectPlay => self.toggle_review(Review::of_perfect_play),
            Command::Tick => {
                if let Some(review) = &mut self.review {
                    review.play_next_move();
                }
                vec![Event::Changed]
            }
        };
        self.update_aids();
        events
    }

    fn start(&mut self, attempt: HuntAttempt) -> Vec<Event> {
        let solver = self.solver.take().filter(|solver| solver.board() == attempt.hunt.board());
        *self = Self { solver, shows_candidates: self.shows_candidates, ..Self::new(attempt) };
        vec![Event::Changed]
    }

    fn start_daily(&mut self, day: Day, records: &Records) -> Vec<Event> {
        if self.attempt.daily == Some(day) && !self.hunt().is_won() {
            return Vec::new();
        }
        self.start(HuntAttempt {
            hunt: Hunt::seeded(BoardSize::CLASSIC, day.seed()),
            daily: Some(day),
            // A player who has begun this daily before knows something of where the gold is.
            is_aided: records.daily_begun == Some(day),
        })
    }

    fn step(&mut self, direction: Direction, records: &mut Records) -> Vec<Event> {
        let HuntAttempt { hunt, daily, is_aided } = &mut self.attempt;
        self.latest_event = hunt.step(direction).map(Event::Moved);
        let mut events = Vec::from_iter(self.latest_event);
        records.daily_begun = records.daily_begun.max(*daily);
        if hunt.is_won() {
            let moves = hunt.moves().len();
            events.push(Event::Won(moves));
            records.add_hunt(HuntRecord {
                size: hunt.board(),
                moves: moves as u32,
                aided: *is_aided,
                daily: *daily,
            });
        }
        self.hint = Hint::NotAsked;
        events
    }

    fn move_in_review(&mut self, direction: Direction) -> Vec<Event> {
        let Some(review) = &mut self.review else { return Vec::new() };
        match direction {
            Direction::East | Direction::South => review.move_by(1),
            Direction::West | Direction::North => review.move_by(-1),
        }
        vec![Event::Changed]
    }

    /// Shows the review that `make` returns, or closes it if that kind is already shown.
    fn toggle_review(&mut self, make: fn(&mut Solver, &Hunt) -> Review) -> Vec<Event> {
        let Some(solver) = &mut self.solver else { return Vec::new() };
        if !self.attempt.hunt.is_won() {
            return Vec::new();
        }
        let wanted = make(solver, &self.attempt.hunt);
        self.review = match &self.review {
            Some(shown) if shown.is_perfect_play() == wanted.is_perfect_play() => None,
            _ => Some(wanted),
        };
        vec![Event::Changed]
    }

    /// Works out any ratings or hint that awaited the solver, and notes any use of an aid.
    fn update_aids(&mut self) {
        let HuntAttempt { hunt, is_aided, .. } = &mut self.attempt;
        if let Some(solver) = &mut self.solver {
            if hunt.is_won() && self.ratings.is_none() {
                self.ratings = Some(solver.rate(hunt));
            }
            if let Hint::Asked = self.hint {
                let (direction, why) = solver.hint(hunt);
                self.hint = Hint::Given(direction, why);
                *is_aided = true;
            }
        }
        // Before the first move the candidates tell nothing, so there is time to turn them off.
        if self.shows_candidates && !hunt.moves().is_empty() && !hunt.is_won() {
            *is_aided = true;
        }
    }
}
