//! The campaign's map, with the daily and custom heists beside it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Rect, Ui, vec2},
};

use super::{Game, view::stone_of_chapter};
use crate::{
    art::{Art, Canvas, TILE, palette, tiles},
    rules::{
        grid::{Direction, Grid, Size},
        heist::{Custom, Occasion, Pace, campaign},
        maze::Density,
        mouse::Delay,
        seed::Seed,
    },
    store::saves::SavedHeist,
    window::{
        Prefs,
        board::Terrain,
        keys::{Act, Action},
        saving::{Records, today},
        screen::{Frame, Screen},
        ui::{
            Hud, Layout, Panels, Pass, theme,
            widgets::{self, Controls, Dial},
        },
    },
};

const PER_CHAPTER: u8 = 6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selected>()
        .add_systems(OnEnter(Screen::Levels), enter)
        .add_systems(
            Update,
            (
                choose.in_set(Frame::Play),
                write_hud.in_set(Frame::Show).run_if(in_state(Screen::Levels)),
            ),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show.in_set(Pass::Screen).run_if(in_state(Screen::Levels)),
        );
}

/// A level's number; 0 is the heist in progress, when that is not a level.
#[derive(Resource, Default)]
struct Selected(u8);

fn stars_of(records: &Records, number: u8) -> u8 {
    Occasion::Level(number)
        .record_key()
        .and_then(|key| records.stars.get(&key).copied())
        .unwrap_or(0)
}

fn is_open(records: &Records, number: u8) -> bool {
    number <= 1 || stars_of(records, number - 1) > 0 || stars_of(records, number) > 0
}

impl Game {
    fn unfinished(&self) -> Option<Occasion> {
        self.attempt
            .as_ref()
            .filter(|_| self.is_under_way() && self.demo.is_none())
            .map(|attempt| attempt.occasion)
    }
}

fn enter(
    mut selected: ResMut<Selected>,
    mut terrain: ResMut<Terrain>,
    game: Res<Game>,
    records: Res<Records>,
) {
    *terrain = Terrain::default();
    selected.0 = match game.unfinished() {
        Some(Occasion::Level(number)) => number.min(campaign::LEVELS),
        Some(_) => 0,
        None => (1..=campaign::LEVELS)
            .find(|&number| stars_of(&records, number) == 0)
            .unwrap_or(campaign::LEVELS),
    };
}

fn choose(
    mut acts: MessageReader<Act>,
    screen: Res<State<Screen>>,
    mut selected: ResMut<Selected>,
    mut game: ResMut<Game>,
    records: Res<Records>,
    mut next: ResMut<NextState<Screen>>,
) {
    for act in acts.read().filter(|_| *screen.get() == Screen::Levels) {
        let resumed = game.unfinished();
        let chosen = match act.action {
            Action::Nudge(direction) => {
                let along = if direction.is_horizontal() { 1 } else { PER_CHAPTER as i8 };
                let change = if matches!(direction, Direction::East | Direction::South) {
                    along
                } else {
                    -along
                };
                selected.0 = selected.0.saturating_add_signed(change).clamp(1, campaign::LEVELS);
                None
            }
            Action::Confirm if selected.0 == 0 => resumed,
            Action::Confirm => Some(Occasion::Level(selected.0))
                .filter(|&level| is_open(&records, selected.0) || resumed == Some(level)),
            Action::Resume => resumed,
            Action::Daily => Some(Occasion::Daily(today())),
            Action::CustomHeist => Some(Occasion::Custom(game.custom, Seed::fresh())),
            _ => None,
        };
        if let Some(occasion) = chosen {
            if resumed != chosen || game.heist().is_some_and(|heist| heist.turns().is_empty()) {
                game.ask_for(occasion, false);
            }
            next.set(Screen::Heist);
        }
    }
}

fn write_hud(
    mut hud: ResMut<Hud>,
    selected: Res<Selected>,
    game: Res<Game>,
    records: Res<Records>,
    prefs: Res<Prefs>,
) {
    let (occasion, detail) = match campaign::level(selected.0) {
        Some(_) if !is_open(&records, selected.0) => {
            (Some(Occasion::Level(selected.0)), "Locked: escape from the level before it.")
        }
        Some((chapter, _)) => {
            (Some(Occasion::Level(selected.0)), campaign::chapters()[chapter].idea.as_str())
        }
        None => (game.unfinished(), "Carry on where you left off."),
    };
    let won: u32 = (1..=campaign::LEVELS).map(|number| u32::from(stars_of(&records, number))).sum();
    let keys = [
        ("Arrows".to_owned(), "choose"),
        (Action::Confirm.key(&prefs), "play"),
        (Action::Daily.key(&prefs), "daily"),
    ];
    hud.set_if_neq(Hud {
        headline: occasion.map(Occasion::title).unwrap_or_default().to_uppercase(),
        colour: palette::TEXT,
        detail: detail.to_owned(),
        counter: format!("{won} of {} stars", 3 * campaign::LEVELS),
        keys: keys.into_iter().chain(Hud::usual_keys(&prefs)).collect(),
    });
}

