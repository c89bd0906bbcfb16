//! Things to tell the player once, in a box that goes away by itself.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;

use super::{
    layout::KEY_LINE_HEIGHT,
    theme::{Fonts, font},
};
use crate::{
    art::palette,
    window::{screen::Frame, wake::Wake},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_systems(Update, show_notices.in_set(Frame::Paint));
}

#[derive(Message, Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    News(String),
    Trouble(String),
}

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, EguiClipboard>,
    notices: MessageWriter<'w, Notice>,
}

impl Clipboard<'_> {
    /// Copies `text`, and tells the player that `what` has been copied.
    pub fn copy(&mut self, what: &str, text: &str) {
        self.system.set_text(text);
        self.notices.write(Notice::News(format!("{what} is on the clipboard.")));
    }

    pub fn paste(&mut self) -> String {
        self.system.get_text().unwrap_or_default()
    }
}

#[derive(Component)]
struct Toast {
    until: Duration,
}

fn show_notices(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    toasts: Query<(Entity, &Toast)>,
    fonts: Res<Fonts>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let fresh: Vec<_> = notices.read().collect();
    for (entity, toast) in &toasts {
        match toast.until.checked_sub(time.elapsed()).filter(|_| fresh.is_empty()) {
            Some(left) => wake.after(left),
            None => commands.entity(entity).despawn(),
        }
    }
    if fresh.is_empty() {
        return;
    }
    let is_trouble = fresh.iter().any(|notice| matches!(notice, Notice::Trouble(_)));
    let (colour, seconds) = if is_trouble { (palette::ALERT, 12) } else { (palette::GOLD, 4) };
    let lines: Vec<_> = fresh
        .into_iter()
        .map(|(Notice::News(text) | Notice::Trouble(text))| text.as_str())
        .collect();
    commands.spawn((
        Toast { until: time.elapsed() + Duration::from_secs(seconds) },
        Node {
            position_type: PositionType::Absolute,
            left: px(22),
            bottom: px(KEY_LINE_HEIGHT + 6.0),
            max_width: px(550),
            padding: UiRect::axes(px(14), px(10)),
            border: UiRect::all(px(2)),
            ..default()
        },
        BackgroundColor(palette::INK.into()),
        BorderColor::all(colour),
        children![(
            Text::new(lines.join("\n")),
            font(&fonts.body, 14.0),
            TextColor(palette::TEXT.into())
        )],
    ));
    wake.now();
}
