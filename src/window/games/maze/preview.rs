//! A doubtful file before it is opened: its grid as read, where a click changes what a sign means.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Rect, RichText, Ui, vec2},
};
use strum::VariantArray;

use super::state::ConfigCommand;
use crate::{
    art::{Art, Colour, palette},
    rules::{
        grid::{Cell, Size},
        maze::Maze,
        typed::{counted, shortened},
    },
    store::mazes::{Doubt, MazeFile, Meaning, ReadError},
    window::{
        input::AppAction,
        platform::{job::Job, wake::Wake},
        screen::{Dialog, Phase},
        ui::{
            EguiPass, Panels,
            widgets::{self, Controls},
        },
    },
};

/// Of a larger grid, the top left corner is shown.
const MOST_SHOWN: Size = Size::new(81, 61);
const LARGEST_CELL: f32 = 40.0;
/// A smaller cell has its colour alone.
const LEAST_CELL_WITH_A_SIGN: f32 = 11.0;
const LEGEND_WIDTH: f32 = 250.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_when_added, take_result).in_set(Phase::View).run_if(resource_exists::<Preview>),
    )
    .add_systems(
        EguiPrimaryContextPass,
        show_dialog.in_set(EguiPass::Dialog).run_if(in_state(Dialog::Preview)),
    )
    .add_systems(OnExit(Dialog::Preview), |mut commands: Commands| {
        commands.remove_resource::<Preview>()
    });
}

/// What came of reading a file for the window.
#[derive(Debug, Clone)]
pub enum FileReading {
    /// With any remark on the ends that were picked for it.
    Clear(Arc<Maze>, Option<String>),
    /// It needs the player's word.
    Doubtful(MazeFile),
}

impl FileReading {
    pub fn of(mut file: MazeFile) -> Result<Self, ReadError> {
        file.ends.may_pick = true;
        match file.parsed.to_maze(file.ends) {
            Ok((maze, doubts)) if !doubts.iter().any(Doubt::is_about_the_file) => Ok(Self::Clear(
                Arc::new(maze),
                doubts.first().map(|doubt| format!("{}.", doubt.choice)),
            )),
            Ok(_) | Err(ReadError::UnclearSigns { .. }) => Ok(Self::Doubtful(file)),
            Err(ReadError::NoRoom) if file.parsed.has_signs_to_choose() => Ok(Self::Doubtful(file)),
            Err(error) => Err(error),
        }
    }
}

#[derive(Resource)]
pub struct Preview {
    file: MazeFile,
    reading: Job<Reading>,
    /// `None` while a large maze is being worked out.
    result: Option<Reading>,
    is_new: bool,
}

/// The maze that the legend makes.
type Reading = Result<Readable, String>;

struct Readable {
    maze: Arc<Maze>,
    doubts: Vec<Doubt>,
    way: Option<Vec<Cell>>,
}

impl Preview {
    pub fn new(file: MazeFile) -> Self {
        Self { reading: start_reading(&file), file, result: None, is_new: true }
    }

    pub fn take_result(&mut self, wake: &mut Wake) {
        if let Some(result) = self.reading.take(wake) {
            self.result = Some(result);
            wake.now();
        }
    }

    fn set_meaning(&mut self, sign: usize, meaning: Meaning) {
        Arc::make_mut(&mut self.file.parsed).set_meaning(sign, meaning);
        self.reading = start_reading(&self.file);
        self.result = None;
    }

