//! The settings that a key or a tick turns on and off, and who is in the race.

use super::{program::Role, state::MazeConfig};
use crate::rules::{mouse::BrainKind, search::Method, typed::distinct};

#[derive(Debug, Clone, Copy)]
pub enum Toggle {
    KnownOverlay,
    PlanOverlay,
    HeatOverlay,
    ShortestOverlay,
    Race,
    BrainInRace(BrainKind),
    PlayerInRace,
    ProgramInRace,
    Searching,
    Method(Method),
    Learning,
    Editing,
}

impl MazeConfig {
    pub(super) fn toggle(&mut self, toggle: Toggle) {
        let flip = |flag: &mut bool| *flag = !*flag;
        match toggle {
            Toggle::KnownOverlay => flip(&mut self.shown.known),
            Toggle::PlanOverlay => flip(&mut self.shown.plan),
            Toggle::HeatOverlay => flip(&mut self.shown.heat),
            Toggle::ShortestOverlay => flip(&mut self.shown.shortest),
            Toggle::PlayerInRace => {
                self.with_player = !self.with_player || self.is_searching();
                self.methods.clear();
            }
            Toggle::Searching if self.is_searching() => {
                self.methods.clear();
                self.is_paused = false;
            }
            Toggle::Searching => self.show(Vec::new(), vec![Method::BreadthFirst, Method::AStar]),
            Toggle::Method(method) if !self.methods.contains(&method) => self.methods.push(method),
            Toggle::Method(method) => {
                if self.methods.len() > 1 {
                    self.methods.retain(|&shown| shown != method);
                }
            }
            Toggle::Race if self.methods == Method::ALL => self.methods.truncate(1),
            Toggle::Race if self.is_searching() => self.methods = Method::ALL.to_vec(),
            Toggle::Learning => flip(&mut self.keeps_learning),
            Toggle::Editing => flip(&mut self.is_editing),
            Toggle::Race => self.toggle_race(),
            Toggle::BrainInRace(brain) => self.toggle_brain(brain),
            Toggle::ProgramInRace if self.program.entered().is_some() => {
                self.program.set_role(Role::Absent)
            }
            Toggle::ProgramInRace => self.program.set_role(Role::Racing),
        }
    }

    fn toggle_race(&mut self) {
        let was_race = self.has_rival_mice();
        if self.program.entered().is_some() {
            self.program.set_role(if was_race { Role::Alone } else { Role::Racing });
        }
        if was_race {
            self.brains.truncate(1);
            self.with_player = false;
        } else {
            let defaults = BrainKind::ALL.iter().filter(|brain| brain.profile().races_by_default);
            self.brains.extend(defaults);
            self.brains = distinct(&self.brains);
        }
    }

    /// The last mouse in a race stays in it.
    fn toggle_brain(&mut self, brain: BrainKind) {
        if self.program.role() == Role::Alone {
            self.brains = vec![brain];
            self.program.set_role(Role::Racing);
        } else if !self.brains.contains(&brain) {
            self.brains.push(brain);
        } else if self.brains.len() > 1 {
            self.brains.retain(|&entered| entered != brain);
        } else if self.program.role() == Role::Racing {
            self.program.set_role(Role::Alone);
        }
    }
}
