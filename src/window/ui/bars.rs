//! The two bars of text, in Bevy UI. The banner above the board has a headline, a counter and a
//! line of detail. The key line below the board lists the keys that work.

use bevy::prelude::*;

use super::{
    Hud, KeyHint,
    areas::{BANNER_HEIGHT, KEY_LINE_HEIGHT, PANEL_WIDTH},
    theme::{DISPLAY_STEP, Fonts},
};
use crate::{
    art::{Colour, palette},
    window::{
        board::View,
        input::AppAction,
        prefs::Prefs,
        screen::{LEGEND_HEIGHT, Phase, Screen, ScreenAreas},
    },
};

const DETAIL_SIZE: f32 = 14.0;
const PROJECTOR_DETAIL_SIZE: f32 = 18.0;
// Text is fitted before it is laid out, so these estimate the width of a letter.
const DETAIL_LETTER_EMS: f32 = 0.55;
const HEADLINE_LETTER_POINTS: f32 = 19.0;
const COUNTER_LETTER_POINTS: f32 = 12.0;
/// The width of the banner that the headline and the counter cannot use.
const TOP_ROW_MARGINS: f32 = 40.0;
/// The keys that every screen has, shown after its own.
const COMMON_KEYS: [(AppAction, &str); 3] =
    [(AppAction::Help, "help"), (AppAction::Back, "back"), (AppAction::Quit, "quit")];

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Hud>
        .or_eager(resource_changed::<Prefs>)
        .or_eager(resource_changed::<ScreenAreas>);
    app.add_systems(Startup, spawn_bars).add_systems(
        Update,
        ((update_banner, update_key_line).run_if(has_changed), set_window_title, place_bars)
            .in_set(Phase::Animate),
    );
}

#[derive(Component)]
#[require(Text)]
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

fn spawn_bars(mut commands: Commands) {
    // `place_bars` sets what depends on the window, and `update_banner` the fonts and the text.
    let bar = Node {
        position_type: PositionType::Absolute,
        left: px(0),
        padding: UiRect::horizontal(px(22)),
        overflow: Overflow::clip(),
        ..default()
    };
    let banner = Node {
        top: px(0),
        height: px(BANNER_HEIGHT),
        flex_direction: FlexDirection::Column,
        ..bar.clone()
    };
    let top_row = Node {
        height: px(46),
        flex_shrink: 0.0,
        justify_content: JustifyContent::SpaceBetween,
        align_items: AlignItems::Center,
        margin: UiRect::top(px(2)),
        ..default()
    };
    let unwrapped = |line: Line| (line, TextLayout::no_wrap());
    commands.spawn((
        Bar,
        banner,
        children![
            (top_row, children![unwrapped(Line::Headline), unwrapped(Line::Counter)]),
            (Line::Detail, Node { margin: UiRect::top(px(-3)), ..default() }),
        ],
    ));
    // Keys that do not fit wrap out of sight, so the most useful come first.
    let key_line = Node { bottom: px(0), flex_wrap: FlexWrap::Wrap, column_gap: px(16), ..bar };
    commands.spawn((Bar, KeyLine, key_line));
}

fn update_banner(
    hud: Res<Hud>,
    fonts: Res<Fonts>,
    areas: Res<ScreenAreas>,
    mut lines: Query<(&Line, &mut Text, &mut TextColor, &mut TextFont)>,
) {
    let width = areas.board_in_points().width();
    // The detail is larger on a projector, if the line has room.
    let fitting_size = (width / (DETAIL_LETTER_EMS * hud.detail.len().max(1) as f32)).floor();
    let largest = if areas.hides_panel { PROJECTOR_DETAIL_SIZE } else { DETAIL_SIZE };
    let detail_size = fitting_size.clamp(DETAIL_SIZE, largest);
    // The counter is smaller where it would run into the headline.
    let top_row_width = HEADLINE_LETTER_POINTS * hud.headline.len() as f32
        + COUNTER_LETTER_POINTS * hud.counter.len() as f32;
    let has_room = top_row_width < width - TOP_ROW_MARGINS;
    let headline_size = DISPLAY_STEP * if hud.is_headline_small { 1.5 } else { 2.5 };
    let counter_size = DISPLAY_STEP * if has_room { 1.5 } else { 1.0 };

    for (line, mut text, mut text_colour, mut text_font) in &mut lines {
        let (words, colour, font) = match line {
            Line::Headline => (&hud.headline, hud.colour, font(&fonts.display, headline_size)),
            Line::Detail => (&hud.detail, palette::TEXT, font(&fonts.body, detail_size)),
            Line::Counter => (&hud.counter, palette::TEXT, font(&fonts.display, counter_size)),
        };
        text.set_if_neq(Text::new(words));
        text_colour.0 = colour.into();
        text_font.set_if_neq(font);
    }
}

fn update_key_line(
    mut commands: Commands,
    hud: Res<Hud>,
    fonts: Res<Fonts>,
    prefs: Res<Prefs>,
    areas: Res<ScreenAreas>,
    key_line: Single<Entity, With<KeyLine>>,
    mut shown_keys: Local<Vec<(String, &'static str)>>,
) {
    let mut keys = Vec::new();
    if !hud.shows_status(&areas) {
        let common = KeyHint::all(&COMMON_KEYS);
        keys.extend(hud.keys.iter().chain(&common).map(|hint| hint.words(&prefs)));
    }
    if *shown_keys == keys {
        return;
    }
    commands.entity(*key_line).despawn_children();
    for (key, meaning) in &keys {
        commands.spawn((ChildOf(*key_line), key_hint(key, meaning, &fonts)));
    }
    *shown_keys = keys;
}

/// The name of a key on a key cap, followed by its meaning.
fn key_hint(key: &str, meaning: &str, fonts: &Fonts) -> impl Bundle + use<> {
    let word = |text: &str, colour: Colour| {
        (Text::new(text), font(&fonts.body, 13.0), TextColor(colour.into()), TextLayout::no_wrap())
    };
    let row = Node {
        height: px(KEY_LINE_HEIGHT),
        align_items: AlignItems::Center,
        column_gap: px(6),
        ..default()
    };
    let cap = Node {
        padding: UiRect::axes(px(6), px(2)),
        border_radius: BorderRadius::all(px(3)),
        ..default()
    };
    let cap = (cap, BackgroundColor(palette::CONTROL.into()), children![word(key, palette::GOLD)]);
    (row, children![cap, word(meaning, palette::QUIET_TEXT)])
}

/// Puts the headline in the window's title, where a task bar or a screen reader finds it.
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
    // Only a zoomed board reaches under the bars, and filling them is slow without a graphics card.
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
