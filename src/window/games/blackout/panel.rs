//! The panel beside a game.

use BlackoutAction::{Crumb, Pick, Retry, ShowCandidates, Walk, WatchBot};

use super::state::BlackoutSession;
use crate::rules::blackout::{Blackout, BlackoutAttempt};
use crate::window::games::walking;
use crate::window::prelude::*;

/// The time bar turns to the colour of alert once less than this share is left.
const LOW_TIME: f32 = 0.25;

pub fn plugin(app: &mut App) {
    add_panel(app, Screen::Blackout, show_panel);
}

fn show_panel(mut panels: Panels, session: Res<BlackoutSession>) {
    panels.docked("Blackout", |ui, controls| {
        let Some(BlackoutAttempt { id, blackout }) = session.attempt() else { return };
        ui.label(widgets::subtitle(&id.title()));
        progress(ui, blackout);
        if blackout.ending().is_some() {
            // The card has the result, and what to do next.
            return;
        }
        if !session.is_bot_playing() {
            walking::compass(ui, controls, |direction| Walk(direction).into());
            tools(ui, controls, blackout, session.is_pickaxe_raised());
        }
        let label = "Show where the gold can be";
        controls.toggle(ui, session.shows_candidates(), label, ShowCandidates);
        controls.buttons(ui, &[("Start again", Retry), ("Watch the bot", WatchBot)]);
    });
}

fn progress(ui: &mut Ui, blackout: &Blackout) {
    let (known, plan) = (blackout.knowledge(), blackout.plan());
    let share = known.moves_left as f32 / f32::from(plan.clock);
    let colour = if share < LOW_TIME { palette::ALERT } else { palette::WARM };
    let bar = egui::ProgressBar::new(share).desired_height(10.0).corner_radius(2);
    ui.add(bar.fill(colour.into())).on_hover_text("Time until the mouse reaches the cheese");
    let stats = [
        ("Gold", format!("{}/{}", plan.pots - known.pots_left, plan.pots)),
        ("Moves", blackout.moves().to_string()),
        ("For 3 stars", plan.par.to_string()),
    ];
    widgets::stats(ui, &stats);
}

/// A button for each tool that this game began with.
fn tools(ui: &mut Ui, controls: &mut Controls, blackout: &Blackout, is_pickaxe_raised: bool) {
    let crumb = format!("Crumb × {}", blackout.knowledge().crumbs);
    let pickaxe = format!("Pick × {}", blackout.knowledge().pickaxes);
    let mut buttons = Vec::new();
    if blackout.plan().crumbs > 0 {
        buttons.push((crumb.as_str(), Crumb));
    }
    if blackout.plan().pickaxes > 0 {
        buttons.push((if is_pickaxe_raised { "Lower pick" } else { &pickaxe }, Pick));
    }
    if !buttons.is_empty() {
        controls.buttons(ui, &buttons);
    }
}
