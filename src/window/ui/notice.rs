//! Things to tell the player once, in a box that goes away by itself.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiClipboard, EguiContext, EguiPrimaryContextPass, egui};

use super::{Pass, layout::KEY_LINE_HEIGHT};
use crate::{
    art::{Colour, palette},
    window::{screen::Frame, wake::Wake},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .init_resource::<Toast>()
        .add_systems(Update, gather.in_set(Frame::Paint))
        // In egui, which is drawn last, so that no plot or dialog can hide it.
        .add_systems(EguiPrimaryContextPass, show.in_set(Pass::Dialog));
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

#[derive(Resource, Default)]
struct Toast {
    text: String,
    edge: Colour,
    until: Duration,
}

fn gather(
    mut notices: MessageReader<Notice>,
    mut toast: ResMut<Toast>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let fresh: Vec<_> = notices.read().collect();
    if fresh.is_empty() {
        return;
    }
    let is_trouble = fresh.iter().any(|notice| matches!(notice, Notice::Trouble(_)));
    let (edge, seconds) = if is_trouble { (palette::ALERT, 12) } else { (palette::GOLD, 4) };
    let lines: Vec<_> = fresh
        .into_iter()
        .map(|(Notice::News(text) | Notice::Trouble(text))| text.as_str())
        .collect();
    *toast = Toast {
        text: lines.join("\n"),
        edge,
        until: time.elapsed() + Duration::from_secs(seconds),
    };
    wake.now();
}

fn show(
    mut context: Single<&mut EguiContext>,
    toast: Res<Toast>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    const PADDING: egui::Vec2 = egui::vec2(16.0, 12.0);
    let Some(left) = toast.until.checked_sub(time.elapsed()) else { return };
    wake.after(left);
    let context = context.get_mut();
    let painter = context.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "notice".into()));
    let text = painter.layout(
        toast.text.clone(),
        egui::FontId::proportional(14.0),
        palette::TEXT.into(),
        520.0,
    );
    let corner = context.viewport_rect().left_bottom() + egui::vec2(22.0, -KEY_LINE_HEIGHT - 6.0);
    let rect = egui::Align2::LEFT_BOTTOM.anchor_size(corner, text.size() + 2.0 * PADDING);
    painter.rect(
        rect,
        3,
        palette::INK,
        egui::Stroke::new(2.0, toast.edge),
        egui::StrokeKind::Inside,
    );
    painter.galley(rect.min + PADDING, text, palette::TEXT.into());
}
