//! A bar along the top of the window that fills and refills while long work goes on.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    art::palette,
    window::{
        platform::wake::Wake,
        prefs::Prefs,
        screen::{Phase, ScreenAreas},
    },
};

/// Work that is over sooner than this would only make the bar flash.
const DELAY: Duration = Duration::from_millis(300);
const SECONDS_TO_FILL: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_bar).add_systems(Update, fill_bar.in_set(Phase::Animate));
}

#[derive(Component)]
struct BusyBar;

fn spawn_bar(mut commands: Commands) {
    let node = Node { position_type: PositionType::Absolute, height: px(4), ..default() };
    let colour = BackgroundColor(palette::WARM.into());
    commands.spawn((Name::new("Busy bar"), BusyBar, node, colour, GlobalZIndex(1)));
}

fn fill_bar(
    mut bar: Single<&mut Node, With<BusyBar>>,
    areas: Res<ScreenAreas>,
    wake: Res<Wake>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut busy_since: Local<Option<Duration>>,
) {
    *busy_since = wake.is_polling().then(|| busy_since.unwrap_or(time.elapsed()));
    let time_on_show = busy_since.and_then(|since| time.elapsed().checked_sub(since + DELAY));
    let share = match time_on_show {
        None => 0.0,
        Some(_) if prefs.reduced_motion => 1.0,
        Some(shown) => (shown.as_secs_f32() / SECONDS_TO_FILL).fract(),
    };
    let width = px(share * areas.board_in_points().width());
    if bar.width != width {
        bar.width = width;
    }
}
