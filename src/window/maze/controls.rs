//! What each action does to the lab and the run.

use bevy::prelude::*;

use super::{Lab, Stage, Step, stage::Workshop};
use crate::{
    rules::{
        maze::{Density, Layout, MazeSize, Recipe},
        mouse::{BrainKind, Delay},
        seed::Seed,
    },
    window::keys::{Act, Action},
};

/// The delays that the keys step through, in milliseconds.
const DELAYS: [i64; 12] = [0, 5, 10, 25, 50, 100, 150, 250, 500, 1000, 2500, 5000];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, adjust_lab.in_set(Step::Control))
        .add_systems(Update, direct_run.in_set(Step::Direct));
}

fn next_of<T: Copy + PartialEq>(all: &[T], current: T) -> T {
    all.iter().copied().skip_while(|&each| each != current).nth(1).unwrap_or(all[0])
}

fn scaled(size: MazeSize, factor: f32) -> MazeSize {
    // Odd sides suit the corridor layouts.
    let side = |side: u16| {
        ((f32::from(side) * factor) as u16 | 1)
            .clamp(*MazeSize::SIDES.start(), *MazeSize::SIDES.end())
    };
    MazeSize::new(side(size.get().width), side(size.get().height)).unwrap_or(size)
}

pub fn adjust_lab(
    mut acts: MessageReader<Act>,
    mut lab: ResMut<Lab>,
    mut workshop: ResMut<Workshop>,
) {
    for act in acts.read() {
        let (recipe, millis) = (lab.recipe, i64::from(lab.delay.millis()));
        let density = |change: i64| Density::clamped(i64::from(recipe.density.percent()) + change);
        match act.action {
            Action::NewMaze => {
                lab.generate(Recipe { seed: Seed::fresh(), ..recipe });
                lab.is_paused = false;
            }
            Action::NextSeed => {
                lab.generate(Recipe { seed: Seed(recipe.seed.0.wrapping_add(1)), ..recipe })
            }
            Action::Thinner => lab.generate(Recipe { density: density(-1), ..recipe }),
            Action::Denser => lab.generate(Recipe { density: density(1), ..recipe }),
            Action::Larger => lab.generate(Recipe { size: scaled(recipe.size, 1.5), ..recipe }),
            Action::Smaller => lab.generate(Recipe { size: scaled(recipe.size, 0.68), ..recipe }),
            Action::NextLayout => {
                lab.generate(Recipe { layout: next_of(Layout::ALL, recipe.layout), ..recipe })
            }
            Action::Faster => {
                lab.delay =
                    Delay::clamped(DELAYS.into_iter().rfind(|&each| each < millis).unwrap_or(0))
            }
            Action::Slower => {
                lab.delay =
                    Delay::clamped(DELAYS.into_iter().find(|&each| each > millis).unwrap_or(millis))
            }
            Action::NextBrain if lab.brains.len() > 1 => lab.brains.rotate_left(1),
            Action::NextBrain => lab.brains[0] = next_of(BrainKind::ALL, lab.brains[0]),
            Action::Race if lab.brains.len() > 1 => lab.brains.truncate(1),
            Action::Race => {
                let first = lab.brains[0];
                lab.brains.extend(BrainKind::ALL.iter().filter(|&&brain| brain != first));
            }
            Action::Join => lab.with_player ^= true,
            Action::RunAgain => (workshop.run_again, lab.is_paused) = (true, false),
            Action::ShowKnown => lab.shown.known ^= true,
            Action::ShowMind => lab.shown.mind ^= true,
            Action::ShowHeat => lab.shown.heat ^= true,
            Action::ShowShortest => lab.shown.shortest ^= true,
            Action::Edit => lab.is_editing ^= true,
            Action::Follow => lab.follows_mouse ^= true,
            _ => {}
        }
    }
}

fn direct_run(
    mut acts: MessageReader<Act>,
    mut lab: ResMut<Lab>,
    mut stage: If<ResMut<Stage>>,
    mut workshop: ResMut<Workshop>,
) {
    for act in acts.read() {
        let tick =
            stage.heading_for.filter(|&tick| tick != u64::MAX).unwrap_or(stage.race().tick());
        match act.action {
            Action::PlayPause if stage.race().mice_have_stopped() => {
                (workshop.run_again, lab.is_paused) = (true, false)
            }
            Action::PlayPause if stage.heading_for.is_some() => {
                (stage.heading_for, lab.is_paused) = (None, true)
            }
            Action::PlayPause => lab.is_paused ^= true,
            Action::StepOn => (stage.heading_for, lab.is_paused) = (Some(tick + 1), true),
            Action::StepBack => {
                let earliest = *stage.timeline.span().start();
                (stage.heading_for, lab.is_paused) =
                    (Some(tick.saturating_sub(1).max(earliest)), true);
            }
            Action::SkipToEnd => stage.heading_for = Some(u64::MAX),
            Action::Nudge(direction) if lab.with_player && !lab.is_editing => {
                let stage = &mut **stage;
                stage.touch_walkers();
                lab.is_paused &= !stage.timeline.steer(&stage.maze, direction);
                stage.touch_walkers();
            }
            _ => {}
        }
    }
}
