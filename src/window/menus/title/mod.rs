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

struct Card {
    screen: Screen,
    title: &'static str,
    line: &'static str,
    scenery: Scenery,
    /// As [`scene`] reads it.
    picture: &'static str,
}

const CARDS: &[Card] = &[
    Card {
        screen: Screen::Hunt,
        title: "Gold Hunt",
        line: "Find the gold by warmer and colder.",
        scenery: Scenery::Cellar,
        picture: "###T##T#|#       |o ww@ $ |# w     |#cw     ",
    },
    Card {
        screen: Screen::Maze,
        title: "Mouse Maze",
        line: "Watch a mouse think its way out.",
        scenery: Scenery::Pantry,
        picture: "##o###T#|>v#>>M #|#v#^## #|#>>^:# D|####o###",
    },
    Card {
        screen: Screen::RoomMap,
        title: "Heist",
        line: "Herd the mouse with your hot trail.",
        scenery: Scenery::Crypt,
        picture: "#T###o##|#$=  _ #|###>>M##|o @hhhC#|########",
    },
];

const CARD_SIZE: egui::Vec2 = vec2(276.0, 252.0);
const PICTURE_SIZE: egui::Vec2 = vec2(256.0, 160.0);
const CARD_GAP: f32 = 16.0;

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
            // The rooms read these.
            TitleAction::DailyRoom | TitleAction::Paste => {}
            TitleAction::OpenClassroom => next.set(Screen::Classroom),
            TitleAction::OpenExperiment => next.set(Screen::Experiment),
        }
    }
}

fn show_title(mut panels: Panels, mut selected: ResMut<Selected>, records: Res<PlayerRecords>) {
    panels.window(|ui, controls| {
        let window = ui.max_rect();

        let middle = window.center() + vec2(0.0, 22.0);
        logo(ui, middle - vec2(0.0, 244.0));

        for (index, card) in CARDS.iter().enumerate() {
            let along = index as f32 - (CARDS.len() - 1) as f32 / 2.0;
            let rect = Rect::from_center_size(
                middle + vec2(along * (CARD_SIZE.x + CARD_GAP), 0.0),
                CARD_SIZE,
            );
            let response = widgets::hotspot(ui, rect, card.title);
            if response.clicked()
                || (response.hovered()
                    && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO))
            {
                selected.0 = index;
            }
            if response.clicked() {
                controls.chosen.push(TitleAction::Play.into());
            }
            paint_card(ui, card, rect, selected.0 == index);
        }

        let strip = vec2(2.0 * CARD_SIZE.x + CARD_GAP, 44.0);
        todays_room(
            ui,
            controls,
            Rect::from_center_size(middle + vec2(0.0, 168.0), strip),
            &records,
        );

        let row = Rect::from_center_size(
            middle + vec2(0.0, 216.0),
            vec2(2.0 * CARD_SIZE.x + CARD_GAP, 28.0),
        );
        let buttons = [
            ("Classroom", Action::from(TitleAction::OpenClassroom)),
            ("Settings", AppAction::Settings.into()),
            ("Help", AppAction::Help.into()),
            ("Quit", AppAction::Quit.into()),
        ];
        let labels = buttons
            .map(|(label, action)| (format!("{label} ({})", action.key(controls.prefs)), action));
        ui.scope_builder(egui::UiBuilder::new().max_rect(row), |ui| {
            controls
                .buttons(ui, &labels.each_ref().map(|(label, action)| (label.as_str(), *action)));
        });
        let hint = format!(
            "Arrows choose a game, and {} starts it.",
            Action::from(TitleAction::Play).key(controls.prefs)
        );
        let font = egui::FontId::proportional(14.0);
        ui.painter().text(
            middle + vec2(0.0, 254.0),
            Align2::CENTER_CENTER,
            hint,
            font,
            palette::QUIET_TEXT.into(),
        );
    });
}

