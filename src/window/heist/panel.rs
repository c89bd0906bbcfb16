//! The panel beside a heist.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{Game, report};
use crate::{
    art::{Art, palette},
    rules::heist::Ending,
    store::saves::Attempt,
    window::{
        keys::Action,
        on_foot,
        screen::Screen,
        ui::{Panels, Pass, widgets},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Pass::Screen).run_if(in_state(Screen::Heist)),
    );
}

fn show(mut panels: Panels, game: Res<Game>) {
    panels.docked("Heist", |ui, controls| {
        let Some(Attempt { occasion, heist }) = game.current() else {
            return;
        };
        let (known, plan) = (heist.known(), heist.plan());
        ui.label(widgets::subtitle(&occasion.title()));
        let share = known.moves_left as f32 / f32::from(plan.clock);
        let colour = if share < 0.25 { palette::ALERT } else { palette::WARM };
        ui.add(
            egui::ProgressBar::new(share).desired_height(10.0).corner_radius(2).fill(colour.into()),
        )
        .on_hover_text("Time until the mouse reaches the cheese");
        let gold = format!("{}/{}", plan.pots - known.pots_left, plan.pots);
        widgets::figures(
            ui,
            &[
                ("Gold", gold),
                ("Moves", heist.moves().to_string()),
                ("Three stars", plan.par.to_string()),
            ],
        );

        if let Some(ending) = heist.ending() {
            ui.horizontal(|ui| {
                (0..3).for_each(|star| {
                    _ = ui.add(widgets::icon(
                        ui,
                        Art::Star,
                        usize::from(star >= heist.stars()),
                        80.0,
                        palette::UNTINTED,
                    ))
                })
            });
            let has_won = ending == Ending::Escaped && game.demo.is_none();
            controls.buttons(
                ui,
                &[
                    (if has_won { "Go on" } else { "Try again" }, Action::Confirm),
                    ("Copy result", Action::CopyResult),
                ],
            );
        } else {
            on_foot::compass(ui, controls);
            let (crumb, pick) =
                (format!("Crumb × {}", known.crumbs), format!("Pick × {}", known.picks));
            let tools = [
                (plan.crumbs, (crumb.as_str(), Action::Crumb)),
                (plan.picks, (pick.as_str(), Action::Pick)),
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
        on_foot::messages(ui, game.log.iter().rev().map(|&event| report::said(event)));
        controls.toggle(ui, game.shows_possible, "Where the gold can be", Action::ShowPossible);
        controls.buttons(ui, &[("Start again", Action::Retry), ("Watch the bot", Action::Demo)]);
    });
}
