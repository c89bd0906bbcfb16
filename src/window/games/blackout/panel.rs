//! The panel beside a heist.

use super::{input::walk, state::BlackoutSession};
use crate::rules::blackout::BlackoutAttempt;
use crate::window::games::walking;
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    add_panel(app, Screen::Blackout, show_panel);
}

fn show_panel(mut panels: Panels, session: Res<BlackoutSession>) {
    panels.docked("Blackout", |ui, controls| {
        let Some(BlackoutAttempt { id, blackout }) = session.attempt() else {
            return;
        };
        let (known, plan) = (blackout.knowledge(), blackout.plan());
        ui.label(widgets::subtitle(&id.title()));
        let share = known.moves_left as f32 / f32::from(plan.clock);
        let colour = if share < 0.25 { palette::ALERT } else { palette::WARM };
        ui.add(
            egui::ProgressBar::new(share).desired_height(10.0).corner_radius(2).fill(colour.into()),
        )
        .on_hover_text("Time until the mouse reaches the cheese");
        let gold = format!("{}/{}", plan.pots - known.pots_left, plan.pots);
        widgets::stats(
            ui,
            &[
                ("Gold", gold),
                ("Moves", blackout.moves().to_string()),
                ("For 3 stars", plan.par.to_string()),
            ],
        );

        if blackout.ending().is_some() {
            // The card has the result, and what to do next.
            return;
        }
        if !session.is_bot_playing() {
            walking::compass(ui, controls, walk);
            let (crumb, pick) = (
                format!("Crumb × {}", known.crumbs),
                if session.is_pick_raised() {
                    "Lower pick".to_owned()
                } else {
                    format!("Pick × {}", known.picks)
                },
            );
            let tools = [
                (plan.crumbs, (crumb.as_str(), BlackoutAction::Crumb)),
                (plan.picks, (pick.as_str(), BlackoutAction::Pick)),
            ];
            let tools: Vec<_> = tools
                .into_iter()
                .filter(|&(given, _)| given > 0)
                .map(|(_, button)| button)
                .collect();
            if !tools.is_empty() {
                controls.buttons(ui, &tools);
            }
        }
        controls.toggle(
            ui,
            session.shows_candidates(),
            "Show where the gold can be",
            BlackoutAction::ShowCandidates,
        );
        controls.buttons(
            ui,
            &[("Start again", BlackoutAction::Retry), ("Watch the bot", BlackoutAction::WatchBot)],
        );
    });
}
