//! A session of Heist, which takes commands and answers with events. It holds the open room, the
//! attempts at the others, and the *shelf* of rooms that the player has made or been sent. A
//! room's *best line* is a shortest series of turns that wins, and its *par* is that line's length.

mod hints;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::{
    Ending, NamedRoom, RoomAttempt, RoomId, RoomName, RoomNumber, Shelf, ShelfId, Solution,
    SolverReply, SolverRequest, Turn, TurnResult, Win,
};
use crate::rules::{
    day::Day,
    grid::{Cell, Direction},
    records::Records,
};

pub use hints::Hint;

#[derive(Debug, Clone)]
pub enum Command {
    Open(RoomId),
    /// Puts these rooms on the shelf, and opens the first.
    OpenOwn(Vec<NamedRoom>),
    /// Opens the editor's room for a trial.
    TryDraft(NamedRoom),
    Shelve(NamedRoom),
    Rename(ShelfId, RoomName),
    Unshelve(ShelfId),
    /// Puts back the room that was last taken off the shelf.
    Reshelve,
    /// Starts to show the open room's best line, one turn at each `Tick`.
    Demonstrate,
    Tick,
    Play(Turn),
    WalkTo(Cell),
    Undo,
    Redo,
    Restart,
    Hint,
    /// The reply to [`Session::solver_request`].
    Reply(SolverReply),
}

#[derive(Debug, Clone, PartialEq)]
pub enum SessionEvent {
    Opened,
    Played(TurnResult),
    Bumped(Cell, Direction),
    WentBack,
    Changed,
    /// The room is now on the shelf, or was there already.
    Shelved(ShelfId),
    ShelvedSeveral(usize),
    Renamed,
    Unshelved(RoomName),
}

#[derive(Debug, Clone)]
pub struct Session {
    id: RoomId,
    attempt: RoomAttempt,
    /// Every other room that has been opened, as it was left.
    others: BTreeMap<RoomId, RoomAttempt>,
    shelf: Shelf,
    /// The rooms taken off the shelf in this session, the latest last.
    unshelved: Vec<(ShelfId, NamedRoom)>,
    draft_name: RoomName,
    has_seen_idea: bool,
    /// The open room's solution, once the solver has replied.
    solution: Option<Solution>,
    /// The best line as far as it has been shown. It is drawn in place of the player's attempt.
    demonstration: Option<RoomAttempt>,
    pub hint: Option<Hint>,
    /// The direction of the step that was just refused.
    pub bump: Option<Direction>,
    /// How many steps have been refused, so that the view can tell one bump from the next.
    pub bump_count: usize,
}

