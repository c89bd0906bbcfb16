//! Turns the window's mouse and touchpad events into gestures on the board, keeping their order.

use bevy::{
    input::mouse::MouseScrollUnit,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use crate::window::screen::{Dialog, Phase, ScreenAreas};

/// How much a pinch magnifies for one notch of a wheel.
const PINCH_PER_NOTCH: f32 = 0.2;
/// How far a touchpad scrolls for one notch, in logical pixels.
const PIXELS_PER_NOTCH: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Gesture>().add_systems(Update, read_pointer.in_set(Phase::Input));
}

/// What the pointer did, with positions in physical pixels. Drags start only on the board.
#[derive(Message, Debug, Clone, Copy)]
pub enum Gesture {
    /// `None` when the pointer is off the board.
    Hover(Option<Vec2>),
    Press {
        button: MouseButton,
        at: Vec2,
    },
    Drag {
        button: MouseButton,
        from: Vec2,
        to: Vec2,
    },
    /// A drag has ended: the button was let go, the pointer left the window, or focus was lost.
    Release,
    Wheel {
        notches: i32,
        at: Vec2,
    },
}

impl Gesture {
    /// Where the left button went down, if that is what happened.
    pub fn click(self) -> Option<Vec2> {
        match self {
            Self::Press { button: MouseButton::Left, at } => Some(at),
            _ => None,
        }
    }
}

#[derive(Default)]
struct Pointer {
    at: Option<Vec2>,
    held: Option<MouseButton>,
    /// The part of a notch that has not been sent yet.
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
                gestures.write(Gesture::Hover(Some(to).filter(is_on_board)));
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
            WindowEvent::CursorLeft(_) => {
                gestures.write(Gesture::Hover(None));
                ends_drag = true;
            }
            WindowEvent::WindowFocused(focus) => ends_drag = !focus.focused,
            other => {
                let notches = notches_of(other, window.scale_factor());
                if let (Some(notches), Some(at)) = (notches, on_board) {
                    pointer.scrolled += notches;
                    gestures.write(Gesture::Wheel { notches: pointer.scrolled as i32, at });
                    pointer.scrolled = pointer.scrolled.fract();
                }
            }
        }
        if ends_drag && pointer.held.take().is_some() {
            gestures.write(Gesture::Release);
        }
    }
}

/// How far a wheel, a touchpad or a pinch asks to zoom.
fn notches_of(event: &WindowEvent, scale_factor: f32) -> Option<f32> {
    match event {
        WindowEvent::MouseWheel(wheel) if wheel.unit == MouseScrollUnit::Line => Some(wheel.y),
        WindowEvent::MouseWheel(wheel) => Some(wheel.y / scale_factor / PIXELS_PER_NOTCH),
        WindowEvent::PinchGesture(pinch) => Some(pinch.0 / PINCH_PER_NOTCH),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::{gestures::PinchGesture, mouse::MouseWheel, touch::TouchPhase};

    use super::*;

    #[test]
    fn a_swipe_zooms_as_far_on_a_dense_screen_and_a_pinch_zooms_too() {
        let swipe = |y| {
            let (unit, window, phase) =
                (MouseScrollUnit::Pixel, Entity::PLACEHOLDER, TouchPhase::Moved);
            WindowEvent::MouseWheel(MouseWheel { unit, x: 0.0, y, window, phase })
        };
        assert_eq!([notches_of(&swipe(60.0), 1.0), notches_of(&swipe(120.0), 2.0)], [Some(1.0); 2]);
        assert_eq!(notches_of(&WindowEvent::PinchGesture(PinchGesture(-0.2)), 2.0), Some(-1.0));
    }
}