fn todays_room(ui: &mut Ui, controls: &mut Controls, mut place: Rect, records: &Records) {
    let stars = records.stars_in_room(RoomId::Daily(today()));
    if stars > 0 {
        let (rest, copy) = place.split_left_right_at_x(place.right() - 136.0);
        place = rest.with_max_x(rest.right() - 8.0);
        ui.scope_builder(egui::UiBuilder::new().max_rect(copy), |ui| {
            let button = widgets::button(ui, copy.size(), egui::Button::new("Copy result"));
            controls.on_click(button, TitleAction::CopyResult);
        });
    }
    let response = widgets::hotspot(ui, place, "Today's room");
    let edge = if response.hovered() { palette::GOLD } else { palette::BORDER };
    widgets::paint_frame(ui, place, ui.visuals().panel_fill, 2.0, edge);
    controls.on_click(response, TitleAction::DailyRoom);

    let (left, right) = (place.left_center(), place.right_center());
    let flame = Rect::from_center_size(left + vec2(26.0, 0.0), egui::Vec2::splat(32.0));
    widgets::paint_stamp(ui, Art::Flame.stamp(), flame);
    let (painter, font) = (ui.painter(), theme::display(1.5));
    painter.text(
        left + vec2(48.0, 0.0),
        Align2::LEFT_CENTER,
        "Today's room",
        font,
        palette::GOLD.into(),
    );
    let mut words = match records.room_streak(today()) {
        0 => format!("A new puzzle for {}", today().weekday_name()),
        days => format!("Streak: {}", counted(days, "day")),
    };
    let mut end = right - vec2(14.0, 0.0);
    if stars > 0 {
        widgets::paint_stars(ui, stars, right - vec2(48.0, 0.0), 26.0);
        end.x -= 80.0;
    } else {
        words += &format!(" ({})", Action::from(TitleAction::DailyRoom).key(controls.prefs));
    }
    painter.text(end, Align2::RIGHT_CENTER, words, theme::display(1.0), palette::TEXT.into());
}

fn logo(ui: &Ui, centre: egui::Pos2) {
    for (drop, colour) in [(14.0, palette::INK), (7.0, palette::HOT), (0.0, palette::GOLD)] {
        widgets::paint_centred(ui, centre + vec2(0.0, drop), "HOT TRAIL", 7.0, colour);
    }
    for (art, frame, along) in [(Art::Lantern, 1, -282.0), (Art::MouseEast, 2, 290.0)] {
        let place = Rect::from_center_size(centre + vec2(along, 8.0), egui::Vec2::splat(112.0));
        widgets::paint_stamp(ui, art.stamp().frame(frame), place);
    }
    let line = "A game about searching";
    widgets::paint_centred(ui, centre + vec2(0.0, 76.0), line, 1.5, palette::TEXT);
}

fn paint_card(ui: &Ui, card: &Card, rect: Rect, is_selected: bool) {
    let rect = rect.translate(vec2(0.0, if is_selected { -6.0 } else { 0.0 }));
    let (edge, width, title) = if is_selected {
        (palette::GOLD, 4.0, palette::GOLD)
    } else {
        (palette::BORDER, 2.0, palette::TEXT)
    };
    let painter = ui.painter();
    painter.rect_filled(rect.translate(vec2(0.0, 8.0)), 4, palette::INK.with_alpha(160));
    widgets::paint_frame(ui, rect, ui.visuals().panel_fill, width, edge);
    let texture = widgets::texture(ui, card.title, || scene(card.scenery, card.picture));
    egui::Image::new((texture.id(), PICTURE_SIZE))
        .paint_at(ui, Rect::from_min_size(rect.min + vec2(10.0, 10.0), PICTURE_SIZE));
    let below = |drop: f32| pos2(rect.center().x, rect.top() + drop);
    widgets::paint_centred(ui, below(196.0), card.title, 2.0, title);
    painter.text(
        below(228.0),
        Align2::CENTER_CENTER,
        card.line,
        egui::FontId::proportional(14.0),
        palette::QUIET_TEXT.into(),
    );
}
