//! The order in which a session gives its hints, and which of them cost a star.

use super::{Session, SessionEvent};
use crate::rules::heist::{Turn, Verdict};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The first hint, which is free. [`Session::idea`] gives its text.
    Idea,
    /// The solver has been asked for a verdict.
    Thinking,
    Verdict(Verdict),
    Move(Turn),
}

impl Hint {
    /// After an undo, a verdict that asked for undos asks for one fewer. Any other hint ends.
    pub(super) fn after_undo(self) -> Option<Self> {
        let Self::Verdict(Verdict::Winnable { undo, to_win, next }) = self else { return None };
        Some(Self::Verdict(Verdict::Winnable { undo: undo.checked_sub(1)?, to_win, next }))
    }
}

impl Session {
    /// The first hint, once it has been asked for.
    pub fn idea(&self) -> Option<String> {
        if self.has_seen_idea { self.room_idea() } else { None }
    }

    pub fn is_next_hint_free(&self) -> bool {
        self.attempt.was_hinted || self.is_idea_next()
    }

    fn is_idea_next(&self) -> bool {
        !self.has_seen_idea && self.room_idea().is_some()
    }

    fn room_idea(&self) -> Option<String> {
        match self.id.puzzle() {
            Some(puzzle) => Some(puzzle.idea.clone()),
            None => Some(self.attempt.room.describe_best_line(self.solution()?.line()?)),
        }
    }

    /// Moves on to the next hint: the idea, then the solver's verdict, and then one move.
    pub(super) fn give_hint(&mut self) -> Vec<SessionEvent> {
        self.bump = None;
        match self.hint {
            _ if self.win().is_some() => {}
            None if self.is_idea_next() => {
                self.has_seen_idea = true;
                self.hint = Some(Hint::Idea);
            }
            None | Some(Hint::Idea) => self.hint = Some(Hint::Thinking),
            Some(Hint::Verdict(Verdict::Winnable { undo, next, .. })) => {
                self.hint = Some(Hint::Move(next));
                if self.attempt.undo(undo) {
                    return vec![SessionEvent::WentBack];
                }
            }
            Some(_) => {}
        }
        vec![SessionEvent::Changed]
    }

    pub(super) fn take_verdict(&mut self, verdict: Verdict) -> Vec<SessionEvent> {
        if self.hint != Some(Hint::Thinking) {
            return Vec::new();
        }
        self.attempt.was_hinted = true;
        // A verdict that all is well would not be worth a star, so the next move is given at once.
        self.hint = Some(match verdict {
            Verdict::Winnable { undo: 0, next, .. } => Hint::Move(next),
            _ => Hint::Verdict(verdict),
        });
        vec![SessionEvent::Changed]
    }
}
