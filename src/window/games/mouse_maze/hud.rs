//! What the lines above and below the maze say in either mode.

use bevy::ecs::system::SystemParam;

use super::{playback::Playback, state::MazeSession};
use crate::rules::{
    maze::{Brush, Density},
    mouse_maze::{Mode, Tool},
};
use crate::window::input::StepKeysWin;
use crate::window::prelude::*;

#[derive(SystemParam)]
pub struct MazeHud<'w> {
    hud: ResMut<'w, Hud>,
    pub session: Res<'w, MazeSession>,
    pub playback: Res<'w, Playback>,
    areas: Res<'w, ScreenAreas>,
    step_keys_win: Res<'w, StepKeysWin>,
}

impl MazeHud<'_> {
    /// Adds the lesson and the keys to a mode's `report`. `measures` are the maze's density and
    /// the steps of a shortest way, once they are known.
    pub fn show(&mut self, mut report: Hud, measures: Option<(Density, Option<usize>)>) {
        if let Some(lesson) = self.session.lesson().filter(|_| self.session.practice.is_none()) {
            report.counter = lesson.name.clone();
            report.detail = lesson.watch_for.clone();
        }
        if let (Tool::Draw, Some((density, steps))) = (self.session.tool(), measures) {
            let paint = match self.session.brush() {
                Brush::Wall => "walls".to_owned(),
                Brush::Ground(cost) => format!("cost {cost}"),
            };
            let way =
                steps.map_or("no way".to_owned(), |steps| format!("a way through of {steps}"));
            report.detail = format!(
                "Drawing {paint}: {density}% wall, {way}. Drag to paint, or to move an end."
            );
        }
        if self.areas.hides_panel {
            report.status.splice(..0, self.settings(measures.map(|(density, _)| density)));
        }
        report.keys.extend(self.keys());
        self.hud.set_if_neq(report);
    }

    pub fn show_building(&mut self) {
        let detail = format!("Laying out a maze of {}.", self.session.source.size());
        self.show(Hud::saying("BUILDING...", palette::TEXT, detail), None);
    }

    /// What the sliders at the top of the panel would show.
    fn settings(&self, measured: Option<Density>) -> Vec<(String, Colour)> {
        let (source, delay) = (&self.session.source, self.session.delay);
        let density =
            measured.filter(|_| !source.is_generated()).unwrap_or(source.recipe().density);
        let has_mud = self.session.mode == Mode::Searches || source.has_costs();
        let mud = has_mud.then(|| format!("Mud {}%", source.shown_mud().percent()));
        let delay = self.session.practice.is_none().then(|| format!("Delay {} ms", delay.millis()));
        let settings = [Some(format!("Density {density}%")), mud, delay];
        settings.into_iter().flatten().map(|text| (text, palette::TEXT)).collect()
    }

    fn keys(&self) -> Vec<KeyHint> {
        use MazeAction::*;
        let play_or_pause = (PlayPause, if self.playback.is_paused { "play" } else { "pause" });
        let is_picking = self.session.tool() == Tool::Pick;
        let actions: &[_] = if self.session.tool() == Tool::Draw {
            &[
                (Edit, "done"),
                (Paint, "paint"),
                (NextBrush, "brush"),
                (PlaceStart, "start"),
                (PlaceCheese, "cheese"),
                (Undo, "undo"),
            ]
        } else if is_picking {
            &[
                (Paint, "pick"),
                (HideNumbers, "numbers"),
                (RunAgain, "again"),
                (NewMaze, "fresh maze"),
            ]
        } else if self.step_keys_win.0 {
            &[play_or_pause, (RunAgain, "start again"), (JoinRace, "leave the race")]
        } else if self.playback.position.has_ended {
            &[
                (RunAgain, "run again"),
                (NewMaze, "new maze"),
                (Edit, "draw"),
                (NextLesson, "lesson"),
            ]
        } else {
            &[
                play_or_pause,
                (StepForward, "step"),
                (StepBack, "rewind"),
                (SkipToEnd, "skip"),
                (RunAgain, "again"),
                (NewMaze, "new maze"),
            ]
        };
        let steering = self.step_keys_win.0.then_some(KeyHint::Steps);
        steering
            .or(is_picking.then_some(KeyHint::Named("Arrows", "choose")))
            .into_iter()
            .chain(KeyHint::all(actions))
            .collect()
    }
}
