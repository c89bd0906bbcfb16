//! The Code tab: the box for a program's command, and its log.

use super::context::MazePanel;
use crate::rules::protocol::{LineKind, LogLine};
use crate::window::games::mouse_maze::{
    prelude::*,
    race::program::snapshot::{LATER_LINES_SHOWN, LOG_LINES_SHOWN},
    searches::Searches,
};

const EMPTY_LOG: &str = "Whatever your program writes to standard error appears here.";
const COMMAND_TIP: &str =
    "A command, or a folder with main.py, Main.java, main.js, C or C++. Enter runs it.";
const CODE_FONT: egui::FontId = egui::FontId::monospace(11.0);
const MIN_LOG_HEIGHT: f32 = 70.0;
/// Log lines that come after the step on show are faded to this.
const LATER_ALPHA: u8 = 90;

/// A log, as of the step on show.
#[derive(Default)]
struct ShownLog<'a> {
    so_far: &'a [LogLine],
    later: &'a [LogLine],
    /// How the program ended, and any advice, which are shown under the log.
    remarks: Vec<&'a String>,
    has_failed: bool,
}

impl<'a> MazePanel<'a> {
    pub(super) fn code_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        self.program_boxes(ui, controls);
        controls.buttons(ui, &self.program_buttons());
        if self.session.program().is_some() {
            self.log(ui);
        } else {
            offer_starter(ui, self.session.mode());
        }
    }

    fn program_buttons(&self) -> Vec<(&'static str, MazeAction)> {
        use MazeAction::{GoToMistake, NextContestMaze, ResetProgram, RunProgram, StopProgram};
        let mouse_program = self.run.and_then(|run| run.program.as_ref());
        let is_running = mouse_program.is_some_and(|program| !program.is_over())
            || self.searches.is_some_and(Searches::awaits_program);
        let mut buttons =
            vec![if is_running { ("Stop", StopProgram) } else { ("Run", RunProgram) }];
        if self.session.mode() == Mode::Mice {
            if is_running && self.snapshot.report.uses_mms_moves {
                buttons.push(("Reset", ResetProgram));
            }
            buttons.push(("Contest", NextContestMaze));
        } else if self.searches.is_some_and(Searches::has_mistake) {
            buttons.push(("First mistake", GoToMistake));
        }
        buttons
    }

    fn program_boxes(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let mut typed = self.session.typed_program.clone();
        let kind = if self.session.mode() == Mode::Mice { "Mouse" } else { "Search" };
        let folder_tip = "The folder that the command is run in";
        let boxes = [
            (kind, &mut typed.command, "python3 mouse.py, or a folder", COMMAND_TIP),
            ("Run in", &mut typed.dir, "the current folder", folder_tip),
        ];
        for (name, text, hint, tip) in boxes {
            widgets::labelled_row(ui, name, |ui| {
                let edit = egui::TextEdit::singleline(text)
                    .char_limit(1000)
                    .hint_text(RichText::new(hint).small());
                let response = ui.add(edit.desired_width(f32::INFINITY)).on_hover_text(tip);
                // The first box takes the request, so the command gets the focus.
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
            let limits = crate::arguments::LimitArgs::from(typed.limits);
            widgets::note(ui, format!("With {limits}, until you change the text."));
        }
    }

    /// The log of the program's search if searches are on show, and otherwise of its mouse.
    fn shown_log(&self) -> ShownLog<'a> {
        let Some(searches) = self.searches else {
            let snapshot = self.snapshot;
            let remarks = snapshot.summary.iter().chain(&snapshot.advice).collect();
            return ShownLog {
                so_far: &snapshot.log,
                later: &snapshot.later_log,
                remarks,
                has_failed: snapshot.has_failed(),
            };
        };
        let Some(verdict) = searches.verdict() else { return ShownLog::default() };
        let (so_far, later) = verdict.log_around(searches.tick);
        ShownLog {
            so_far: &so_far[so_far.len().saturating_sub(LOG_LINES_SHOWN)..],
            later: &later[..later.len().min(LATER_LINES_SHOWN)],
            remarks: Vec::from_iter(searches.shown_verdict().map(|verdict| &verdict.summary)),
            has_failed: !verdict.is_right,
        }
    }

    fn log(&mut self, ui: &mut Ui) {
        let height = (ui.clip_rect().bottom() - ui.cursor().top() - 14.0).max(MIN_LOG_HEIGHT);
        let area =
            egui::ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true);
        area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let ShownLog { so_far, later, remarks, has_failed } = self.shown_log();
            if so_far.is_empty() {
                widgets::note(ui, EMPTY_LOG);
            }
            let so_far = so_far.iter().map(|line| (line, u8::MAX));
            for (line, alpha) in so_far.chain(later.iter().map(|line| (line, LATER_ALPHA))) {
                let label = egui::Label::new(log_text(line, alpha)).wrap().selectable(false);
                let label = label.sense(egui::Sense::CLICK);
                if ui.add(label).on_hover_text(format!("Go to step {}", line.step)).clicked() {
                    self.go_to_tick(line.step);
                }
            }
            let colour = if has_failed { palette::ALERT } else { palette::GOLD };
            for line in remarks {
                ui.add_space(6.0);
                ui.add(egui::Label::new(RichText::new(line).small().color(colour)).wrap());
            }
        });
    }
}

/// Tells a user who has no program yet how to make one.
fn offer_starter(ui: &mut Ui, mode: Mode) {
    let (offer, starter) = match mode {
        Mode::Mice => (
            "Write a mouse in any language, or bring one from the simulator mms.",
            "hot-trail new-mouse python my-mouse",
        ),
        Mode::Searches => (
            "Write a search in any language. It is checked against the first board's search.",
            "hot-trail new-search python mine",
        ),
    };
    widgets::note(ui, format!("{offer} For a starter, type this in a terminal:"));
    ui.label(RichText::new(starter).font(CODE_FONT).color(palette::GOLD));
    let warning = "A command can use all your files. A folder's program cannot, except on Windows.";
    widgets::note(ui, warning);
}

fn log_text(LogLine { step, kind, text, .. }: &LogLine, alpha: u8) -> egui::text::LayoutJob {
    let (prefix, colour) = match kind {
        LineKind::StandardError => ("", palette::TEXT),
        LineKind::Ignored => ("ignored: ", palette::WARM),
        LineKind::Crash => ("crash: ", palette::ALERT),
    };
    let format = |colour: Colour| {
        egui::TextFormat::simple(CODE_FONT, colour.with_alpha(colour.alpha().min(alpha)).into())
    };
    let mut job = egui::text::LayoutJob::default();
    job.wrap.break_anywhere = true;
    job.append(&format!("{step:>3} "), 0.0, format(palette::QUIET_TEXT.with_alpha(170)));
    job.append(&format!("{prefix}{}", text.replace(char::is_control, "?")), 0.0, format(colour));
    job
}
