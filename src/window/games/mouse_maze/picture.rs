//! Saves a picture of whichever mode is shown.

use super::{command::ExportCommand, prelude::*, race::RaceRun};
use crate::art::picture_of;
use crate::window::platform::screenshot::capture_board;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, save_picture.in_set(MazeSet::View));
}

fn save_picture(
    mut requests: MessageReader<MazeCommand>,
    mut commands: Commands,
    mut dialogs: FileDialogs,
    run: Option<Res<RaceRun>>,
    areas: Res<ScreenAreas>,
) {
    for request in requests.read() {
        let MazeCommand::Export(ExportCommand::SavePicture) = request else { continue };
        if let Some(run) = &run {
            let (maze, race) = (run.maze.clone(), run.race().clone());
            let picture = move || picture_of(&maze, &race.entrants().collect::<Vec<_>>());
            dialogs.save("maze.png", move |_| picture().into_png());
        } else {
            // The searches' headings and numbers belong in it, so it is taken from the screen.
            let captured = capture_board(&mut commands, &areas);
            dialogs.save("searches.png", move |_| captured()?.into_png());
        }
    }
}
