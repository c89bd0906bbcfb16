//! The Code tab: the box for a program's command, and its log.

use super::context::MazePanel;
use crate::rules::{
    mouse_maze::Command,
    program::{LineKind, LogLine},
};
use crate::window::prelude::*;

const EMPTY_LOG: &str =
    "What it writes to standard error shows here, step by step. Programs are not sandboxed.";
const MIN_LOG_HEIGHT: f32 = 70.0;
/// For lines that come after the step on show.
const LATER_ALPHA: u8 = 90;

impl MazePanel<'_> {
    pub(super) fn code_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        self.program_boxes(ui, controls);
        let is_running =
            self.run.and_then(|it| it.program.as_ref()).is_some_and(|run| !run.is_over());
        let first = if is_running {
            ("Stop", MazeAction::StopProgram)
        } else {
            ("Run", MazeAction::RunProgram)
        };
        let mut buttons = vec![first, ("Contest", MazeAction::NextContestMaze)];
        if is_running && self.snapshot.report.uses_mms_moves {
            buttons.insert(1, ("Reset", MazeAction::ResetProgram));
        }
        controls.buttons(ui, &buttons);
        if self.session.lineup.program().is_some() {
            self.log(ui);
        } else {
            widgets::note(
                ui,
                "Write a mouse in any language, or bring one from the simulator mms. For a starter, type this in a terminal:",
            );
            ui.label(
                RichText::new("hot-trail new-mouse python my-mouse")
                    .font(egui::FontId::monospace(11.0))
                    .color(palette::GOLD),
            );
            widgets::note(
                ui,
                "Programs are not sandboxed: they can do all that you can. Run only what you trust.",
            );
        }
    }

    fn program_boxes(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let mut typed = self.session.typed_program.clone();
        let boxes = [
            (
                "Mouse",
                &mut typed.command,
                "python3 mouse.py, or a folder",
                "A command, or a folder with main.py, Main.java, main.js, C or C++. Enter runs it. It is not sandboxed.",
            ),
            (
                "Run in",
                &mut typed.dir,
                "the current folder",
                "The folder that the command is run in",
            ),
        ];
        for (name, text, hint, tip) in boxes {
            widgets::labelled_row(ui, name, |ui| {
                let edit = egui::TextEdit::singleline(text)
                    .char_limit(1000)
                    .hint_text(RichText::new(hint).small());
                let response = ui.add(edit.desired_width(f32::INFINITY)).on_hover_text(tip);
                if std::mem::take(&mut self.state.focuses_program) {
                    response.request_focus();
                }
                if response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
                    controls.chosen.push(MazeAction::RunProgram.into());
                }
                response
            });
        }
        if typed != self.session.typed_program {
            self.send(Command::TypeProgram { command: typed.command, dir: typed.dir });
        } else if typed.limits != Default::default() {
            widgets::note(
                ui,
                format!("With{}, until you change the text.", typed.limits.arguments()),
            );
        }
    }

    fn log(&mut self, ui: &mut Ui) {
        let height = (ui.clip_rect().bottom() - ui.cursor().top() - 14.0).max(MIN_LOG_HEIGHT);
        let area =
            egui::ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true);
        area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let snapshot = self.snapshot;
            if snapshot.log.is_empty() {
                widgets::note(ui, EMPTY_LOG);
            }
            let so_far = snapshot.log.iter().map(|line| (line, u8::MAX));
            for (line, alpha) in
                so_far.chain(snapshot.later_log.iter().map(|line| (line, LATER_ALPHA)))
            {
                let label = egui::Label::new(log_text(line, alpha))
                    .wrap()
                    .selectable(false)
                    .sense(egui::Sense::CLICK);
                if ui.add(label).on_hover_text(format!("Go to step {}", line.step)).clicked() {
                    self.go_to_tick(line.step);
                }
            }
            let colour = if snapshot.has_failed() { palette::ALERT } else { palette::GOLD };
            for line in snapshot.summary.iter().chain(&snapshot.advice) {
                ui.add_space(6.0);
                ui.add(egui::Label::new(RichText::new(line).small().color(colour)).wrap());
            }
        });
    }
}

fn log_text(LogLine { step, kind, text, .. }: &LogLine, alpha: u8) -> egui::text::LayoutJob {
    let (prefix, colour) = match kind {
        LineKind::StandardError => ("", palette::TEXT),
        LineKind::Ignored => ("ignored: ", palette::WARM),
        LineKind::Crash => ("crash: ", palette::ALERT),
    };
    let format = |colour: palette::Colour| {
        egui::TextFormat::simple(
            egui::FontId::monospace(11.0),
            colour.with_alpha(colour.alpha().min(alpha)).into(),
        )
    };
    let mut job = egui::text::LayoutJob::default();
    job.wrap.break_anywhere = true;
    job.append(&format!("{step:>3} "), 0.0, format(palette::QUIET_TEXT.with_alpha(170)));
    job.append(&format!("{prefix}{}", text.replace(char::is_control, "?")), 0.0, format(colour));
    job
}
