//! Shows notices, in a box that goes away by itself.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

use super::EguiPass;
use crate::{
    art::{Colour, palette},
    window::{
        notice::Notice,
        platform::wake::Wake,
        screen::{Phase, ScreenAreas},
    },
};

/// A notice can quote what a player pasted, which may be of any length.
const MAX_CHARACTERS: usize = 300;

pub fn plugin(app: &mut App) {
    app.init_resource::<Toast>()
        .add_systems(Update, collect_notices.in_set(Phase::Animate))
        // The toast uses egui, which is drawn last, so that no plot or dialog can hide it.
        .add_systems(EguiPrimaryContextPass, show_toast.in_set(EguiPass::Dialog));
}

#[derive(Resource, Default)]
struct Toast {
    text: String,
    edge: Colour,
    until: Duration,
}

fn collect_notices(
    mut notices: MessageReader<Notice>,
    mut toast: ResMut<Toast>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let fresh: Vec<_> = notices.read().collect();
    if fresh.is_empty() {
        return;
    }
    let has_warning = fresh.iter().any(|notice| matches!(notice, Notice::Warning(_)));
    let (edge, seconds) = if has_warning { (palette::ALERT, 12) } else { (palette::GOLD, 4) };
    let lines: Vec<_> =
        fresh.iter().map(|(Notice::Info(text) | Notice::Warning(text))| shortened(text)).collect();
    let until = time.elapsed() + Duration::from_secs(seconds);
    *toast = Toast { text: lines.join("\n"), edge, until };
    wake.now();
}

pub(super) fn layer() -> egui::LayerId {
    egui::LayerId::new(egui::Order::Tooltip, "notice".into())
}

fn show_toast(
    mut context: Single<&mut EguiContext>,
    toast: Res<Toast>,
    areas: Res<ScreenAreas>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    const PADDING: egui::Vec2 = egui::vec2(16.0, 12.0);
    let Some(left) = toast.until.checked_sub(time.elapsed()) else { return };
    wake.after(left);
    let context = context.get_mut();
    let painter = context.layer_painter(layer());
    let font = egui::FontId::proportional(14.0);
    let text = painter.layout(toast.text.clone(), font, palette::TEXT.into(), 520.0);
    // The top of the board is usually wall, while the legend and any lesson lie at its foot.
    let top = areas.board_in_points().center_top();
    let rect = egui::Align2::CENTER_TOP.anchor_size(top, text.size() + 2.0 * PADDING);
    let edge = egui::Stroke::new(2.0, toast.edge);
    painter.rect(rect, 3, palette::INK, edge, egui::StrokeKind::Inside);
    painter.galley(rect.min + PADDING, text, palette::TEXT.into());
}

/// Makes `text` one line, and cuts out its middle if it is long. A failure's cause is at the end.
fn shortened(text: &str) -> String {
    let letters: Vec<_> =
        text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    if letters.len() <= MAX_CHARACTERS {
        return letters.into_iter().collect();
    }
    let (head, tail) = (MAX_CHARACTERS / 3, letters.len() - MAX_CHARACTERS * 2 / 3);
    letters[..head].iter().chain(&['…']).chain(&letters[tail + 1..]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_notice_keeps_its_start_and_its_cause() {
        let shown = shortened(&format!("Could not open {}: too long.", "é\n".repeat(100_000)));
        assert!(shown.starts_with("Could not open é") && shown.ends_with(": too long."));
        assert_eq!((shown.chars().count(), shown.lines().count()), (MAX_CHARACTERS, 1));
    }
}
