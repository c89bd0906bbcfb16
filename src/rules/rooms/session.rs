//! A sitting with the rooms: which is open, what was left in the others, hints and stars.

use std::collections::BTreeMap;

use super::{Advice, Ending, Room, RoomAttempt, RoomId, RoomNumber, Solution, Turn, TurnResult};
use crate::rules::{
    grid::{Cell, Direction},
    records::Records,
};

#[derive(Debug, Clone)]
pub enum Command {
    Open(RoomId),
    OpenOwn(Room),
    /// Has the open room's best line played, a turn at each `Tick`.
    Demonstrate,
    Tick,
    Play(Turn),
    WalkTo(Cell),
    Undo,
    Redo,
    Restart,
    Hint,
    /// The answer to [`SessionEvent::NeedsSolving`].
    Solved(Room, Solution),
    /// The answer to [`SessionEvent::NeedsAdvice`].
    Advised(Advice),
}

#[derive(Debug, Clone, PartialEq)]
pub enum SessionEvent {
    Opened,
    Played(TurnResult),
    Bumped(Cell, Direction),
    WentBack,
    Changed,
    NeedsSolving(Room),
    NeedsAdvice(RoomAttempt),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Thinking,
    Verdict(Advice),
    Move(Turn),
}

/// What a win is worth: a star for itself, and one for each of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Win {
    pub without_hints: bool,
    pub at_par: bool,
}

impl Win {
    pub fn stars(self) -> u8 {
        1 + u8::from(self.without_hints) + u8::from(self.at_par)
    }
}

#[derive(Debug, Clone)]
pub struct Session {
    id: RoomId,
    attempt: RoomAttempt,
    /// Every other room that has been opened, as it was left.
    others: BTreeMap<RoomId, RoomAttempt>,
    /// The open room's, if it was asked for and has come.
    solution: Option<Solution>,
    /// While there is one, it is shown in place of the player's attempt.
    demonstration: Option<RoomAttempt>,
    pub hint: Option<Hint>,
    /// The direction of the step that was just refused.
    pub bump: Option<Direction>,
    /// How many steps have been refused.
    pub bump_count: usize,
}

impl Session {
    pub fn new(mut attempts: BTreeMap<RoomId, RoomAttempt>, last_open: Option<RoomId>) -> Self {
        // A room that has been redrawn since the save starts afresh.
        attempts.retain(|id, attempt| {
            id.number().is_none_or(|number| number.puzzle().room == attempt.room)
        });
        let last = last_open.and_then(|id| attempts.remove_entry(&id));
        let (id, attempt) = last.unwrap_or_else(|| {
            let id = RoomId::Campaign(RoomNumber::FIRST);
            let fresh = || RoomAttempt::new(RoomNumber::FIRST.puzzle().room.clone());
            (id, attempts.remove(&id).unwrap_or_else(fresh))
        });
        Self {
            id,
            attempt,
            others: attempts,
            solution: None,
            demonstration: None,
            hint: None,
            bump: None,
            bump_count: 0,
        }
    }

    pub fn id(&self) -> RoomId {
        self.id
    }

    /// What is on the board.
    pub fn shown(&self) -> &RoomAttempt {
        self.demonstration.as_ref().unwrap_or(&self.attempt)
    }

    pub fn attempts(&self) -> impl Iterator<Item = (RoomId, &RoomAttempt)> {
        self.others.iter().map(|(&id, attempt)| (id, attempt)).chain([(self.id, &self.attempt)])
    }

    pub fn attempt_in(&self, id: RoomId) -> Option<&RoomAttempt> {
        if id == self.id { Some(&self.attempt) } else { self.others.get(&id) }
    }

    pub fn is_under_way(&self, id: RoomId) -> bool {
        self.attempt_in(id).is_some_and(|attempt| {
            attempt.turn_count() > 0 && attempt.ending() != Some(Ending::Escaped)
        })
    }