fn show(
    mut panels: Panels,
    mut game: ResMut<Game>,
    mut selected: ResMut<Selected>,
    records: Res<Records>,
    layout: Res<Layout>,
) {
    let mut choices = SavedHeist { attempt: None, ..game.saved };
    panels.window(|ui, controls| {
        // Each chapter is a corridor of 19 by 3 tiles, with a line of text above it.
        let board = layout.board_in_points();
        let tile = ((board.width() / 19.5).min((board.height() / 4.0 - 30.0) / 3.0) / 8.0)
            .floor()
            .max(1.0)
            * 8.0;
        for (index, chapter) in campaign::chapters().iter().enumerate() {
            let centre =
                board.center() + vec2(0.0, (index as f32 - 1.5) * (3.0 * tile + 32.0) + 14.0);
            let corridor = Rect::from_center_size(centre, vec2(19.0, 3.0) * tile);
            let texture = widgets::texture(ui, &chapter.name, || corridor_picture(index));
            egui::Image::new((texture.id(), corridor.size())).paint_at(ui, corridor);
            ui.painter().text(
                corridor.left_top(),
                Align2::LEFT_BOTTOM,
                &chapter.name,
                theme::display(1.5),
                palette::WARM.into(),
            );
            for place in 0..PER_CHAPTER {
                let number = index as u8 * PER_CHAPTER + place + 1;
                let centre =
                    corridor.left_center() + vec2((2.0 + 3.0 * f32::from(place)) * tile, 0.0);
                if door(
                    ui,
                    Rect::from_center_size(centre, vec2(2.0, 2.0) * tile),
                    number,
                    &records,
                    selected.0 == number,
                )
                .clicked()
                {
                    selected.0 = number;
                    controls.chosen.push(Action::Confirm);
                }
            }
        }
        widgets::dock(ui, controls, "Heist", |ui, controls| {
            other_heists(ui, controls, &mut choices, game.unfinished(), &records)
        });
    });
    if (choices.custom, choices.real_time, choices.delay)
        != (game.custom, game.real_time, game.delay)
    {
        (game.saved.custom, game.saved.real_time, game.saved.delay) =
            (choices.custom, choices.real_time, choices.delay);
    }
}

fn corridor_picture(chapter: usize) -> Canvas {
    let walls = Grid::from_fn(Size::new(19, 3), |cell| cell.y != 1);
    tiles::picture(&walls, stone_of_chapter(chapter))
}

fn door(ui: &Ui, rect: Rect, number: u8, records: &Records, is_selected: bool) -> egui::Response {
    let response = ui
        .interact(rect, egui::Id::new(("level", number)), egui::Sense::CLICK)
        .on_hover_text(Occasion::Level(number).title());
    let (width, edge) =
        if is_selected || response.hovered() { (4.0, palette::GOLD) } else { (2.0, palette::INK) };
    ui.painter().rect(
        rect,
        4,
        palette::BACKDROP,
        egui::Stroke::new(width, edge),
        egui::StrokeKind::Inside,
    );
    let unit = rect.width() / 4.0;
    let stamp = |art, frame, offset: egui::Vec2, side: f32| {
        let place = Rect::from_center_size(rect.center() + offset * unit, egui::Vec2::splat(side));
        widgets::icon(ui, art, frame, side, palette::UNTINTED).paint_at(ui, place);
    };
    if is_open(records, number) {
        ui.painter().text(
            rect.center() - vec2(0.0, 0.6 * unit),
            Align2::CENTER_CENTER,
            number,
            theme::display(2.0),
            palette::TEXT.into(),
        );
        (0..3).for_each(|star| {
            stamp(
                Art::Star,
                usize::from(star >= stars_of(records, number)),
                vec2(f32::from(star) - 1.0, 1.0),
                TILE as f32,
            )
        });
    } else {
        stamp(Art::Lock, 0, egui::Vec2::ZERO, 2.0 * TILE as f32);
    }
    response
}

fn other_heists(
    ui: &mut Ui,
    controls: &mut Controls,
    choices: &mut SavedHeist,
    unfinished: Option<Occasion>,
    records: &Records,
) {
    if let Some(occasion) = unfinished {
        controls.buttons(ui, &[(&format!("Resume {}", occasion.title()), Action::Resume)]);
    }
    let won = Occasion::Daily(today()).record_key().and_then(|key| records.stars.get(&key));
    controls.buttons(
        ui,
        &[(
            &format!("Daily heist {}", super::report::stars(won.copied().unwrap_or(0))),
            Action::Daily,
        )],
    );

    ui.label(widgets::subtitle("Custom heist"));
    let custom = &mut choices.custom;
    let mut dial = |name, tip, unit, range: (i64, i64), value: i64| {
        Dial { name, tip, unit, range: range.0..=range.1, stretched: false }
            .show(ui, value)
            .unwrap_or(value)
    };
    let ends =
        |range: std::ops::RangeInclusive<u16>| ((*range.start()).into(), (*range.end()).into());
    custom.width = dial("Width", "Columns", "", ends(Custom::WIDTHS), custom.width.into()) as u16;
    custom.height = dial("Height", "Rows", "", ends(Custom::HEIGHTS), custom.height.into()) as u16;
    let densities = ((*Custom::DENSITIES.start()).into(), (*Custom::DENSITIES.end()).into());
    custom.density = Density::clamped(dial(
        "Density",
        "The share of the maze that is wall",
        "%",
        densities,
        custom.density.percent().into(),
    ));
    widgets::note(ui, "The mouse's pace:");
    let tip = |pace: Pace| format!("Leaves you {}% of the moves that the bot needs", pace.slack());
    custom.pace = widgets::choice(ui, Some(custom.pace), &Pace::ALL, tip).unwrap_or(custom.pace);
    controls.buttons(ui, &[("Play a custom heist", Action::CustomHeist)]);

    ui.label(widgets::subtitle("Real time"));
    ui.checkbox(&mut choices.real_time, "The mouse does not wait")
        .on_hover_text("From the next heist on, it runs by the clock and not by your moves");
    if choices.real_time {
        let delay = Dial {
            name: "Delay",
            tip: "The mouse's pause between steps",
            unit: " ms",
            range: 100..=2000,
            stretched: false,
        };
        choices.delay =
            delay.show(ui, choices.delay.millis().into()).map_or(choices.delay, Delay::clamped);
    }
}
