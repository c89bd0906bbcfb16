//! What the games and menus are written in: Bevy, egui, and the window's own shared parts.
//! The shared parts do not use this prelude, so that their imports show what they depend on.

pub use bevy::prelude::*;
pub use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui},
};

pub use super::{
    board::{
        CellOverlay, Character, Characters, Decal, Decals, Effect, Lantern, Layer, Motion, Pose,
        Terrain, View, middle_of,
    },
    input::{
        Action, ActionEvent, AppAction, BlackoutAction, ClassroomAction, EpilogueAction,
        ExperimentAction, Gesture, HuntAction, KeyGroup, LevelsAction, MazeAction, RoomAction,
        RoomEditorAction, RoomMapAction, TitleAction, any_action,
    },
    notice::Notice,
    platform::{
        calendar::today,
        file_dialogs::FileDialogs,
        job::Job,
        saving::{self, Autosave, PlayerRecords},
        sound::Cue,
        stdout::print_message,
        step_clock::{StepClock, add_ticker},
        wake::Wake,
    },
    prefs::Prefs,
    screen::{Dialog, Phase, Screen, ScreenAreas, needs_redraw},
    ui::{
        Card, CopyText, EguiPass, Hud, KeyHint, LegendEntry, Panels, add_panel, theme,
        widgets::{self, Controls, NumberSlider},
    },
};
pub use crate::{
    art::{Art, Colour, LineStyle, Stamp, palette, racer_colour, tiles::Scenery},
    rules::{
        grid::{Area, Cell, Direction, Grid, Size},
        maze::Maze,
        records::{MAX_STARS, Records},
        walking::{Answer, Ending},
        wording::counted,
    },
};
