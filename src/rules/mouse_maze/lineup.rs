//! Who runs in the maze: built-in mice (the *brains*), a user's program, and the player.

use serde::{Deserialize, Serialize};

use crate::rules::{
    mouse::{BrainKind, Racer},
    parse::{distinct, next_of},
    protocol::Limits,
};

/// A user's program as it is typed in the panel. Nothing runs until the player asks.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedProgram {
    pub command: String,
    pub dir: String,
    /// Only a command line sets these limits, and editing the program's text resets them.
    #[serde(skip)]
    pub limits: Limits,
}

/// How a user's program takes part.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The program takes no part, but can be entered again.
    Out,
    /// The program runs in place of the brains.
    Alone,
    /// The program races the brains.
    Racing,
}

/// A program that the player has asked to run. It is never saved, so that none runs unless it
/// was asked for since the game was started.
#[derive(Debug, Clone, PartialEq)]
struct AskedProgram {
    typed: TypedProgram,
    role: Role,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Lineup {
    /// There is always at least one brain. The first is the one whose plan and knowledge are drawn.
    brains: Vec<BrainKind>,
    program: Option<AskedProgram>,
    pub with_player: bool,
}

impl Lineup {
    /// With no brains given, the default one runs.
    pub fn new(brains: &[BrainKind]) -> Self {
        let brains = if brains.is_empty() { vec![BrainKind::default()] } else { distinct(brains) };
        Self { brains, program: None, with_player: false }
    }

    /// The chosen brains, even while a program runs in their place.
    pub fn brains(&self) -> &[BrainKind] {
        &self.brains
    }

    pub fn racing_brains(&self) -> &[BrainKind] {
        if self.role() == Role::Alone { &[] } else { &self.brains }
    }

    /// The program, if it takes part.
    pub fn program(&self) -> Option<&TypedProgram> {
        self.program.as_ref().filter(|asked| asked.role != Role::Out).map(|asked| &asked.typed)
    }

    pub fn was_program_asked_for(&self) -> bool {
        self.program.is_some()
    }

    /// Everyone who takes part: the program, the brains, and then the player.
    pub fn racers(&self) -> impl Iterator<Item = Racer> {
        let brains = self.racing_brains().iter().copied().map(Racer::Mouse);
        let program = self.program().map(|_| Racer::Program);
        program.into_iter().chain(brains).chain(self.with_player.then_some(Racer::Player))
    }

    pub fn first_racer(&self) -> Racer {
        // A program or a brain always takes part, so the fallback is never used.
        self.racers().next().unwrap_or(Racer::Player)
    }

    pub fn is_race(&self) -> bool {
        self.racers().count() > 1
    }

    pub fn has_rival_mice(&self) -> bool {
        self.racers().filter(|&racer| racer != Racer::Player).count() > 1
    }

    fn role(&self) -> Role {
        self.program.as_ref().map_or(Role::Out, |asked| asked.role)
    }

    /// Does nothing until a program has been asked for.
    fn set_role(&mut self, role: Role) {
        if let Some(asked) = &mut self.program {
            asked.role = role;
        }
    }

    /// Enters the program. If the previous program was racing, this one races whatever `role` is.
    pub(super) fn ask_for_program(&mut self, typed: TypedProgram, role: Role) {
        let role = if self.role() == Role::Racing { Role::Racing } else { role };
        self.program = Some(AskedProgram { typed, role });
    }

    pub(super) fn withdraw_program(&mut self) {
        self.set_role(Role::Out);
    }

    /// Makes `brain` the first brain, and withdraws any program.
    pub(super) fn set_brain(&mut self, brain: BrainKind) {
        self.withdraw_program();
        match self.brains.iter().position(|&entered| entered == brain) {
            Some(index) => self.brains.swap(0, index),
            None => self.brains[0] = brain,
        }
    }

    /// Replaces a lone program or brain with the next brain. In a race, puts the next brain first.
    pub(super) fn next_brain(&mut self) {
        match self.brains[..] {
            _ if self.role() == Role::Alone => self.withdraw_program(),
            [only] => self.brains = vec![next_of(BrainKind::ALL, &only)],
            _ => self.brains.rotate_left(1),
        }
    }

    /// Switches between the first mouse alone and a race of all the brains.
    pub(super) fn toggle_race(&mut self) {
        let was_race = self.has_rival_mice();
        if self.program().is_some() {
            self.set_role(if was_race { Role::Alone } else { Role::Racing });
        }
        if was_race {
            self.brains.truncate(1);
        } else {
            self.brains.extend(BrainKind::ALL);
            self.brains = distinct(&self.brains);
        }
    }

    /// Enters or withdraws a racer. The last mouse cannot be withdrawn.
    pub(super) fn toggle(&mut self, racer: Racer) {
        match (racer, self.role()) {
            (Racer::Player, _) => self.with_player = !self.with_player,
            (Racer::Program, Role::Out) => self.set_role(Role::Racing),
            (Racer::Program, _) => self.withdraw_program(),
            (Racer::Mouse(brain), Role::Alone) => {
                self.brains = vec![brain];
                self.set_role(Role::Racing);
            }
            (Racer::Mouse(brain), _) if !self.brains.contains(&brain) => self.brains.push(brain),
            (Racer::Mouse(brain), _) if self.brains.len() > 1 => {
                self.brains.retain(|&entered| entered != brain);
            }
            (Racer::Mouse(_), Role::Racing) => self.set_role(Role::Alone),
            (Racer::Mouse(_), Role::Out) => {}
        }
    }
}
