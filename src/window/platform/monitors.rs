//! Fits the window to the monitor it opens on, and keeps it alive when a monitor is unplugged.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor, WindowScaleFactorChanged},
};

/// In logical pixels.
pub const PREFERRED_SIZE: UVec2 = UVec2::new(1280, 800);
/// The share of a monitor that is left for the window beside a title bar and a task bar.
const USABLE_SHARE: f32 = 0.88;

pub fn plugin(app: &mut App) {
    // Wayland tells a window its true scale only after it has opened.
    let has_new_scale = run_once.or_eager(on_message::<WindowScaleFactorChanged>);
    app.add_observer(detach_from_monitor).add_systems(PreUpdate, fit_window.run_if(has_new_scale));
}

/// Bevy despawns a window along with the monitor that it is on, as when a laptop's lid closes.
fn detach_from_monitor(attached: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(attached.entity).try_remove::<OnMonitor>();
}

fn fitting_size(monitor_pixels: UVec2, scale_factor: f32) -> Vec2 {
    let usable = monitor_pixels.as_vec2() / scale_factor * USABLE_SHARE;
    PREFERRED_SIZE.as_vec2().min(usable).floor()
}

/// Fits the window to the primary monitor or else the tallest, unless the player has resized it.
fn fit_window(
    mut window: Single<&mut Window>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut last_fitted: Local<Option<Vec2>>,
) {
    let was_resized = last_fitted.is_some_and(|size| !size.abs_diff_eq(window.size(), 2.0));
    let chosen =
        monitors.iter().max_by_key(|&(monitor, is_primary)| (is_primary, monitor.physical_height));
    if !was_resized && let Some((monitor, _)) = chosen {
        let size = fitting_size(monitor.physical_size(), window.scale_factor());
        if size != window.size() {
            window.resolution.set(size.x, size.y);
        }
        *last_fitted = Some(size);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_outlives_its_monitor() {
        let mut world = World::new();
        world.add_observer(detach_from_monitor);
        let monitor = world.spawn_empty().id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        assert!(world.get::<Window>(window).is_some());
    }

    #[test]
    fn the_window_leaves_room_for_a_task_bar_at_any_scale() {
        let full_hd = UVec2::new(1920, 1080);
        assert_eq!(fitting_size(full_hd, 1.0), Vec2::new(1280.0, 800.0));
        assert_eq!(fitting_size(full_hd, 1.25), Vec2::new(1280.0, 760.0));
        assert_eq!(fitting_size(UVec2::new(1366, 768), 1.0), Vec2::new(1202.0, 675.0));
    }
}
