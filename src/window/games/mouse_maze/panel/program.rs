//! The Code tab: the box for a program's command, and its log.

use super::context::MazePanel;
use crate::rules::{
    mouse_maze::{Command, Mode},
    protocol::{LineKind, LogLine},
};
use crate::window::{
    games::mouse_maze::{
        race::program::snapshot::{LATER_LINES_SHOWN, LOG_LINES_SHOWN},
        searches::Searches,
    },
    prelude::*,
};

const EMPTY_LOG: &str = "What it writes to standard error shows here, step by step.";
const MIN_LOG_HEIGHT: f32 = 70.0;
/// For lines that come after the step on show.
const LATER_ALPHA: u8 = 90;

/// A log, as of the step on show.
#[derive(Default)]
struct Shown<'a> {
    so_far: &'a [LogLine],
    later: &'a [LogLine],
    endings: Vec<&'a String>,
    has_failed: bool,
}

impl<'a> MazePanel<'a> {
    pub(super) fn code_tab(&mut self, ui: &mut Ui, controls: &mut Controls) {
        self.program_boxes(ui, controls);
        let is_running =
            self.run.and_then(|it| it.program.as_ref()).is_some_and(|run| !run.is_over())
                || self.searches.is_some_and(Searches::awaits_program);
        let is_search = self.session.mode == Mode::Searches;
        let first = if is_running {
            ("Stop", MazeAction::StopProgram)
        } else {
            ("Run", MazeAction::RunProgram)
        };
        let mut buttons = vec![first];
        if !is_search {
            buttons.push(("Contest", MazeAction::NextContestMaze));
        } else if self.searches.and_then(Searches::verdict).is_some_and(|verdict| !verdict.is_right)
        {
            buttons.push(("First mistake", MazeAction::GoToMistake));
        }
        if is_running && !is_search && self.snapshot.report.uses_mms_moves {
            buttons.insert(1, ("Reset", MazeAction::ResetProgram));
        }
        controls.buttons(ui, &buttons);
        if self.session.program().is_some() {
            self.log(ui);
        } else {
            let (offer, starter) = match is_search {
                true => (
                    "Write a search in any language, and have it judged by the first board's method.",
                    "hot-trail new-search python mine",
                ),
                false => (
                    "Write a mouse in any language, or bring one from the simulator mms.",
                    "hot-trail new-mouse python my-mouse",
                ),
            };
            widgets::note(ui, format!("{offer} For a starter, type this in a terminal:"));
            ui.label(
                RichText::new(starter).font(egui::FontId::monospace(11.0)).color(palette::GOLD),
            );
            widgets::note(
                ui,
                "A typed command can do all that you can. On Linux and macOS, a folder is confined.",
            );
        }
    }

    fn program_boxes(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let mut typed = self.session.typed_program.clone();
        let boxes = [
            (
                if self.session.mode == Mode::Mice { "Mouse" } else { "Search" },
                &mut typed.command,
                "python3 mouse.py, or a folder",
                "A command, or a folder with main.py, Main.java, main.js, C or C++. Enter runs it.",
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
                format!(
                    "With {}, until you change the text.",
                    crate::arguments::LimitArgs::from(typed.limits)
                ),
            );
        }
    }

    fn shown_log(&self) -> Shown<'a> {
        let Some(searches) = self.searches else {
            let snapshot = self.snapshot;
            let endings = snapshot.summary.iter().chain(&snapshot.advice).collect();
            return Shown {
                so_far: &snapshot.log,
                later: &snapshot.later_log,
                endings,
                has_failed: snapshot.has_failed(),
            };
        };
        let Some(verdict) = searches.verdict() else { return Shown::default() };
        let (so_far, later) = verdict
            .log
            .split_at(verdict.log.partition_point(|line| line.step <= searches.tick as u64));
        Shown {
            so_far: &so_far[so_far.len().saturating_sub(LOG_LINES_SHOWN)..],
            later: &later[..later.len().min(LATER_LINES_SHOWN)],
            endings: Vec::from_iter(searches.shown_verdict().map(|verdict| &verdict.summary)),
            has_failed: !verdict.is_right,
        }
    }

    fn log(&mut self, ui: &mut Ui) {
        let height = (ui.clip_rect().bottom() - ui.cursor().top() - 14.0).max(MIN_LOG_HEIGHT);
        let area =
            egui::ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true);
        area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let Shown { so_far, later, endings, has_failed } = self.shown_log();
            if so_far.is_empty() {
                widgets::note(ui, EMPTY_LOG);
            }
            let so_far = so_far.iter().map(|line| (line, u8::MAX));
            for (line, alpha) in so_far.chain(later.iter().map(|line| (line, LATER_ALPHA))) {
                let label = egui::Label::new(log_text(line, alpha))
                    .wrap()
                    .selectable(false)
                    .sense(egui::Sense::CLICK);
                if ui.add(label).on_hover_text(format!("Go to step {}", line.step)).clicked() {
                    self.go_to_tick(line.step);
                }
            }
            let colour = if has_failed { palette::ALERT } else { palette::GOLD };
            for line in endings {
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
