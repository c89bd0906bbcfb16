//! The actions that work on every screen, and what happens between one screen and the next.

use strum::VariantArray;

use crate::window::prelude::*;
use crate::window::{board, platform::quitting::Quitting};

pub fn plugin(app: &mut App) {
    app.init_resource::<WayBack>().add_systems(Update, apply_app_actions.in_set(Phase::Animate));
    for &screen in Screen::VARIANTS {
        let remember = move |mut way_back: ResMut<WayBack>| {
            way_back.previous = screen;
            if matches!(screen, Screen::Title | Screen::Classroom) {
                way_back.menu = screen;
            }
        };
        app.add_systems(OnExit(screen), (board::clear, restart_clock, clear_hud, remember));
    }
}

/// The screens that the player came from, which decide where Back leads.
#[derive(Resource, Default)]
struct WayBack {
    previous: Screen,
    /// The title or the classroom, whichever was left last.
    menu: Screen,
}

impl WayBack {
    fn destination(&self, from: Screen) -> Screen {
        match from {
            Screen::Title | Screen::Hunt | Screen::Classroom => Screen::Title,
            Screen::RoomMap | Screen::Levels => Screen::Title,
            Screen::Maze => self.menu,
            Screen::Room if self.previous == Screen::RoomEditor => Screen::RoomEditor,
            Screen::Room | Screen::RoomEditor | Screen::Epilogue => Screen::RoomMap,
            Screen::Blackout => Screen::Levels,
            Screen::Experiment => self.previous,
        }
    }
}

fn clear_hud(mut hud: ResMut<Hud>) {
    *hud = Hud::default();
}

fn restart_clock(mut clock: StepClock) {
    clock.restart();
}

fn apply_app_actions(
    mut actions: MessageReader<ActionEvent>,
    screen: Res<State<Screen>>,
    way_back: Res<WayBack>,
    dialog: Res<State<Dialog>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_dialog: ResMut<NextState<Dialog>>,
    mut prefs: ResMut<Prefs>,
    mut areas: ResMut<ScreenAreas>,
    mut commands: Commands,
) {
    let toggled = |wanted| if *dialog == wanted { Dialog::None } else { wanted };
    for event in actions.read() {
        let Action::App(action) = event.action else { continue };
        match action {
            AppAction::Quit => commands.insert_resource(Quitting::ByKey),
            AppAction::Help => next_dialog.set(toggled(Dialog::Help)),
            AppAction::Settings => next_dialog.set(toggled(Dialog::Settings)),
            AppAction::FullScreen => prefs.full_screen = !prefs.full_screen,
            AppAction::HidePanel => areas.hides_panel = !areas.hides_panel,
            AppAction::Mute => prefs.muted = !prefs.muted,
            AppAction::Back if *dialog != Dialog::None => next_dialog.set(Dialog::None),
            AppAction::Back if *screen == Screen::Title => {}
            AppAction::Back => next_screen.set(way_back.destination(*screen.get())),
        }
    }
}