    pub fn is_demonstrating(&self) -> bool {
        self.demonstration.is_some()
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    pub fn par(&self) -> Option<usize> {
        self.id
            .number()
            .map(|number| number.puzzle().par)
            .or(self.solution().and_then(Solution::par))
    }

    pub fn win(&self) -> Option<Win> {
        let is_won = self.attempt.ending() == Some(Ending::Escaped) && !self.is_demonstrating();
        is_won.then(|| Win {
            without_hints: !self.attempt.was_hinted,
            at_par: self.par() == Some(self.attempt.turn_count()),
        })
    }

    pub fn apply(&mut self, command: Command, records: &mut Records) -> Vec<SessionEvent> {
        let events = match command {
            Command::Open(id) => self.open(id),
            Command::OpenOwn(room) => self.open_own(room),
            Command::Demonstrate => self.demonstrate(),
            Command::Tick => self.tick(),
            Command::Solved(room, solution) => {
                if room == self.attempt.room {
                    self.solution = Some(solution);
                }
                vec![SessionEvent::Changed]
            }
            Command::Advised(advice) => self.take_advice(advice),
            _ if self.demonstration.take().is_some() => vec![SessionEvent::Opened],
            Command::Play(turn) => self.play(&[turn]),
            Command::WalkTo(cell) => self.play(&self.attempt.turns_towards(cell)),
            Command::Undo => self.go_back(1),
            Command::Restart if self.win().is_some() => self.open(self.id),
            Command::Restart => self.go_back(usize::MAX),
            Command::Redo => {
                self.clear_remarks();
                vec![self.attempt.redo().map_or(SessionEvent::Changed, SessionEvent::Played)]
            }
            Command::Hint => self.give_hint(),
        };
        if let (Some(number), Some(win)) = (self.id.number(), self.win()) {
            records.add_room_stars(number, win.stars());
        }
        events
    }

    /// A room is found as it was left, unless it had ended. A lost line can still be redone.
    fn open(&mut self, id: RoomId) -> Vec<SessionEvent> {
        if id != self.id {
            let fresh = || Some(RoomAttempt::new(id.number()?.puzzle().room.clone()));
            let Some(attempt) = self.others.remove(&id).or_else(fresh) else { return Vec::new() };
            self.others.insert(self.id, std::mem::replace(&mut self.attempt, attempt));
            self.id = id;
        }
        match self.attempt.ending() {
            Some(Ending::Escaped) => self.attempt = RoomAttempt::new(self.attempt.room.clone()),
            Some(Ending::TooLate) => {
                self.attempt.restart();
            }
            None => {}
        }
        self.solution = None;
        self.demonstration = None;
        self.clear_remarks();
        let needs_par =
            (id == RoomId::Own).then(|| SessionEvent::NeedsSolving(self.attempt.room.clone()));
        [SessionEvent::Opened].into_iter().chain(needs_par).collect()
    }

    fn clear_remarks(&mut self) {
        self.hint = None;
        self.bump = None;
    }

    fn open_own(&mut self, room: Room) -> Vec<SessionEvent> {
        if self.attempt_in(RoomId::Own).is_none_or(|attempt| attempt.room != room) {
            match self.id {
                RoomId::Own => self.attempt = RoomAttempt::new(room),
                RoomId::Campaign(_) => {
                    self.others.insert(RoomId::Own, RoomAttempt::new(room));
                }
            }
        }
        self.open(RoomId::Own)
    }

    fn demonstrate(&mut self) -> Vec<SessionEvent> {
        self.attempt.was_hinted = true;
        self.demonstration = Some(RoomAttempt::new(self.attempt.room.clone()));
        vec![SessionEvent::Opened, SessionEvent::NeedsSolving(self.attempt.room.clone())]
    }

    /// The turn that a demonstration plays next.
    pub fn next_to_demonstrate(&self) -> Option<Turn> {
        self.solution()?.line()?.get(self.demonstration.as_ref()?.turn_count()).copied()
    }

    fn tick(&mut self) -> Vec<SessionEvent> {
        let next = self.next_to_demonstrate().zip(self.demonstration.as_mut());
        next.and_then(|(turn, shown)| shown.play(turn))
            .map(SessionEvent::Played)
            .into_iter()
            .collect()
    }

    /// It stops at the first turn that is refused.
    fn play(&mut self, turns: &[Turn]) -> Vec<SessionEvent> {
        let mut events = Vec::new();
        for &turn in turns {
            if self.attempt.ending().is_some() {
                break;
            }
            match (self.attempt.play(turn), turn) {
                (Some(result), _) => {
                    self.clear_remarks();
                    events.push(SessionEvent::Played(result));
                }
                (None, Turn::Step(direction)) => {
                    self.bump = Some(direction);
                    self.bump_count += 1;
                    events.push(SessionEvent::Bumped(self.attempt.position().player, direction));
                    break;
                }
                (None, Turn::Wait) => break,
            }
        }
        events
    }

    fn go_back(&mut self, turns: usize) -> Vec<SessionEvent> {
        if !self.attempt.undo(turns) {
            return Vec::new();
        }
        self.bump = None;
        // A verdict counts down as the player goes back, until they are past what it knows of.
        self.hint = match self.hint {
            Some(Hint::Verdict(Advice::Winnable { undo, turns: needed, next }))
                if undo >= turns =>
            {
                Some(Hint::Verdict(Advice::Winnable { undo: undo - turns, turns: needed, next }))
            }
            _ => None,
        };
        vec![SessionEvent::WentBack]
    }

    fn give_hint(&mut self) -> Vec<SessionEvent> {
        self.bump = None;
        match self.hint {
            None if self.win().is_none() => {
                self.hint = Some(Hint::Thinking);
                vec![SessionEvent::NeedsAdvice(self.attempt.clone())]
            }
            Some(Hint::Verdict(Advice::Winnable { undo, next, .. })) => {
                let mut events = self.go_back(undo);
                self.hint = Some(Hint::Move(next));
                events.push(SessionEvent::Changed);
                events
            }
            _ => Vec::new(),
        }
    }

    fn take_advice(&mut self, advice: Advice) -> Vec<SessionEvent> {
        if self.hint != Some(Hint::Thinking) {
            return Vec::new();
        }
        self.attempt.was_hinted = true;
        self.hint = Some(Hint::Verdict(advice));
        vec![SessionEvent::Changed]
    }
}
