//! The text round the board, in Bevy UI: the latest message above, the keys that work below.

use bevy::prelude::*;

use super::{
    Callout, Card, CellLabel, LegendEntry,
    areas::{BANNER_HEIGHT, KEY_LINE_HEIGHT, PANEL_WIDTH},
    theme::{DISPLAY_STEP, Fonts},
};
use crate::{
    art::{Colour, palette},
    rules::grid::Direction,
    window::{
        board::View,
        input::{Action, AppAction, HuntAction, WalkingPreset},
        prefs::Prefs,
        screen::{LEGEND_HEIGHT, Phase, Screen, ScreenAreas},
    },
};

const DETAIL_SIZE: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hud>().add_systems(Startup, spawn_hud).add_systems(
        Update,
        (
            update_text.run_if(
                resource_changed::<Hud>
                    .or_eager(resource_changed::<Prefs>)
                    .or_eager(resource_changed::<ScreenAreas>),
            ),
            set_window_title,
            place_bars,
        )
            .in_set(Phase::Animate),
    );
}

/// What the screen in front wants said.
#[derive(Resource, Default, PartialEq)]
pub struct Hud {
    pub headline: String,
    pub colour: Colour,
    pub detail: String,
    pub counter: String,
    pub keys: Vec<KeyHint>,
    /// What the panel would say. It takes the place of the keys while the panel is hidden.
    pub status: Vec<(String, Colour)>,
    pub legend: Vec<LegendEntry>,
    pub callouts: Vec<Callout>,
    pub labels: Vec<CellLabel>,
    /// Written along the board's bottom wall.
    pub lesson: Option<String>,
    pub card: Option<Card>,
}

impl Hud {
    /// With no counter and no keys.
    pub fn saying(headline: impl Into<String>, colour: Colour, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), colour, detail: detail.into(), ..default() }
    }

    pub(super) fn shows_status(&self, areas: &ScreenAreas) -> bool {
        areas.hides_panel && !self.status.is_empty()
    }
}

/// A key, and what it does. Those that every screen has are added to a screen's own.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyHint {
    Bound(Action, &'static str),
    Named(&'static str, &'static str),
    /// The four keys of a game on foot.
    Steps,
}

