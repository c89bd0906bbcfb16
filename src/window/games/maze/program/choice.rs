//! Which program the player has asked for, and its part in the race.

use crate::programs::{Limits, Program};

/// It is never saved, so nothing runs that was not asked for since the game was started.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ProgramChoice {
    asked: Option<Program>,
    pub limits: Limits,
    role: Role,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Absent,
    /// In place of the brains.
    Alone,
    /// Against the brains.
    Racing,
}

impl ProgramChoice {
    /// Only for a launch option, or the Run button.
    pub fn ask_for(&mut self, program: Program) {
        self.asked = Some(program);
        if self.role == Role::Absent {
            self.role = Role::Alone;
        }
    }

    pub fn forget(&mut self) {
        self.asked = None;
        self.role = Role::Absent;
    }

    pub fn was_asked_for(&self) -> bool {
        self.asked.is_some()
    }

    pub fn role(&self) -> Role {
        self.role
    }

    /// It does nothing until a program has been asked for.
    pub fn set_role(&mut self, role: Role) {
        if self.was_asked_for() {
            self.role = role;
        }
    }

    /// The program, if it is in the race.
    pub fn entered(&self) -> Option<&Program> {
        if self.role == Role::Absent { None } else { self.asked.as_ref() }
    }
}
