//! The searches' controls: a row for each board, and diagonals.

use strum::VariantArray;

use super::context::MazePanel;
use crate::rules::search::{Heuristic, Method, Moves, Strategy, Weight};
use crate::window::games::mouse_maze::prelude::*;

impl MazePanel<'_> {
    pub(super) fn boards(&mut self, ui: &mut Ui, controls: &mut Controls) {
        use MazeAction::{AddBoard, Diagonals, HideNumbers, Race};
        let (strategies, moves) = (self.session.strategies(), self.session.moves);
        for (board, &strategy) in strategies.iter().enumerate() {
            ui.horizontal(|ui| {
                if let Some(chosen) = strategy_row(ui, board, strategy, moves) {
                    self.send(Command::SetBoard(board, chosen));
                }
                let close = egui::Button::new("×").frame(false);
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if strategies.len() > 1
                        && ui.add(close).on_hover_text("Take this board away").clicked()
                    {
                        self.send(Command::RemoveBoard(board));
                    }
                });
            });
        }
        match self.session.show {
            Show::Practice(_) => {
                let is_on = self.session.hides_numbers;
                controls.toggle(ui, is_on, "Harder: hide the numbers", HideNumbers);
            }
            Show::Judging(_) => {
                let button = egui::Button::new("Take your program away");
                if widgets::button(ui, widgets::share_of_row(ui, 1), button).clicked() {
                    self.send(Command::ShowSearches);
                }
            }
            _ if self.session.has_max_boards() => {
                controls.buttons(ui, &[("Back to one search", Race)])
            }
            _ => controls.buttons(ui, &[("Add a board", AddBoard), ("Compare four", Race)]),
        }
        controls.toggle(ui, moves == Moves::Diagonal, "Diagonal steps", Diagonals);
    }
}

/// Controls for a method, its heuristic and its weight. Returns the strategy when it is changed.
fn strategy_row(ui: &mut Ui, id: usize, strategy: Strategy, moves: Moves) -> Option<Strategy> {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 4.0;
    let method = strategy.method();
    let tip = |method: Method| method.profile().summary;
    let mut chosen =
        widgets::list(ui, ("method", id), 84.0, method, Method::ALL, tip).map(Strategy::from);
    if method.takes_heuristic() {
        let current = strategy.heuristic(moves);
        let (all, tip) = (Heuristic::VARIANTS, Heuristic::summary);
        let heuristic = widgets::list(ui, ("heuristic", id), 104.0, current, all, tip);
        chosen = chosen.or(heuristic.and_then(|heuristic| strategy.with_heuristic(heuristic)));
    }
    if method == Method::AStar {
        let mut weight = strategy.weight().get();
        ui.spacing_mut().interact_size.x = 44.0;
        let number = egui::DragValue::new(&mut weight).range(0.0..=Weight::MAX).speed(0.1);
        let number =
            number.prefix("h×").min_decimals(0).max_decimals(3).update_while_editing(false);
        if ui.add(number).on_hover_text("The weight of h. Drag, or click to type.").changed() {
            let to_three_decimals = (weight * 1000.0).round() / 1000.0;
            chosen = strategy.with_weight(to_three_decimals);
        }
    }
    chosen
}
