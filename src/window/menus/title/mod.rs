//! The title screen: a card for each game, in front of a mouse at work.

mod backdrop;

use bevy_egui::egui::{Rect, pos2, vec2};

use crate::art::scene;
use crate::rules::{heist::RoomId, records::Records};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selected>()
        .add_plugins(backdrop::plugin)
        .add_systems(Update, read_input.in_set(Phase::Rules));
    add_panel(app, Screen::Title, show_title);
}

struct GameCard {
    screen: Screen,
    title: &'static str,
    line: &'static str,
    scenery: Scenery,
    /// Rows of tiles, in the notation of [`scene`].
    picture: &'static str,
}

const CARDS: &[GameCard] = &[
    GameCard {
        screen: Screen::Hunt,
        title: "Gold Hunt",
        line: "Warmer or colder? Find the gold.",
        scenery: Scenery::Cellar,
        picture: "###T##T#|#       |o ww@ $ |# w     |#cw     ",
    },
    GameCard {
        screen: Screen::Maze,
        title: "Mouse Maze",
        line: "Watch a mouse think its way out.",
        scenery: Scenery::Pantry,
        picture: "##o###T#|>v#>>M #|#v#^## #|#>>^:# D|####o###",
    },
    GameCard {
        screen: Screen::RoomMap,
        title: "Heist",
        line: "Herd the mouse with your hot trail.",
        scenery: Scenery::Crypt,
        picture: "#T###o##|#$= _ ##|### ####|o@hMrrC#|########",
    },
];

const CARD_SIZE: egui::Vec2 = vec2(276.0, 252.0);
const PICTURE_SIZE: egui::Vec2 = vec2(256.0, 160.0);
const CARD_GAP: f32 = 16.0;
/// Today's room and the menu lie under the cards, in rows of this width.
const ROW_WIDTH: f32 = 2.0 * CARD_SIZE.x + CARD_GAP;
// How far the middle of each part lies below the middle of the cards, in points.
const LOGO_Y: f32 = -244.0;
const TODAYS_ROOM_Y: f32 = 168.0;
const MENU_Y: f32 = 216.0;
const CAPTION_Y: f32 = 254.0;

/// The index in `CARDS` of the selected game.
#[derive(Resource, Default)]
struct Selected(usize);

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut selected: ResMut<Selected>,
    mut next: ResMut<NextState<Screen>>,
    mut copies: MessageWriter<CopyText>,
    records: Res<PlayerRecords>,
) {
    for event in actions.read() {
        let Action::Title(action) = event.action else { continue };
        match action {
            TitleAction::Select(Direction::East | Direction::South) => {
                selected.0 = (selected.0 + 1) % CARDS.len();
            }
            TitleAction::Select(_) => selected.0 = (selected.0 + CARDS.len() - 1) % CARDS.len(),
            TitleAction::Play => next.set(CARDS[selected.0].screen),
            TitleAction::CopyResult => {
                copies.write_batch(records.daily_room_result(today(), None).map(CopyText::result));
            }
            // Heist's own plugin acts on these.
            TitleAction::DailyRoom | TitleAction::Paste => {}
            TitleAction::OpenClassroom => next.set(Screen::Classroom),
            TitleAction::OpenExperiment => next.set(Screen::Experiment),
        }
    }
}

fn show_title(mut panels: Panels, mut selected: ResMut<Selected>, records: Res<PlayerRecords>) {
    panels.window(|ui, controls| {
        let middle = ui.max_rect().center() + vec2(0.0, 22.0);
        let below = |drop: f32| middle + vec2(0.0, drop);
        let row = |drop, height| Rect::from_center_size(below(drop), vec2(ROW_WIDTH, height));
        paint_logo(ui, below(LOGO_Y));
        show_cards(ui, controls, middle, &mut selected.0);
        show_todays_room(ui, controls, row(TODAYS_ROOM_Y, 44.0), &records);
        let menu_row = egui::UiBuilder::new().max_rect(row(MENU_Y, 28.0));
        ui.scope_builder(menu_row, |ui| show_menu(ui, controls));
        let play = Action::from(TitleAction::Play).key(controls.prefs);
        let arrows = KeyGroup::Arrows.shown_keys(controls.prefs);
        let caption = format!("{arrows} choose a game, and {play} starts it.");
        paint_caption(ui, below(CAPTION_Y), &caption);
    });
}

fn show_cards(ui: &Ui, controls: &mut Controls, middle: egui::Pos2, selected: &mut usize) {
    // A pointer that rests on a card must not undo what the arrows choose.
    let has_pointer_moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    for (index, card) in CARDS.iter().enumerate() {
        let along = (index as f32 - (CARDS.len() - 1) as f32 / 2.0) * (CARD_SIZE.x + CARD_GAP);
        let rect = Rect::from_center_size(middle + vec2(along, 0.0), CARD_SIZE);
        let response = widgets::hotspot(ui, rect, card.title);
        if response.clicked() || (response.hovered() && has_pointer_moved) {
            *selected = index;
        }
        if response.clicked() {
            controls.chosen.push(TitleAction::Play.into());
        }
        paint_card(ui, card, rect, *selected == index);
    }
}