impl KeyHint {
    pub fn all<A: Into<Action> + Copy>(actions: &[(A, &'static str)]) -> Vec<Self> {
        actions.iter().map(|&(action, meaning)| Self::Bound(action.into(), meaning)).collect()
    }

    /// The key as the player is shown it, and its meaning.
    fn words(self, prefs: &Prefs) -> (String, &'static str) {
        use Direction::*;
        match self {
            Self::Bound(action, meaning) => (action.key(prefs), meaning),
            Self::Named(key, meaning) => (key.to_owned(), meaning),
            Self::Steps => {
                // In the order that each set of keys is known by.
                let is_wasd = WalkingPreset::in_force(prefs) == Some(WalkingPreset::Wasd);
                let order =
                    if is_wasd { [North, West, South, East] } else { [North, South, East, West] };
                let keys = order.map(|step| Action::from(HuntAction::Walk(step)).key(prefs));
                (keys.join(" "), "or arrows: step")
            }
        }
    }
}

#[derive(Component)]
enum Line {
    Headline,
    Detail,
    Counter,
}

#[derive(Component)]
struct Bar;

#[derive(Component)]
struct KeyLine;

fn font(handle: &Handle<Font>, size: f32) -> TextFont {
    TextFont { font: handle.clone().into(), font_size: FontSize::Px(size), ..default() }
}

fn spawn_hud(mut commands: Commands, fonts: Res<Fonts>) {
    let bar = |height: f32, top: Val, bottom: Val| Node {
        position_type: PositionType::Absolute,
        left: px(0),
        right: px(PANEL_WIDTH),
        top,
        bottom,
        height: px(height),
        padding: UiRect::horizontal(px(22)),
        overflow: Overflow::clip(),
        ..default()
    };

    let line = |line: Line, font: TextFont, colour: Colour| {
        (line, Text::default(), font, TextColor(colour.into()))
    };
    commands.spawn((
        Bar,
        Node { flex_direction: FlexDirection::Column, ..bar(BANNER_HEIGHT, px(0), Val::Auto) },
        children![
            (
                Node {
                    height: px(46),
                    flex_shrink: 0.0,
                    justify_content: JustifyContent::SpaceBetween,
                    align_items: AlignItems::Center,
                    margin: UiRect::top(px(2)),
                    ..default()
                },
                children![
                    (
                        line(
                            Line::Headline,
                            font(&fonts.display, 2.5 * DISPLAY_STEP),
                            palette::TEXT
                        ),
                        TextLayout::no_wrap()
                    ),
                    (
                        line(
                            Line::Counter,
                            font(&fonts.display, 1.5 * DISPLAY_STEP),
                            palette::TEXT
                        ),
                        TextLayout::no_wrap()
                    ),
                ],
            ),
            (
                line(Line::Detail, font(&fonts.body, DETAIL_SIZE), palette::TEXT),
                Node { margin: UiRect::top(px(-3)), ..default() }
            ),
        ],
    ));
    // Keys that do not fit wrap out of sight, so the most useful come first.
    let wrapping = Node {
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(16),
        padding: UiRect::horizontal(px(22)).with_top(px(LEGEND_HEIGHT)),
        ..bar(LEGEND_HEIGHT + KEY_LINE_HEIGHT, Val::Auto, px(0))
    };
    commands.spawn((Bar, KeyLine, wrapping));
}

fn update_text(
    mut commands: Commands,
    hud: Res<Hud>,
    fonts: Res<Fonts>,
    prefs: Res<Prefs>,
    areas: Res<ScreenAreas>,
    mut lines: Query<(&Line, &mut Text, &mut TextColor, &mut TextFont)>,
    key_line: Single<Entity, With<KeyLine>>,
    mut shown_keys: Local<Vec<(String, &'static str)>>,
) {
    for (line, mut text, mut colour, mut text_font) in &mut lines {
        let wanted = match line {
            Line::Headline => {
                colour.0 = hud.colour.into();
                &hud.headline
            }
            Line::Detail => {
                // Larger on a projector, if the line has room.
                let room =
                    areas.board_in_points().width() / (0.55 * hud.detail.len().max(1) as f32);
                let size = if hud.shows_status(&areas) {
                    room.clamp(DETAIL_SIZE, 20.0).floor()
                } else {
                    DETAIL_SIZE
                };
                text_font.set_if_neq(font(&fonts.body, size));
                &hud.detail
            }
            Line::Counter => {
                // Smaller where it would run into the headline.
                let widths = 19.0 * hud.headline.len() as f32 + 12.0 * hud.counter.len() as f32;
                let steps = if widths < areas.board_in_points().width() - 40.0 { 1.5 } else { 1.0 };
                text_font.set_if_neq(font(&fonts.display, steps * DISPLAY_STEP));
                &hud.counter
            }
        };
        text.set_if_neq(Text::new(wanted));
    }
    let common = KeyHint::all(&[
        (AppAction::Help, "help"),
        (AppAction::Back, "back"),
        (AppAction::Quit, "quit"),
    ]);
    let hints = hud.keys.iter().chain(&common).filter(|_| !hud.shows_status(&areas));
    let keys: Vec<_> = hints.map(|hint| hint.words(&prefs)).collect();
    if *shown_keys == keys {
        return;
    }
    *shown_keys = keys;
    let word = |text: &str, colour: Colour| {
        (Text::new(text), font(&fonts.body, 13.0), TextColor(colour.into()), TextLayout::no_wrap())
    };
    commands.entity(*key_line).despawn_children().with_children(|line| {
        for (key, meaning) in shown_keys.iter() {
            let cap = Node {
                padding: UiRect::axes(px(6), px(2)),
                border_radius: BorderRadius::all(px(3)),
                ..default()
            };
            line.spawn((
                Node {
                    height: px(KEY_LINE_HEIGHT),
                    align_items: AlignItems::Center,
                    column_gap: px(6),
                    ..default()
                },
                children![
                    (
                        cap,
                        BackgroundColor(palette::CONTROL.into()),
                        children![word(key, palette::GOLD)]
                    ),
                    word(meaning, palette::QUIET_TEXT),
                ],
            ));
        }
    });
}

/// So that a task bar or a screen reader has the latest message too.
fn set_window_title(hud: Res<Hud>, screen: Res<State<Screen>>, mut window: Single<&mut Window>) {
    let title = match screen.get() {
        Screen::Title => "Hot Trail".to_owned(),
        _ => format!("Hot Trail: {}", hud.headline),
    };
    if window.title != title {
        window.title = title;
    }
}

fn place_bars(
    screen: Res<State<Screen>>,
    areas: Res<ScreenAreas>,
    view: Res<View>,
    mut bars: Query<(&mut Node, &mut BackgroundColor, Has<KeyLine>), With<Bar>>,
) {
    let display = if *screen.get() == Screen::Title { Display::None } else { Display::Flex };
    let right = px(if areas.hides_panel { 0.0 } else { PANEL_WIDTH });
    // Only a zoomed board needs hiding, and filling the bars is slow without a graphics card.
    let ground = if view.is_zoomed_in() { palette::BACKDROP.into() } else { Color::NONE };
    let legend_height = LEGEND_HEIGHT + areas.legend_overflow;
    for (mut bar, mut background, is_key_line) in &mut bars {
        if is_key_line && bar.padding.top != px(legend_height) {
            bar.padding.top = px(legend_height);
            bar.height = px(legend_height + KEY_LINE_HEIGHT);
        }
        background.set_if_neq(BackgroundColor(ground));
        if (bar.display, bar.right) != (display, right) {
            bar.display = display;
            bar.right = right;
        }
    }
}
