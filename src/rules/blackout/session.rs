//! A session of Blackout, which takes commands and answers with events. The board shows the
//! player's game or the bot's demonstration. The player's unfinished game is *set aside* while
//! another is shown, so that a look at the bot or at another level does not lose it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Act, Blackout, BlackoutId, Custom, Ending, Event, Plan, Turn, winning_turns};
use crate::rules::{
    mouse::Delay,
    records::{Records, stars_as_text},
};

const DEFAULT_DELAY_MS: i64 = 600;

/// What the player has chosen for the games to come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub custom: Custom,
    pub real_time: bool,
    /// The mouse's pause between steps in real time.
    pub delay: Delay,
}

impl Default for Choices {
    fn default() -> Self {
        let delay = Delay::clamped(DEFAULT_DELAY_MS);
        Self { custom: Custom::default(), real_time: false, delay }
    }
}

/// A game as far as it has been played, with its id.
#[derive(Clone, PartialEq)]
pub struct BlackoutAttempt {
    pub id: BlackoutId,
    pub blackout: Blackout,
}

impl BlackoutAttempt {
    fn is_under_way(&self) -> bool {
        self.blackout.ending().is_none() && !self.blackout.turns().is_empty()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Starts this game from its beginning.
    Begin(BlackoutId),
    /// Lets the bot show a win of this game.
    Demonstrate(BlackoutId),
    /// Carries on with this game if it is the unfinished one, and otherwise starts it.
    ResumeOrBegin(BlackoutId),
    Act(Act),
    /// Shows or hides the cells where the gold can still be.
    ToggleCandidates,
    Retry,
    WatchBot,
    /// After a game or a demonstration, starts the next game if this one was won, and otherwise
    /// returns to this one.
    Continue,
    /// Time has passed for the bot's next turn, or for the mouse's next step in real time.
    Tick,
    /// The player has gone to the level map.
    Leave,
    Choose(Choices),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SessionEvent {
    /// The game is too slow to make within a frame. The caller runs [`Request::prepare`], and gives
    /// the result to [`Session::finish_preparing`].
    NeedsPreparing(Request),
    /// Another game is on the board.
    Started,
    Played(Event),
    /// Something changed that has no message: the mouse stepped, or a tool or an aid was switched.
    Changed,
    /// No game that the bot can reliably win was found for these choices.
    NoFairPlan,
    /// There is no game to go on to, as the last level or the daily game was won.
    NoNextGame,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Player {
    Human,
    Bot,
}

/// A game that has been asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Request {
    id: BlackoutId,
    player: Player,
    is_real_time: bool,
    /// The plan of a game that is being retried, which spares a second search for it.
    known_plan: Option<Plan>,
}

/// A game that is ready to be played.
pub struct Prepared(State);

impl Request {
    pub fn prepare(self) -> Option<Prepared> {
        let plan = self.known_plan.or_else(|| self.id.plan())?;
        let blackout = Blackout::new(plan, self.is_real_time)?;
        let attempt = BlackoutAttempt { id: self.id, blackout };
        Some(Prepared(match self.player {
            Player::Human => State::playing(attempt),
            Player::Bot => {
                State::Watching { script: winning_turns(&attempt.blackout).into(), attempt }
            }
        }))
    }

    /// Whether preparing has to run the bot, either to find its win or to find a fair plan.
    fn is_slow(self) -> bool {
        let has_plan = self.known_plan.is_some() || matches!(self.id, BlackoutId::Level(_));
        self.player == Player::Bot || !has_plan
    }
}

#[derive(Default)]
enum State {
    /// Nothing is on the board, either before a game is chosen or while it is prepared.
    #[default]
    Idle,
    Playing {
        attempt: BlackoutAttempt,
        /// Whether the next direction swings the pickaxe instead of taking a step.
        is_pickaxe_raised: bool,
    },
    /// The bot is showing a win.
    Watching { attempt: BlackoutAttempt, script: VecDeque<Turn> },
}

impl State {
    fn playing(attempt: BlackoutAttempt) -> Self {
        Self::Playing { attempt, is_pickaxe_raised: false }
    }
}

#[derive(Default)]
pub struct Session {
    state: State,
    /// The player's unfinished game, kept until they make a move in another.
    set_aside: Option<BlackoutAttempt>,
    latest_event: Option<Event>,
    shows_candidates: bool,
    choices: Choices,
}

impl Session {
    pub fn new(saved: Option<BlackoutAttempt>, choices: Choices) -> Self {
        let mut session = Self { choices, ..Self::default() };
        session.enter(saved.map_or(State::Idle, State::playing));
        session
    }

    /// The game on the board, whoever plays it.
    pub fn attempt(&self) -> Option<&BlackoutAttempt> {
        match &self.state {
            State::Idle => None,
            State::Playing { attempt, .. } | State::Watching { attempt, .. } => Some(attempt),
        }
    }

    pub fn blackout(&self) -> Option<&Blackout> {
        self.attempt().map(|attempt| &attempt.blackout)
    }

    /// Returns the player's own game, never the bot's. This is the game to save.
    pub fn players_attempt(&self) -> Option<&BlackoutAttempt> {
        let on_board = if self.is_bot_playing() { None } else { self.attempt() };
        self.set_aside.as_ref().or(on_board)
    }

    /// The game that the player could carry on with.
    pub fn unfinished(&self) -> Option<BlackoutId> {
        let attempt = self.players_attempt()?;
        attempt.blackout.ending().is_none().then_some(attempt.id)
    }

    /// Whether the player has an attempt of their own at the game that the bot is showing.
    pub fn will_resume(&self) -> bool {
        self.set_aside.as_ref().map(|kept| kept.id) == self.attempt().map(|shown| shown.id)
    }

    pub fn choices(&self) -> Choices {
        self.choices
    }

    /// A line to paste to a friend, once the player's own game has ended.
    pub fn result_to_share(&self, records: &Records) -> Option<String> {
        let State::Playing { attempt, .. } = &self.state else { return None };
        let BlackoutAttempt { id, blackout } = attempt;
        let (moves, par) = (blackout.moves(), blackout.plan().par);
        let result = match blackout.ending()? {
            Ending::Escaped => format!("escaped in {moves} moves (par {par})"),
            Ending::TooLate => "too late".to_owned(),
        };
        let aid = if records.has_watched(*id) { ", after watching the bot" } else { "" };
        let stars = stars_as_text(blackout.stars());
        Some(format!("Hot Trail, {}: {result}{aid} {stars}", id.title()))
    }

    pub fn latest_event(&self) -> Option<Event> {
        self.latest_event
    }

    pub fn shows_candidates(&self) -> bool {
        self.shows_candidates
    }

    pub fn is_bot_playing(&self) -> bool {
        matches!(self.state, State::Watching { .. })
    }

    pub fn is_pickaxe_raised(&self) -> bool {
        matches!(self.state, State::Playing { is_pickaxe_raised: true, .. })
    }

    /// Whether [`Command::Tick`] is wanted. Real time starts with the player's first move.
    pub fn is_ticking(&self) -> bool {
        match &self.state {
            State::Idle => false,
            State::Playing { attempt, .. } => {
                attempt.blackout.is_real_time() && attempt.is_under_way()
            }
            State::Watching { attempt, .. } => attempt.blackout.ending().is_none(),
        }
    }

    pub fn apply(&mut self, command: Command, records: &mut Records) -> Vec<SessionEvent> {
        let current = self.attempt().map(|attempt| attempt.id);
        match (command, current) {
            (Command::Begin(id), _) | (Command::Retry, Some(id)) => self.request(id, Player::Human),
            (Command::ResumeOrBegin(id), _) => self.resume_or_begin(id),
            (Command::Demonstrate(id), _) | (Command::WatchBot, Some(id)) => {
                records.note_watched(id);
                self.request(id, Player::Bot)
            }
            (Command::Continue, Some(id)) => self.go_on_from(id),
            (Command::Retry | Command::WatchBot | Command::Continue, None) => Vec::new(),
            (Command::Leave, _) => self.restore_own_game(),
            (Command::Choose(choices), _) => {
                self.choices = choices;
                vec![SessionEvent::Changed]
            }
            (Command::ToggleCandidates, _) => {
                self.shows_candidates = !self.shows_candidates;
                vec![SessionEvent::Changed]
            }
            (Command::Tick, _) => self.tick(),
            (Command::Act(act), _) => self.play(act, records),
        }
    }

    pub fn finish_preparing(&mut self, prepared: Option<Prepared>) -> Vec<SessionEvent> {
        let Some(Prepared(state)) = prepared else {
            self.restore_own_game();
            return vec![SessionEvent::NoFairPlan];
        };
        // Starting the unfinished game afresh gives up the earlier attempt at it.
        if let State::Playing { attempt, .. } = &state {
            self.set_aside.take_if(|kept| kept.id == attempt.id);
        }
        self.enter(state)
    }

    fn enter(&mut self, state: State) -> Vec<SessionEvent> {
        self.state = state;
        let last_step = self.blackout().and_then(|blackout| blackout.steps().last());
        self.latest_event = last_step.copied().map(Event::Moved);
        vec![SessionEvent::Started]
    }

    /// Sets aside any game under way, and starts `id`. The caller must prepare a slow game.
    fn request(&mut self, id: BlackoutId, player: Player) -> Vec<SessionEvent> {
        let retried = self.attempt().filter(|attempt| attempt.id == id);
        let request = Request {
            id,
            player,
            is_real_time: self.choices.real_time && player == Player::Human,
            known_plan: retried.map(|attempt| attempt.blackout.plan()),
        };
        if let State::Playing { attempt, .. } = std::mem::take(&mut self.state)
            && attempt.is_under_way()
        {
            self.set_aside = Some(attempt);
        }
        if request.is_slow() {
            self.enter(State::Idle);
            vec![SessionEvent::NeedsPreparing(request)]
        } else {
            self.finish_preparing(request.prepare())
        }
    }

    fn resume_or_begin(&mut self, id: BlackoutId) -> Vec<SessionEvent> {
        match self.players_attempt() {
            Some(attempt) if attempt.id == id && attempt.is_under_way() => self.restore_own_game(),
            _ => self.request(id, Player::Human),
        }
    }

    fn go_on_from(&mut self, id: BlackoutId) -> Vec<SessionEvent> {
        let State::Playing { attempt, .. } = &self.state else { return self.resume_or_begin(id) };
        match (attempt.blackout.ending(), id.next_after_win()) {
            (None, _) => Vec::new(),
            (Some(Ending::TooLate), _) => self.resume_or_begin(id),
            (Some(Ending::Escaped), Some(next)) => self.request(next, Player::Human),
            (Some(Ending::Escaped), None) => vec![SessionEvent::NoNextGame],
        }
    }

    /// Puts the player's own game back in place of a demonstration or a game not yet begun.
    fn restore_own_game(&mut self) -> Vec<SessionEvent> {
        match (self.set_aside.take(), &self.state) {
            (Some(attempt), _) => self.enter(State::playing(attempt)),
            (None, State::Playing { .. }) => Vec::new(),
            (None, _) => self.enter(State::Idle),
        }
    }

    fn tick(&mut self) -> Vec<SessionEvent> {
        let events = match &mut self.state {
            State::Idle => return Vec::new(),
            State::Playing { attempt, .. } => attempt.blackout.play(Turn::Tick),
            State::Watching { attempt, script } => {
                script.pop_front().map_or_else(Vec::new, |turn| attempt.blackout.play(turn))
            }
        };
        self.report(events)
    }

    /// Carries out the player's act, unless the bot is playing, and records any stars.
    fn play(&mut self, act: Act, records: &mut Records) -> Vec<SessionEvent> {
        let State::Playing { attempt, is_pickaxe_raised } = &mut self.state else {
            return Vec::new();
        };
        if attempt.blackout.ending().is_some() {
            return Vec::new();
        }
        let events = act.play(&mut attempt.blackout, is_pickaxe_raised);
        if !attempt.blackout.turns().is_empty() {
            self.set_aside = None;
        }
        if attempt.blackout.ending() == Some(Ending::Escaped)
            && records.earns_stars(attempt.id)
            && let Some(key) = attempt.id.record_key()
        {
            records.add_stars(key, attempt.blackout.stars());
        }
        self.report(events)
    }

    fn report(&mut self, events: Vec<Event>) -> Vec<SessionEvent> {
        if events.is_empty() {
            return vec![SessionEvent::Changed];
        }
        self.latest_event = events.last().copied();
        events.into_iter().map(SessionEvent::Played).collect()
    }
}