    /// Returns the maze once the player has chosen to open it.
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls, height: f32) -> Option<Arc<Maze>> {
        let (mut change, mut opened) = (None, None);
        ui.horizontal_top(|ui| {
            let room = vec2((ui.available_width() - LEGEND_WIDTH - 16.0).max(100.0), height);
            let clicked = self.grid(ui, room);
            ui.add_space(8.0);
            ui.vertical(|ui| {
                change = self
                    .legend(ui, height)
                    .or(clicked.map(|sign| (sign, self.meaning_after(sign))));
                opened = self.verdict(ui, controls);
            });
        });
        if let Some((sign, meaning)) = change {
            self.set_meaning(sign, meaning);
        }
        opened
    }

    /// A sign that covers the ground is only ever wall or floor.
    fn meaning_after(&self, sign: usize) -> Meaning {
        let is_lone = self.file.parsed.grid.signs[sign].count == 1;
        match self.file.parsed.legend.meanings[sign] {
            Some(Meaning::Floor) if is_lone => Meaning::Start,
            Some(Meaning::Start) => Meaning::Goal,
            Some(Meaning::Wall) => Meaning::Floor,
            Some(Meaning::Floor | Meaning::Goal) | None => Meaning::Wall,
        }
    }

    /// Returns the sign that was clicked.
    fn grid(&self, ui: &mut Ui, room: egui::Vec2) -> Option<usize> {
        let parsed = &self.file.parsed;
        let whole = parsed.grid.cells.size();
        let shown =
            Size::new(whole.width.min(MOST_SHOWN.width), whole.height.min(MOST_SHOWN.height));
        let cells = vec2(shown.width.into(), shown.height.into());
        let side = (room / cells).min_elem().min(LARGEST_CELL).floor().max(1.0);
        let (frame, response) = ui.allocate_exact_size(room, egui::Sense::CLICK);
        let corner = (frame.center() - cells * side / 2.0).round();
        let rect_of = |cell: Cell| {
            Rect::from_min_size(
                corner + vec2(cell.x.into(), cell.y.into()) * side,
                egui::Vec2::splat(side),
            )
        };
        let sign_at = |cell| usize::from(parsed.grid.cells[cell]);
        let pointed = response
            .hover_pos()
            .and_then(|point| shown.cells().find(|&cell| rect_of(cell).contains(point)))
            .map(sign_at);

        let painter = ui.painter();
        painter.rect_filled(frame, 3, palette::INK);
        for cell in shown.cells() {
            let (fill, _) = colours_of(parsed.meaning_at(cell));
            let fill =
                if pointed == Some(sign_at(cell)) { fill.mix(palette::TEXT, 50) } else { fill };
            painter.rect_filled(rect_of(cell).shrink(if side >= 8.0 { 0.5 } else { 0.0 }), 0, fill);
        }
        let readable = self.result.as_ref().and_then(|result| result.as_ref().ok());
        if let Some(way) = readable.and_then(|readable| readable.way.as_ref()) {
            for step in way.windows(2).filter(|step| step.iter().all(|&cell| shown.contains(cell)))
            {
                let stroke =
                    egui::Stroke::new((side / 7.0).max(1.5), palette::WARM.with_alpha(170));
                painter
                    .line_segment([rect_of(step[0]).center(), rect_of(step[1]).center()], stroke);
            }
        }
        for cell in shown.cells() {
            let end = readable.and_then(|readable| end_art(&readable.maze, cell));
            let symbol = parsed.grid.signs[sign_at(cell)].symbol;
            if let Some(art) = end {
                widgets::paint_stamp(
                    ui,
                    art.stamp(),
                    rect_of(cell).expand((16.0 - side).max(0.0) / 2.0),
                );
            } else if side >= LEAST_CELL_WITH_A_SIGN && symbol != ' ' {
                let (font, (_, ink)) = (
                    egui::FontId::monospace((side * 0.6).round()),
                    colours_of(parsed.meaning_at(cell)),
                );
                painter.text(
                    rect_of(cell).center(),
                    egui::Align2::CENTER_CENTER,
                    symbol,
                    font,
                    ink.into(),
                );
            }
        }
        if response.clicked() { pointed } else { None }
    }

    /// A row for each sign. Returns the meaning that was chosen for one.
    fn legend(&self, ui: &mut Ui, height: f32) -> Option<(usize, Meaning)> {
        let (parsed, mut chosen) = (&self.file.parsed, None);
        widgets::note(ui, "Click a sign, here or in the grid, to change what it means.");
        egui::ScrollArea::vertical().id_salt("signs").max_height(height * 0.45).show(ui, |ui| {
            for (index, (sign, &meaning)) in
                parsed.grid.signs.iter().zip(&parsed.legend.meanings).enumerate()
            {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    let (fill, ink) = colours_of(meaning);
                    let symbol =
                        RichText::new(sign.symbol).font(egui::FontId::monospace(16.0)).color(ink);
                    let swatch = ui.add_sized([30.0, 26.0], egui::Button::new(symbol).fill(fill));
                    if swatch
                        .on_hover_text(format!("Seen {}", counted(sign.count, "time")))
                        .clicked()
                    {
                        chosen = Some((index, self.meaning_after(index)));
                    }
                    for &option in Meaning::VARIANTS {
                        let button =
                            egui::Button::new(option.to_string()).selected(meaning == Some(option));
                        let is_possible = option != Meaning::Start || sign.count == 1;
                        let width = if option == Meaning::Goal { 60.0 } else { 48.0 };
                        if ui
                            .add_enabled_ui(is_possible, |ui| {
                                widgets::button(ui, vec2(width, 26.0), button)
                            })
                            .inner
                            .clicked()
                        {
                            chosen = Some((index, option));
                        }
                    }
                });
            }
        });
        chosen
    }

    fn verdict(&self, ui: &mut Ui, controls: &mut Controls) -> Option<Arc<Maze>> {
        let readable = self.result.as_ref().and_then(|result| result.as_ref().ok());
        let size = widgets::share_of_row(ui, 2);
        let mut is_opened = false;
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            let open = ui.add_enabled_ui(readable.is_some(), |ui| {
                widgets::button(ui, size, egui::Button::new("Open").selected(readable.is_some()))
            });
            let is_entered = ui.input(|input| input.key_pressed(egui::Key::Enter))
                && ui.memory(|memory| memory.focused().is_none());
            is_opened = open.inner.on_hover_text("Enter").clicked() || is_entered;
            controls
                .on_click(widgets::button(ui, size, egui::Button::new("Cancel")), AppAction::Back);
        });
        let whole = self.file.parsed.grid.cells.size();
        let (line, colour) = match &self.result {
            None => ("Working it out...".to_owned(), palette::QUIET_TEXT),
            Some(Err(why)) => (why.clone(), palette::ALERT),
            Some(Ok(Readable { way: Some(way), .. })) => (
                format!("{whole}, with a way of {}.", counted(way.len() - 1, "step")),
                palette::GOLD,
            ),
            Some(Ok(_)) => (format!("{whole}, with no way through."), palette::COLD),
        };
        ui.add(egui::Label::new(RichText::new(line).color(colour)).wrap());
        for doubt in readable.iter().flat_map(|readable| &readable.doubts) {
            widgets::note(ui, format!("{}.", doubt.choice));
        }
        if whole.width > MOST_SHOWN.width || whole.height > MOST_SHOWN.height {
            widgets::note(ui, "The top left corner is shown.");
        }
        if is_opened { readable.map(|readable| readable.maze.clone()) } else { None }
    }
}

