//! The Classroom: a way in to the lessons, practice, the experiment, printing and your own program.

mod lessons;
mod panel;

use crate::paper::{Format, Paper, Printout, Tracing};
use crate::rules::{
    mouse_maze::Command,
    parse::next_of,
    records::MAX_STARS,
    search::{self, Method, Moves, lessons::Lesson},
    seed::Seed,
    source::{MazeSource, Origin},
};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    let systems = (read_input.in_set(Phase::Rules), write_hud.in_set(Phase::View));
    app.add_message::<Visit>()
        .init_resource::<Classroom>()
        .add_systems(Update, systems.run_if(in_state(Screen::Classroom)));
    add_panel(app, Screen::Classroom, show_classroom);
}

/// Asks for Mouse Maze to be shown.
#[derive(Message)]
pub enum Visit {
    /// Mouse Maze carries out these commands as it opens.
    After(Vec<Command>),
    AtPrinting,
    AtProgram,
}

#[derive(Resource, Clone, PartialEq)]
struct Classroom {
    /// An index into the lessons.
    selected: usize,
    /// The search that fresh mazes and printed sheets give practice in.
    method: Method,
    sheet_count: u32,
    paper: Paper,
    /// The first sheet's seed. It never changes, so that the sheets and their key agree.
    seed: Seed,
}

impl Default for Classroom {
    fn default() -> Self {
        Self {
            selected: 0,
            method: Method::AStar,
            sheet_count: 30,
            paper: Paper::default(),
            seed: Seed::fresh(),
        }
    }
}

impl Classroom {
    fn lesson(&self) -> &'static Lesson {
        &search::lessons::all()[self.selected]
    }

    /// Sheets for tracing the search by hand. With their answers, they are the teacher's key.
    fn sheets(&self, with_answer: bool) -> Printout {
        let recipe = Tracing::handy_recipe(self.seed);
        Printout {
            source: MazeSource::generated(recipe).with_mud(search::mud_to_practise(self.method)),
            file_arguments: None,
            with_answer,
            count: self.sheet_count,
            paper: self.paper,
            tracing: Some(Tracing { strategy: self.method.into(), moves: Moves::Straight }),
        }
    }
}

fn read_input(
    mut actions: MessageReader<ActionEvent>,
    mut classroom: ResMut<Classroom>,
    mut visits: MessageWriter<Visit>,
    mut next: ResMut<NextState<Screen>>,
    mut dialogs: FileDialogs,
) {
    use ClassroomAction::{
        NextMethod, OpenExperiment, OpenPrinting, OpenProgram, PractiseFresh, PractiseLesson,
        SaveKey, SaveSheets, Select, Watch,
    };
    for event in actions.read() {
        let Action::Classroom(action) = event.action else { continue };
        let open = Command::OpenBuiltIn(Origin::Lesson(classroom.lesson()));
        let mut visit = |visit| _ = visits.write(visit);
        match action {
            Watch => visit(Visit::After(vec![Command::ShowSearches, open])),
            PractiseLesson => visit(Visit::After(vec![open, Command::Practise])),
            PractiseFresh => visit(Visit::After(vec![Command::Exercise(classroom.method.into())])),
            OpenPrinting => visit(Visit::AtPrinting),
            OpenProgram => visit(Visit::AtProgram),
            OpenExperiment => next.set(Screen::Experiment),
            Select(side) => classroom.selected = lessons::beside(classroom.selected, side),
            NextMethod => classroom.method = next_of(Method::ALL, &classroom.method),
            SaveSheets | SaveKey => {
                let kind = if action == SaveKey { "key" } else { "sheets" };
                let name = format!("{}-{kind}.pdf", classroom.method);
                let printout = classroom.sheets(action == SaveKey);
                dialogs.save(&name, move |path| Format::of(path)?.write(&printout.pages()?));
            }
        }
    }
}

fn write_hud(mut hud: ResMut<Hud>, classroom: Res<Classroom>, records: Res<PlayerRecords>) {
    let (all, lesson) = (search::lessons::all(), classroom.lesson());
    let stars: u8 = all.iter().map(|lesson| records.stars_in_lesson(lesson)).sum();
    let playable = all.iter().filter(|lesson| !lesson.is_only_watched).count() as u8;
    let mut keys = vec![KeyHint::Group(KeyGroup::Arrows, "choose")];
    keys.extend(KeyHint::all(&[
        (ClassroomAction::Watch, "watch"),
        (ClassroomAction::PractiseLesson, "you pick"),
        (ClassroomAction::PractiseFresh, "fresh maze"),
    ]));
    hud.set_if_neq(Hud {
        counter: format!("{stars} of {} stars", playable * MAX_STARS),
        keys,
        ..Hud::saying(lesson.name.to_uppercase(), palette::TEXT, &lesson.watch_for)
    });
}

fn show_classroom(
    mut panels: Panels,
    mut classroom: ResMut<Classroom>,
    records: Res<PlayerRecords>,
    areas: Res<ScreenAreas>,
) {
    panels.window(|ui, controls| {
        let area = areas.board_in_points();
        if let Some(clicked) = lessons::show(ui, area, &records, classroom.selected) {
            // The first click selects a card, and the second opens it.
            if clicked == classroom.selected {
                controls.chosen.push(ClassroomAction::Watch.into());
            }
            classroom.selected = clicked;
        }
    });
    panels.docked("Classroom", |ui, controls| panel::show(ui, controls, &mut classroom));
}