impl Session {
    pub fn new(
        mut attempts: BTreeMap<RoomId, RoomAttempt>,
        last_open: Option<RoomId>,
        shelf: Shelf,
    ) -> Self {
        // A room that has been redrawn since the save starts afresh.
        attempts.retain(|id, attempt| id.puzzle().is_none_or(|puzzle| puzzle.room == attempt.room));
        let id = last_open.filter(|id| attempts.contains_key(id));
        let id = id.unwrap_or(RoomId::Campaign(RoomNumber::FIRST));
        let first_room = || RoomAttempt::new(RoomNumber::FIRST.puzzle().room.clone());
        Self {
            id,
            attempt: attempts.remove(&id).unwrap_or_else(first_room),
            others: attempts,
            shelf,
            unshelved: Vec::new(),
            draft_name: RoomName::default(),
            has_seen_idea: false,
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

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn can_reshelve(&self) -> bool {
        !self.unshelved.is_empty()
    }

    /// `None` for a room that has left the shelf, or a draft that has not been tried.
    pub fn named_room(&self, id: RoomId) -> Option<NamedRoom> {
        let (name, room) = match id {
            RoomId::Shelved(id) => return self.shelf.get(id).cloned(),
            RoomId::Draft => (self.draft_name.clone(), &self.attempt_in(id)?.room),
            RoomId::Campaign(_) => (RoomName::fitting(&id.puzzle()?.name), &id.puzzle()?.room),
            RoomId::Daily(_) => (RoomName::fitting(&id.title()?), &id.puzzle()?.room),
        };
        Some(NamedRoom { name, room: room.clone() })
    }

    /// The title is empty for a room that [`Self::named_room`] does not find.
    pub fn title_of(&self, id: RoomId) -> String {
        id.title().or_else(|| Some(self.named_room(id)?.name.to_string())).unwrap_or_default()
    }

    /// Returns the attempt that is on the board: the demonstration, or else the player's.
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
        self.id.puzzle().map(|puzzle| puzzle.par).or(self.solution().and_then(Solution::par))
    }

    /// Par is a clue, so it is hidden until the first win, except in the player's own draft.
    pub fn hides_par(&self, records: &Records) -> bool {
        self.id != RoomId::Draft && records.stars_in_room(self.id) == 0
    }

    pub fn win(&self) -> Option<Win> {
        let is_won = self.attempt.ending() == Some(Ending::Escaped) && !self.is_demonstrating();
        is_won.then(|| Win {
            without_hints: !self.attempt.was_hinted,
            turns_over_par: self.par().map(|par| self.attempt.turn_count().saturating_sub(par)),
        })
    }

    /// The day whose room has just been won.
    pub fn won_day(&self) -> Option<Day> {
        let RoomId::Daily(day) = self.id else { return None };
        self.win().is_some().then_some(day)
    }

    /// Returns the work that the session needs from the solver. A hint comes before the room's par.
    pub fn solver_request(&self) -> Option<SolverRequest> {
        let needs_line = self.id.puzzle().is_none() || self.is_demonstrating();
        if self.hint == Some(Hint::Thinking) {
            Some(SolverRequest::Judge(self.attempt.clone()))
        } else if needs_line && self.solution.is_none() {
            Some(SolverRequest::Solve(self.attempt.room.clone()))
        } else {
            None
        }
    }

    pub fn apply(
        &mut self,
        command: Command,
        records: &mut Records,
        today: Day,
    ) -> Vec<SessionEvent> {
        let events = match command {
            Command::Open(id) => {
                if id == RoomId::Daily(today) {
                    records.daily_room_begun = Some(today);
                }
                self.open(id)
            }
            Command::OpenOwn(rooms) => self.open_own(rooms),
            Command::TryDraft(draft) => self.try_draft(draft),
            Command::Shelve(room) => vec![SessionEvent::Shelved(self.shelf.add_or_rename(room))],
            Command::Rename(id, name) => {
                self.shelf.rename(id, name);
                vec![SessionEvent::Renamed]
            }
            Command::Unshelve(id) => self.unshelve(id),
            Command::Reshelve => self.reshelve(),
            Command::Demonstrate => self.demonstrate(),
            Command::Tick => self.tick(),
            Command::Reply(SolverReply::Solved(room, solution)) => {
                if room == self.attempt.room {
                    self.solution = Some(solution);
                }
                vec![SessionEvent::Changed]
            }
            Command::Reply(SolverReply::Judged(verdict)) => self.take_verdict(verdict),
            // Only the editor asks for a review.
            Command::Reply(SolverReply::Reviewed(..)) => Vec::new(),
            // During a demonstration, each of the commands below ends it and does nothing else.
            _ if self.is_demonstrating() => {
                self.demonstration = None;
                vec![SessionEvent::Opened]
            }
            Command::Play(turn) => self.play(&[turn]),
            Command::WalkTo(cell) => self.play(&self.attempt.turns_towards(cell)),
            Command::Undo => self.undo(),
            Command::Restart if self.win().is_some() => self.open(self.id),
            Command::Restart => {
                self.clear_hint_and_bump();
                let went_back = self.attempt.turn_count() > 0;
                self.attempt.restart();
                vec![if went_back { SessionEvent::WentBack } else { SessionEvent::Changed }]
            }
            Command::Redo => {
                self.clear_hint_and_bump();
                vec![self.attempt.redo().map_or(SessionEvent::Changed, SessionEvent::Played)]
            }
            Command::Hint => self.give_hint(),
        };
        // `Changed` counts too, as the solver may find par only after the room is won.
        let may_win = |event: &_| matches!(event, SessionEvent::Played(_) | SessionEvent::Changed);
        if events.iter().any(may_win) {
            self.record_win(records, today);
        }
        events
    }

    fn open_own(&mut self, rooms: Vec<NamedRoom>) -> Vec<SessionEvent> {
        let ids = self.shelf.add_all(rooms);
        let Some(&first) = ids.first() else { return Vec::new() };
        let mut events = self.open(RoomId::Shelved(first));
        if ids.len() > 1 {
            events.push(SessionEvent::ShelvedSeveral(ids.len()));
        }
        events
    }

    fn unshelve(&mut self, id: ShelfId) -> Vec<SessionEvent> {
        let Some(room) = self.shelf.remove(id) else { return Vec::new() };
        self.unshelved.push((id, room.clone()));
        vec![SessionEvent::Unshelved(room.name)]
    }

    fn reshelve(&mut self) -> Vec<SessionEvent> {
        let Some((id, room)) = self.unshelved.pop() else { return Vec::new() };
        self.shelf.restore(id, room);
        vec![SessionEvent::Shelved(id)]
    }

    fn record_win(&self, records: &mut Records, today: Day) {
        let Some(win) = self.win() else { return };
        match self.id {
            RoomId::Draft => return,
            RoomId::Daily(day) if day == today || Some(day) == records.daily_room_begun => {
                records.daily_rooms.insert(day);
            }
            _ => {}
        }
        records.add_room_stars(self.id, win.stars());
    }

    /// Opens a room as it was left. A won room starts afresh, and a lost one restarts with its
    /// turns ready to redo.
    fn open(&mut self, id: RoomId) -> Vec<SessionEvent> {
        if id != self.id {
            let fresh = self.named_room(id).map(|named| RoomAttempt::new(named.room));
            let Some(attempt) = self.others.remove(&id).or(fresh) else { return Vec::new() };
            self.others.insert(self.id, std::mem::replace(&mut self.attempt, attempt));
            self.id = id;
            self.solution = None;
            self.has_seen_idea = false;
        }
        match self.attempt.ending() {
            Some(Ending::Escaped) => self.attempt = RoomAttempt::new(self.attempt.room.clone()),
            Some(Ending::TooLate) => self.attempt.restart(),
            None => {}
        }
        self.demonstration = None;
        self.clear_hint_and_bump();
        vec![SessionEvent::Opened]
    }

    fn clear_hint_and_bump(&mut self) {
        self.hint = None;
        self.bump = None;
    }

    /// A draft is always tried from its start.
    fn try_draft(&mut self, NamedRoom { name, room }: NamedRoom) -> Vec<SessionEvent> {
        self.draft_name = name;
        if self.id == RoomId::Draft {
            self.attempt = RoomAttempt::new(room);
            self.solution = None;
            self.has_seen_idea = false;
        } else {
            self.others.insert(RoomId::Draft, RoomAttempt::new(room));
        }
        self.open(RoomId::Draft)
    }

    fn demonstrate(&mut self) -> Vec<SessionEvent> {
        self.attempt.was_hinted = true;
        self.demonstration = Some(RoomAttempt::new(self.attempt.room.clone()));
        vec![SessionEvent::Opened]
    }

    /// The turn that a demonstration plays next.
    pub fn next_to_demonstrate(&self) -> Option<Turn> {
        self.solution()?.line()?.get(self.demonstration.as_ref()?.turn_count()).copied()
    }

    fn tick(&mut self) -> Vec<SessionEvent> {
        let Some(turn) = self.next_to_demonstrate() else { return Vec::new() };
        let result = self.demonstration.as_mut().and_then(|attempt| attempt.play(turn));
        Vec::from_iter(result.map(SessionEvent::Played))
    }

    /// Plays `turns` until one is refused or the game ends.
    fn play(&mut self, turns: &[Turn]) -> Vec<SessionEvent> {
        let mut events = Vec::new();
        for &turn in turns {
            if self.attempt.ending().is_some() {
                break;
            }
            if let Some(result) = self.attempt.play(turn) {
                self.clear_hint_and_bump();
                events.push(SessionEvent::Played(result));
            } else if let Turn::Step(direction) = turn {
                self.bump = Some(direction);
                self.bump_count += 1;
                events.push(SessionEvent::Bumped(self.attempt.position().player, direction));
                break;
            }
        }
        events
    }

    fn undo(&mut self) -> Vec<SessionEvent> {
        if !self.attempt.undo_turn_or_restart() {
            return Vec::new();
        }
        self.bump = None;
        self.hint = self.hint.and_then(Hint::after_undo);
        vec![SessionEvent::WentBack]
    }
}
