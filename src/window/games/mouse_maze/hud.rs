//! What the lines above and below the maze say in either mode.

use bevy::ecs::system::SystemParam;

use super::prelude::*;
use crate::rules::maze::{Brush, Density};
use crate::window::input::StepKeysWin;

#[derive(SystemParam)]
pub struct MazeHud<'w> {
    hud: ResMut<'w, Hud>,
    pub session: Res<'w, MazeSession>,
    pub playback: Res<'w, Playback>,
    areas: Res<'w, ScreenAreas>,
    step_keys_win: Res<'w, StepKeysWin>,
}

/// What is known of a maze once it has been built and solved.
#[derive(Clone, Copy)]
pub struct Measures {
    pub density: Density,
    /// The steps of a shortest way, if there is a way.
    pub shortest: Option<usize>,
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
        if let (Tool::Draw, Some(measures)) = (self.session.tool(), measures) {
            report.detail = describe_drawing(self.session.brush(), measures);
        }
        if self.areas.hides_panel {
            let settings = self.settings(measures).into_iter().map(|text| (text, palette::TEXT));
            report.status.splice(..0, settings);
        }
        report.keys.extend(self.keys());
        self.hud.set_if_neq(report);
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
        let mut settings = vec![format!("Density {density}%")];
        if self.session.mode() == Mode::Searches || source.has_costs() {
            settings.push(format!("Mud {}%", source.shown_mud().percent()));
        }
        if !self.session.is_practice() {
            settings.push(format!("Delay {} ms", self.session.delay.millis()));
        }
        settings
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
                (HideNumbers, "numbers"),
                (RunAgain, "again"),
                (NewMaze, "fresh maze"),
            ],
            _ if is_steering => {
                &[play_or_pause, (RunAgain, "start again"), (JoinRace, "leave the race")]
            }
            _ if self.playback.position.has_ended => &[
                (RunAgain, "run again"),
                (NewMaze, "new maze"),
                (Edit, "draw"),
                (NextLesson, "lesson"),
            ],
            _ => &[
                play_or_pause,
                (StepForward, "step"),
                (StepBack, "rewind"),
                (SkipToEnd, "skip"),
                (RunAgain, "again"),
                (NewMaze, "new maze"),
            ],
        };
        let mut keys = KeyHint::all(actions);
        if is_steering {
            keys.insert(0, KeyHint::Steps);
        } else if tool == Tool::Pick {
            keys.insert(0, KeyHint::Named("Arrows", "choose"));
        }
        keys
    }
}

fn describe_drawing(brush: Brush, Measures { density, shortest }: Measures) -> String {
    let paint = match brush {
        Brush::Wall => "walls".to_owned(),
        Brush::Ground(cost) => format!("cost {cost}"),
    };
    let way = shortest.map_or("no way".to_owned(), |steps| format!("a way through of {steps}"));
    format!("Drawing {paint}: {density}% wall, {way}. Drag to paint, or to move an end.")
}