fn show_menu(ui: &mut Ui, controls: &mut Controls) {
    let buttons = [
        ("Classroom", Action::from(TitleAction::OpenClassroom)),
        ("Settings", AppAction::Settings.into()),
        ("Help", AppAction::Help.into()),
        ("Quit", AppAction::Quit.into()),
    ];
    let with_keys = buttons
        .map(|(label, action)| (format!("{label} ({})", action.key(controls.prefs)), action));
    controls.buttons(ui, &with_keys.each_ref().map(|(label, action)| (label.as_str(), *action)));
}

fn paint_caption(ui: &Ui, centre: egui::Pos2, text: &str) {
    let font = egui::FontId::proportional(14.0);
    ui.painter().text(centre, Align2::CENTER_CENTER, text, font, palette::QUIET_TEXT.into());
}

const TODAYS_ROOM: &str = "Today's room";

/// The button for today's Heist room. Once that is won, a button beside it copies the result.
fn show_todays_room(ui: &mut Ui, controls: &mut Controls, mut rect: Rect, records: &Records) {
    const COPY_WIDTH: f32 = 136.0;
    let stars = records.stars_in_room(RoomId::Daily(today()));
    if stars > 0 {
        let (rest, copy) = rect.split_left_right_at_x(rect.right() - COPY_WIDTH);
        rect = rest.with_max_x(rest.right() - 8.0);
        ui.scope_builder(egui::UiBuilder::new().max_rect(copy), |ui| {
            let button = widgets::button(ui, copy.size(), egui::Button::new("Copy result"));
            controls.on_click(button, TitleAction::CopyResult);
        });
    }
    let response = widgets::hotspot(ui, rect, TODAYS_ROOM);
    let edge = if response.hovered() { palette::GOLD } else { palette::BORDER };
    widgets::paint_frame(ui, rect, ui.visuals().panel_fill, 2.0, edge);
    controls.on_click(response, TitleAction::DailyRoom);
    paint_todays_room(ui, controls, rect, stars, records.room_streak(today()));
}

/// Paints a flame and the name on the button's left, and the streak and any stars on its right.
fn paint_todays_room(ui: &Ui, controls: &Controls, rect: Rect, stars: u8, streak: usize) {
    const STARS_WIDTH: f32 = 80.0;
    let (left, right) = (rect.left_center(), rect.right_center());
    widgets::paint_icon(ui, Art::Flame.stamp(), left + vec2(26.0, 0.0), 32.0);
    let painter = ui.painter();
    let start = left + vec2(48.0, 0.0);
    let name_font = theme::display(1.5);
    painter.text(start, Align2::LEFT_CENTER, TODAYS_ROOM, name_font, palette::GOLD.into());
    let mut words = match streak {
        0 => format!("A new puzzle for {}", today().weekday_name()),
        days => format!("Streak: {}", counted(days, "day")),
    };
    let mut end = right - vec2(14.0, 0.0);
    if stars > 0 {
        widgets::paint_stars(ui, stars, right - vec2(48.0, 0.0), 26.0);
        end.x -= STARS_WIDTH;
    } else {
        words += &format!(" ({})", Action::from(TitleAction::DailyRoom).key(controls.prefs));
    }
    painter.text(end, Align2::RIGHT_CENTER, words, theme::display(1.0), palette::TEXT.into());
}

fn paint_logo(ui: &Ui, centre: egui::Pos2) {
    // The name is painted three times, as a shadow, an edge and a face.
    for (drop, colour) in [(14.0, palette::INK), (7.0, palette::HOT), (0.0, palette::GOLD)] {
        widgets::paint_centred(ui, centre + vec2(0.0, drop), "HOT TRAIL", 7.0, colour);
    }
    // A lantern stands to the left of the name, and a mouse to the right.
    for (art, frame, along) in [(Art::Lantern, 1, -282.0), (Art::MouseEast, 2, 290.0)] {
        widgets::paint_icon(ui, art.stamp().frame(frame), centre + vec2(along, 8.0), 112.0);
    }
    let line = "A game about searching";
    widgets::paint_centred(ui, centre + vec2(0.0, 76.0), line, 1.5, palette::TEXT);
}

fn paint_card(ui: &Ui, card: &GameCard, rect: Rect, is_selected: bool) {
    let rect = rect.translate(vec2(0.0, if is_selected { -6.0 } else { 0.0 }));
    let (edge, width, title) = if is_selected {
        (palette::GOLD, 4.0, palette::GOLD)
    } else {
        (palette::BORDER, 2.0, palette::TEXT)
    };
    ui.painter().rect_filled(rect.translate(vec2(0.0, 8.0)), 4, palette::INK.with_alpha(160));
    widgets::paint_frame(ui, rect, ui.visuals().panel_fill, width, edge);
    let texture = widgets::texture(ui, card.title, || scene(card.scenery, card.picture));
    egui::Image::new((texture.id(), PICTURE_SIZE))
        .paint_at(ui, Rect::from_min_size(rect.min + vec2(10.0, 10.0), PICTURE_SIZE));
    let below = |drop: f32| pos2(rect.center().x, rect.top() + drop);
    widgets::paint_centred(ui, below(196.0), card.title, 2.0, title);
    paint_caption(ui, below(228.0), card.line);
}
