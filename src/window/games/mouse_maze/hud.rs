//! What the lines above and below the maze say in either mode.

use bevy::ecs::system::SystemParam;

use super::{main_actions::main_actions, prelude::*};
use crate::rules::maze::{Brush, Density};
use crate::window::{input::StepKeysWin, ui::Callout};

#[derive(SystemParam)]
pub struct MazeHud<'w> {
    hud: ResMut<'w, Hud>,
    pub session: Res<'w, MazeSession>,
    pub playback: Res<'w, Playback>,
    pub boards: Res<'w, Boards>,
    pub areas: Res<'w, ScreenAreas>,
    step_keys_win: Res<'w, StepKeysWin>,
}

/// What is known of a maze once it has been built and solved.
#[derive(Clone, Copy)]
pub struct Measures {
    pub density: Density,
    /// The steps of a shortest way, if there is a way.
    pub shortest: Option<usize>,
    pub blocking_wall: Option<Cell>,
}

impl MazeHud<'_> {
    /// Shows a mode's `report`, with the lesson, the brush and the keys added to it.
    pub fn show(&mut self, mut report: Hud, measures: Option<Measures>) {
        if let Some(lesson) = self.session.lesson()
            && !self.session.is_practice()
        {
            report.counter = lesson.name.clone();
            report.detail = lesson.watch_for.clone();
        }
        if let Some(wall) = measures.and_then(|measures| measures.blocking_wall)
            && let Some(cell) = self.boards.terrain_cell(0, wall)
        {
            let text = "This wall blocks the door".to_owned();
            report.callouts.push(Callout { cell, text, cited: None });
        }
        if let (Tool::Draw, Some(measures)) = (self.session.tool(), measures) {
            report.detail = describe_drawing(self.session.brush(), measures);
        }
        report.keys.extend(self.keys());
        report.main_actions = main_actions(self.session.tool(), self.session.mode());
        report.help_of = (self.session.mode() == Mode::Searches).then_some(Screen::Classroom);
        if self.areas.hides_panel {
            self.suit_to_projector(&mut report, measures);
        }
        self.hud.set_if_neq(report);
    }

    /// Among mice, the sliders' values stand in for the panel. Among searches, the boards' headings
    /// are to be the largest text.
    fn suit_to_projector(&self, report: &mut Hud, measures: Option<Measures>) {
        if self.session.mode() == Mode::Mice {
            let settings = self.settings(measures).into_iter().map(|text| (text, palette::TEXT));
            report.status.splice(..0, settings);
            // With no panel to lie on, the card would cover the maze.
            report.card = None;
        } else {
            report.is_headline_small = true;
            report.keys.insert(0, KeyHint::Bound(AppAction::HidePanel.into(), "panel"));
        }
    }

    pub fn show_building(&mut self) {
        let detail = format!("Laying out a maze of {}.", self.session.source.size());
        self.show(Hud::saying("BUILDING...", palette::TEXT, detail), None);
    }

    /// The values of the panel's sliders as text, for when the panel is hidden.
    fn settings(&self, measures: Option<Measures>) -> Vec<String> {
        let source = &self.session.source;
        let density = match measures {
            Some(measures) if !source.is_generated() => measures.density,
            _ => source.recipe().density,
        };
        let delay = self.session.delay.millis();
        vec![format!("Density {density}%"), format!("Delay {delay} ms")]
    }

    fn keys(&self) -> Vec<KeyHint> {
        use MazeAction::{
            Edit, HideNumbers, JoinRace, NewMaze, NextBrush, NextLesson, Paint, PlaceCheese,
            PlaceStart, PlayPause, RunAgain, SkipToEnd, StepBack, StepForward, Undo,
        };
        let play_or_pause = (PlayPause, if self.playback.is_paused { "play" } else { "pause" });
        let tool = self.session.tool();
        let is_steering = self.step_keys_win.0;
        let actions: &[_] = match tool {
            Tool::Draw => &[
                (Edit, "done"),
                (Paint, "paint"),
                (NextBrush, "brush"),
                (PlaceStart, "start"),
                (PlaceCheese, "cheese"),
                (Undo, "undo"),
            ],
            Tool::Pick => &[
                (Paint, "pick"),
                (HideNumbers, "hide numbers"),
                (RunAgain, "again"),
                (NewMaze, "fresh maze"),
            ],
            _ if is_steering => {
                &[play_or_pause, (RunAgain, "start again"), (JoinRace, "leave the race")]
            }
            _ if self.playback.position.has_ended && self.session.lesson().is_some() => {
                &[(RunAgain, "run again"), (NextLesson, "next lesson")]
            }
            _ if self.playback.position.has_ended => {
                &[(RunAgain, "run again"), (NewMaze, "new maze")]
            }
            _ if self.session.mode() == Mode::Searches => &[
                play_or_pause,
                (StepForward, "step"),
                (StepBack, "step back"),
                (SkipToEnd, "skip"),
            ],
            _ => &[play_or_pause, (RunAgain, "run again"), (NewMaze, "new maze")],
        };
        let mut keys = KeyHint::all(actions);
        if is_steering {
            keys.insert(0, KeyHint::Steps);
        } else if tool == Tool::Pick {
            keys.insert(0, KeyHint::Group(KeyGroup::Arrows, "choose"));
        }
        keys
    }
}

fn describe_drawing(brush: Brush, Measures { density, shortest, .. }: Measures) -> String {
    let paint = match brush {
        Brush::Wall => "walls".to_owned(),
        Brush::Ground(cost) => format!("ground that costs {cost}"),
    };
    let way = match shortest {
        Some(steps) => format!("A shortest way takes {}.", counted(steps, "step")),
        None => "There is no way through.".to_owned(),
    };
    format!("Drag to paint {paint}. The density is {density}%. {way}")
}