fn start_reading(MazeFile { parsed, ends, .. }: &MazeFile) -> Job<Reading> {
    let (parsed, ends) = (parsed.clone(), *ends);
    Job::inline_if_small(parsed.grid.cells.size().cell_count(), move || {
        let (maze, doubts) = parsed.to_maze(ends).map_err(|error| match error {
            ReadError::UnclearSigns { .. } if parsed.legend.meanings.contains(&None) => {
                "Choose what the pink signs mean.".to_owned()
            }
            ReadError::UnclearSigns { .. } => "There is more than one start.".to_owned(),
            _ => format!("It cannot be opened so: {error}."),
        })?;
        let start = maze.start();
        let way =
            maze.shortest_way().map(|way| [start].into_iter().chain(start.along(way)).collect());
        Ok(Readable { maze: Arc::new(maze), doubts, way })
    })
}

/// The fill and the ink.
fn colours_of(meaning: Option<Meaning>) -> (Colour, Colour) {
    match meaning {
        Some(Meaning::Wall) => (palette::by_letter(b't'), palette::INK),
        Some(Meaning::Floor) => (palette::by_letter(b'a'), palette::QUIET_TEXT),
        Some(Meaning::Start) => (palette::DEEP, palette::TEXT),
        Some(Meaning::Goal) => (palette::by_letter(b'x'), palette::TEXT),
        None => (palette::ALERT, palette::INK),
    }
}

fn end_art(maze: &Maze, cell: Cell) -> Option<Art> {
    if cell == maze.start() {
        Some(Art::MouseEast)
    } else {
        maze.is_goal(cell).then_some(Art::Cheese)
    }
}

fn show_when_added(
    mut preview: ResMut<Preview>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut wake: ResMut<Wake>,
) {
    if std::mem::take(&mut preview.is_new) {
        NextState::set_if_neq(&mut dialog, Dialog::Preview);
        wake.now();
    }
}

fn take_result(mut preview: ResMut<Preview>, mut wake: ResMut<Wake>) {
    preview.take_result(&mut wake);
}

fn show_dialog(
    mut panels: Panels,
    mut preview: If<ResMut<Preview>>,
    mut commands: MessageWriter<ConfigCommand>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let mut opened = None;
    panels.dialog(&format!("Reading {}", shortened(&preview.file.name, 28)), |ui, controls| {
        let height = (ui.ctx().viewport_rect().height() - 130.0).clamp(200.0, 520.0);
        opened = preview.show(ui, controls, height);
    });
    if let Some(maze) = opened {
        commands.write(ConfigCommand::Open(maze, preview.file.parsed.seed));
        dialog.set(Dialog::None);
    }
}
