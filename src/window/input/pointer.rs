//! What the pointer does on the board, in order and with nothing skipped.

use bevy::{
    input::mouse::MouseScrollUnit,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use crate::window::screen::{Dialog, Phase, ScreenAreas};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Gesture>().add_systems(Update, read_pointer.in_set(Phase::Input));
}

/// Places are in physical pixels. A drag starts only on the board, never on a panel.
#[derive(Message, Debug, Clone, Copy)]
pub enum Gesture {
    Press {
        button: MouseButton,
        at: Vec2,
    },
    Drag {
        button: MouseButton,
        from: Vec2,
        to: Vec2,
    },
    /// Also when the pointer leaves the window, or the window loses focus.
    Release,
    Wheel {
        notches: i32,
        at: Vec2,
    },
}

#[derive(Default)]
struct Pointer {
    at: Option<Vec2>,
    held: Option<MouseButton>,
    scrolled: f32,
}

fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    mut gestures: MessageWriter<Gesture>,
    window: Single<&Window, With<PrimaryWindow>>,
    areas: Res<ScreenAreas>,
    dialog: Res<State<Dialog>>,
    mut pointer: Local<Pointer>,
) {
    for event in events.read() {
        let is_on_board = |&at: &Vec2| areas.board.contains(at) && *dialog == Dialog::None;
        let on_board = pointer.at.filter(is_on_board);
        let mut ends_drag = false;
        match event {
            WindowEvent::CursorMoved(moved) => {
                let to = moved.position * window.scale_factor();
                if let (Some(button), Some(from)) = (pointer.held, pointer.at.replace(to)) {
                    gestures.write(Gesture::Drag { button, from, to });
                }
                // X11 keeps reporting a pointer that was dragged out of the window.
                ends_drag = !Rect::from_corners(Vec2::ZERO, window.size()).contains(moved.position);
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                if let (Some(at), None) = (on_board, pointer.held) {
                    pointer.held = Some(input.button);
                    gestures.write(Gesture::Press { button: input.button, at });
                }
            }
            WindowEvent::MouseButtonInput(input) => ends_drag = pointer.held == Some(input.button),
            WindowEvent::CursorLeft(_) => ends_drag = true,
            WindowEvent::WindowFocused(focus) => ends_drag = !focus.focused,
            WindowEvent::MouseWheel(wheel) => {
                let Some(at) = on_board else { continue };
                pointer.scrolled += if wheel.unit == MouseScrollUnit::Line {
                    wheel.y
                } else {
                    wheel.y / PIXELS_PER_NOTCH
                };
                gestures.write(Gesture::Wheel { notches: pointer.scrolled as i32, at });
                pointer.scrolled = pointer.scrolled.fract();
            }
            _ => {}
        }
        if ends_drag && pointer.held.take().is_some() {
            gestures.write(Gesture::Release);
        }
    }
}
