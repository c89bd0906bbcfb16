//! The screens, the dialogs over them, how the window is divided, and the order of a frame.

use bevy::prelude::*;
use bevy_egui::egui;

/// The height in points of one row of the legend, which lies just below the board.
pub const LEGEND_HEIGHT: f32 = 24.0;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Dialog>().init_resource::<ScreenAreas>();
    app.configure_sets(
        Update,
        (Phase::Input, Phase::Rules, Phase::View, Phase::Camera, Phase::Detail, Phase::Animate)
            .chain(),
    );
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Screen {
    #[default]
    Title,
    Hunt,
    Maze,
    Classroom,
    Experiment,
    RoomMap,
    Room,
    RoomEditor,
    /// The closing scene that follows Heist's last room.
    Epilogue,
    /// The map on which a level of Blackout is chosen.
    Levels,
    Blackout,
}

impl Screen {
    /// Whether a file dropped on this screen is read as a Heist room. Elsewhere it is a maze.
    pub fn takes_room_files(self) -> bool {
        use Screen::{Blackout, Epilogue, Levels, Room, RoomEditor, RoomMap};
        matches!(self, RoomMap | Room | RoomEditor | Epilogue | Levels | Blackout)
    }
}

/// What lies over the screen. While there is one, the game beneath stands still.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Help,
    Settings,
    /// Shows a maze file that could be read in more than one way.
    Preview,
    /// Shows an example of the text that can be pasted as a room.
    RoomExample,
}

/// The parts of `Update`, in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Keys and the pointer become actions.
    Input,
    /// Actions become commands, and the rules answer them with events.
    Rules,
    /// Entities, sound, text and the save follow the events.
    View,
    /// The camera is placed, and the walls in view are drawn.
    Camera,
    /// The games draw what depends on which cells are in view.
    Detail,
    /// Sprites are moved and animated.
    Animate,
}

/// The window and the board's part of it, in physical pixels from the top left.
#[derive(Resource, Default, PartialEq)]
pub struct ScreenAreas {
    pub window: Vec2,
    pub board: Rect,
    pub pixels_per_point: f32,
    /// Whether the player has hidden the side panel, as for a projector.
    pub hides_panel: bool,
    /// In points: the height of the legend's rows after its first.
    pub legend_overflow: f32,
}

impl ScreenAreas {
    pub fn in_points(&self, pixel: Vec2) -> egui::Pos2 {
        (pixel / self.pixels_per_point).to_array().into()
    }

    pub fn board_in_points(&self) -> egui::Rect {
        egui::Rect::from_min_max(self.in_points(self.board.min), self.in_points(self.board.max))
    }
}

/// Whether a game's board must be drawn again: after one of its events, or a change of screen.
pub fn needs_redraw<Event: Message>() -> impl SystemCondition<()> {
    IntoSystem::into_system(on_message::<Event>.or_eager(state_changed::<Screen>))
}
