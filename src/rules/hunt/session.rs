//! A session of Gold Hunt: the hunt in progress, its aids, and the review after it.

use super::{BoardSize, Hunt, Move, Rating, Review, Solver};
use crate::rules::{
    day::Day,
    grid::Direction,
    records::{HuntRecord, Records},
    seed::Seed,
};

/// A hunt as far as it has been played, and how it will count in the records.
#[derive(Debug, Clone, PartialEq)]
pub struct HuntAttempt {
    pub hunt: Hunt,
    pub daily: Option<Day>,
    pub is_aided: bool,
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
        match saved {
            Some(saved) if saved.hunt.is_won() => Self::fresh(saved.hunt.board()),
            Some(saved) => saved,
            None => Self::fresh(BoardSize::default()),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// A step of the hunter, or in a review, a move forwards or back.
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
    /// Another hunt is on the board.
    Started,
    Moved(Move),
    /// With the number of moves it took.
    Won(usize),
    InvalidKey,
    /// An aid or the review shows something else.
    Changed,
}

/// A hint may be asked for before the solver is ready to give it.
enum Hint {
    NotAsked,
    Asked,
    Given(Direction, String),
}

pub struct Session {
    attempt: HuntAttempt,
    /// What has happened in this hunt, the latest last.
    log: Vec<Event>,
    shows_candidates: bool,
    hint: Hint,
    /// Missing for a moment after the board changes.
    solver: Option<Solver>,
    /// Of each move, once the hunt is won and the solver is there.
    ratings: Option<Vec<Rating>>,
    review: Option<Review>,
}

impl Session {
    pub fn new(attempt: HuntAttempt) -> Self {
        Self {
            log: attempt.hunt.moves().iter().copied().map(Event::Moved).collect(),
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

    pub fn log(&self) -> &[Event] {
        &self.log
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

    pub fn ratings(&self) -> Option<&[Rating]> {
        self.ratings.as_deref()
    }

    /// The mean moves of perfect play on this board. `None` until [`Self::set_solver`] is called.
    pub fn par(&self) -> Option<f64> {
        self.solver.as_ref().map(|solver| solver.par().mean)
    }

    /// Solving a large board takes a moment, so the caller does it. One for another board is dropped.
    pub fn set_solver(&mut self, solver: Solver) -> Vec<Event> {
        if solver.board() == self.hunt().board() {
            self.solver = Some(solver);
            self.update_aids();
        }
        vec![Event::Changed]
    }

    pub fn apply(&mut self, command: Command, records: &mut Records) -> Vec<Event> {
        let (board, is_won) = (self.hunt().board(), self.hunt().is_won());
        let events = match command {
            Command::Step(direction) if is_won => self.move_in_review(direction),
            Command::Step(direction) => self.step(direction, records),
            Command::InvalidKey if is_won => Vec::new(),
            Command::InvalidKey => {
                self.log.push(Event::InvalidKey);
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
                vec![Event::Changed]
            }
            Command::ToggleReview => self.toggle_review(Review::of_player),
            Command::TogglePerfectPlay => self.toggle_review(Review::of_perfect_play),
            Command::Tick => {
                self.review.iter_mut().for_each(Review::play_next_move);
                vec![Event::Changed]
            }
        };
        self.update_aids();
        events
    }

    fn start(&mut self, attempt: HuntAttempt) -> Vec<Event> {
        let solver = self.solver.take().filter(|solver| solver.board() == attempt.hunt.board());
        *self = Self { solver, shows_candidates: self.shows_candidates, ..Self::new(attempt) };
        vec![Event::Started]
    }

    fn start_daily(&mut self, day: Day, records: &Records) -> Vec<Event> {
        if self.attempt.daily == Some(day) && !self.hunt().is_won() {
            return Vec::new();
        }
        self.start(HuntAttempt {
            hunt: Hunt::seeded(BoardSize::CLASSIC, day.seed()),
            daily: Some(day),
            // Whoever has begun it before knows something of where the gold is.
            is_aided: records.daily_begun == Some(day),
        })
    }

    fn step(&mut self, direction: Direction, records: &mut Records) -> Vec<Event> {
        let HuntAttempt { hunt, daily, is_aided } = &mut self.attempt;
        let mut events: Vec<_> = hunt.step(direction).map(Event::Moved).into_iter().collect();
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
        self.log.extend(&events);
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

    fn toggle_review(&mut self, open: fn(&mut Solver, &Hunt) -> Review) -> Vec<Event> {
        let Some(solver) = &mut self.solver else { return Vec::new() };
        if !self.attempt.hunt.is_won() {
            return Vec::new();
        }
        let wanted = open(solver, &self.attempt.hunt);
        self.review = match &self.review {
            Some(shown) if shown.is_perfect_play() == wanted.is_perfect_play() => None,
            _ => Some(wanted),
        };
        vec![Event::Changed]
    }

    /// Answers what was waiting for the solver, and notes whether the player has been helped.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::grid::{Cell, Direction::*};

    /// With the gold two steps east of the start.
    fn session() -> Session {
        let hunt = Hunt::with_gold(BoardSize::CLASSIC, Cell::new(7, 5)).unwrap();
        Session::new(HuntAttempt::new(hunt))
    }

    fn play(session: &mut Session, commands: &[Command]) -> Records {
        let mut records = Records::default();
        for &command in commands {
            session.apply(command, &mut records);
        }
        records
    }

    #[test]
    fn a_hunt_is_aided_only_if_an_aid_told_something() {
        let (east, toggle) = (Command::Step(East), Command::ToggleCandidates);
        for (commands, is_aided) in [
            (&[east, east][..], false),
            (&[toggle, toggle, east, east], false),
            (&[east, toggle, toggle, east], true),
            (&[Command::Hint, east, east], true),
            (&[east, east, toggle, Command::Hint], false),
        ] {
            let mut session = session();
            session.set_solver(Solver::new(BoardSize::CLASSIC));
            let records = play(&mut session, commands);
            let recorded: Vec<_> =
                records.hunts.values().map(|won| (won.moves, won.aided)).collect();
            assert_eq!(recorded, [(2, is_aided)], "{commands:?}");
        }
    }

    #[test]
    fn a_hint_waits_for_the_solver_and_lapses_with_the_next_step() {
        let mut session = session();
        play(&mut session, &[Command::Hint]);
        assert!(session.hint().is_none() && !session.attempt().is_aided);
        session.set_solver(Solver::new(BoardSize::CLASSIC));
        assert!(session.hint().is_some());
        play(&mut session, &[Command::Step(North)]);
        assert!(session.hint().is_none());
    }

    #[test]
    fn the_daily_is_kept_while_under_way_and_aided_when_begun_again() {
        let (mut session, daily) = (session(), Command::Daily("2026-12-25".parse().unwrap()));
        let mut records = play(&mut session, &[daily, Command::Step(North), daily]);
        assert_eq!((session.hunt().moves().len(), session.attempt().is_aided), (1, false));
        session.apply(Command::NewHunt, &mut records);
        session.apply(daily, &mut records);
        assert_eq!((session.hunt().moves().len(), session.attempt().is_aided), (0, true));
    }

    #[test]
    fn a_review_steps_through_the_hunt_without_changing_it() {
        let mut session = session();
        session.set_solver(Solver::new(BoardSize::CLASSIC));
        let (east, west) = (Command::Step(East), Command::Step(West));
        play(&mut session, &[east, east, Command::ToggleReview, east, east, east, west]);
        assert_eq!((session.shown_hunt().moves().len(), session.hunt().moves().len()), (1, 2));
        play(&mut session, &[Command::ToggleReview]);
        assert!(session.shown_hunt().is_won());
    }
}
