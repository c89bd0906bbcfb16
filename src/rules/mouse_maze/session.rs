//! Mouse Maze's one state. Commands go in, and events come out.

use std::{mem, ops::Deref, sync::Arc};

use super::{
    command::{Command, Event, Overlay},
    lineup::TypedProgram,
    options::Options,
    setup::{Mode, Setup},
    source::{Drawing, MazeSource, Origin},
};
use crate::rules::{
    editing::{Change, History},
    grid::Cell,
    maze::{
        Brush, Density, Edit, EditedMaze, Editor, Layout, Maze, MazeSize, Mud, Recipe, contest,
    },
    mouse::Racer,
    parse::next_of,
    search::{self, Moves, Strategy, lessons},
    seed::Seed,
};

/// A search's record takes some 24 bytes a cell.
const MAX_SEARCHED_CELLS: usize = 2048 * 2048;

/// What the arrows and the pointer do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pan,
    Steer,
    Draw,
    Pick,
}

/// Names the run that should be on show. An edit does not change it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RunId {
    /// Goes up when the maze is replaced, or others run in it.
    pub setup: u64,
    /// Goes up when the same ones run again.
    attempt: u64,
}

/// Many small edits that are undone as one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Pointer,
    MudSlider,
}

#[derive(Clone)]
pub struct Session {
    setup: Setup,
    history: History<MazeSource>,
    editor: Editor,
    is_drawing: bool,
    /// The stroke that the latest step of the history is, while it may still go on.
    open_stroke: Option<Stroke>,
    /// It stays on the board until the next run, and takes part in that only if it is asked to.
    is_program_stopped: bool,
    run: RunId,
}

impl Deref for Session {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.setup
    }
}

impl Session {
    /// `kept` are the drawings that were replaced in earlier launches, the latest last.
    pub fn new(setup: Setup, kept: Vec<Drawing>) -> Self {
        Self {
            history: History::new(&setup.source, kept),
            setup,
            editor: Editor::default(),
            is_drawing: false,
            open_stroke: None,
            is_program_stopped: false,
            run: RunId::default(),
        }
    }

    pub fn run(&self) -> RunId {
        self.run
    }

    pub fn tool(&self) -> Tool {
        match self.mode {
            _ if self.is_drawing => Tool::Draw,
            Mode::Mice if self.lineup.with_player => Tool::Steer,
            _ if self.practice.is_some() => Tool::Pick,
            _ => Tool::Pan,
        }
    }

    pub fn cursor(&self) -> Cell {
        self.editor.cursor_in(self.source.size())
    }

    pub fn brush(&self) -> Brush {
        self.editor.brush()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn kept_drawings(&self) -> &[Drawing] {
        self.history.kept()
    }

    pub fn is_program_stopped(&self) -> bool {
        self.is_program_stopped
    }

    /// Unlike a pasted program, one that is named at launch is run.
    pub fn launch_with(&mut self, options: Options) -> Vec<Event> {
        let (program, has_rivals) = (options.program.clone(), !options.brains.is_empty());
        let events = self.apply(Command::ApplyOptions(options), &[]);
        if let Some(program) = program {
            self.setup.ask_for_program(program, has_rivals);
        }
        events
    }

    /// `occupied` are the cells with a racer on them, which cannot become wall.
    pub fn apply(&mut self, command: Command, occupied: &[Cell]) -> Vec<Event> {
        use Command::*;
        if let Edit(edit) = command {
            return self.edit(edit, occupied);
        }
        if !matches!(command, SetMud(_)) {
            self.open_stroke = None;
        }
        let before = self.setup.clone();
        let runs_again = matches!(command, RunAgain | RunTypedProgram | ApplyOptions(_));
        let opens_lesson = matches!(command, NextLesson | OpenBuiltIn(Origin::Lesson(_)));
        let resumes = runs_again
            || matches!(command, NewMaze | ToggleMode | Show(_) | Demonstrate(..))
            || matches!(command, OpenBuiltIn(_) | NextContestMaze);
        let ends_program = matches!(command, Leave) && self.has_program();
        let mut events = Vec::from_iter(
            opens_lesson.then_some(Event::Paused).or(resumes.then_some(Event::Resumed)),
        );

        if let Some(source) = self.carry_out(command).filter(|source| *source != self.source) {
            events.extend(self.source.drawing().map(|_| Event::DrawingKept));
            self.replace_source(source, Change::Replacement);
        }
        if self.source != before.source {
            self.editor.release();
        }
        if self.mode == Mode::Searches && self.source.size().cell_count() > MAX_SEARCHED_CELLS {
            self.setup.show_mode(Mode::Mice);
            events.push(Event::TooLargeToSearch);
        }
        if ends_program || !self.is_same_run_as(&before) {
            events.push(self.restart());
        } else if runs_again {
            self.run.attempt += 1;
            events.push(Event::Restarted);
        }
        events
    }

    /// Returns the maze that is to replace the one on show, if the command asks for one.
    fn carry_out(&mut self, command: Command) -> Option<MazeSource> {
        let mode = self.mode;
        let setup = &mut self.setup;
        let source = setup.source.clone();
        let (recipe, origin) = (source.recipe(), source.origin());
        let generate = |recipe| Some(source.with_recipe(recipe));
        match command {
            Command::Generate(recipe) => return generate(recipe),
            Command::NewMaze if let Some(strategy) = setup.practice => {
                let maze = search::exercise(strategy, setup.moves, Seed::fresh());
                return Some(source.with_origin(Origin::Exercise(maze)));
            }
            Command::NewMaze => return generate(Recipe { seed: Seed::fresh(), ..recipe }),
            Command::NextSeed => return generate(recipe.with_seed_plus(1)),
            Command::NextLayout => {
                return generate(Recipe { layout: next_of(Layout::ALL, &recipe.layout), ..recipe });
            }
            Command::ChangeDensityBy(percent) => {
                let shown = origin.fixed_maze().map_or(recipe.density, |maze| maze.density());
                let density = Density::clamped(i64::from(shown.percent()) + percent);
                return generate(Recipe { density, ..recipe });
            }
            Command::ScaleSize(factor) => {
                return generate(Recipe {
                    size: MazeSize::scaled(source.size(), factor),
                    ..recipe
                });
            }
            Command::Open(maze, seed) => {
                let seed = seed.unwrap_or(recipe.seed);
                return Some(source.with_recipe(Recipe { seed, ..recipe }).with_maze(maze));
            }
            Command::OpenBuiltIn(origin) => return Some(self.open_built_in(origin)),
            Command::NextLesson => {
                let all: Vec<_> = lessons::all().iter().map(Origin::Lesson).collect();
                return Some(self.open_built_in(next_of(&all, origin)));
            }
            Command::NextContestMaze => {
                let all: Vec<_> = contest::all().iter().map(Origin::Contest).collect();
                return Some(self.open_built_in(next_of(&all, origin)));
            }
            Command::ApplyOptions(options) => return options.apply_to(setup),
            Command::Demonstrate(options) => {
                return Options { delay: Some(setup.delay), ..options }.apply_to(setup);
            }
            Command::ChangeMudBy(percent) => {
                let shown = source.shown_mud();
                return self.carry_out(Command::SetMud(Mud::clamped(
                    i64::from(shown.percent()) + percent,
                )));
            }
            Command::SetMud(mud) if source.is_generated() => return Some(source.with_mud(mud)),
            Command::SetMud(mud) => {
                let muddy = Maze::clone(source.maze()).with_mud(mud, recipe.seed);
                self.edit_source(source.with_mud(mud), muddy.into(), Stroke::MudSlider);
            }

            Command::SetDelay(delay) => setup.delay = delay,
            Command::ShortenDelay => setup.delay = setup.delay.shorter(),
            Command::LengthenDelay => setup.delay = setup.delay.longer(),
            Command::RunAgain => self.is_program_stopped = false,

            Command::ToggleMode if mode == Mode::Mice => setup.show_mode(Mode::Searches),
            Command::ToggleMode => setup.show_mode(Mode::Mice),
            Command::Show(mode) => setup.show_mode(mode),
            Command::Practise => self.practise(self.methods().last().copied()),
            Command::Exercise(strategy) => {
                setup.moves = Moves::Straight;
                self.practise(Some(strategy));
                return self.carry_out(Command::NewMaze);
            }
            Command::ToggleNumbers => setup.hides_numbers ^= setup.practice.is_some(),
            Command::ToggleComparison | Command::AddBoard if !setup.takes_more_boards() => {}
            Command::NextRunner if mode == Mode::Mice => setup.lineup.next_brain(),
            Command::NextRunner => setup.next_method(),
            Command::ToggleComparison if mode == Mode::Mice => setup.lineup.toggle_race(),
            Command::ToggleComparison => setup.toggle_comparison(),
            Command::SetBrain(brain) => setup.lineup.set_brain(brain),
            Command::ToggleRacer(Racer::Player) => self.toggle_player(),
            Command::ToggleRacer(racer) => setup.lineup.toggle(racer),
            // What only searches show does not change unseen.
            Command::AddBoard | Command::ToggleDiagonals if mode == Mode::Mice => {}
            Command::AddBoard => setup.add_board(),
            Command::SetBoard(board, strategy) => setup.set_board(board, strategy),
            Command::ToggleDiagonals => {
                setup.moves = Moves::diagonal_if(setup.moves == Moves::Straight)
            }
            Command::ToggleOverlay(overlay) if mode == Mode::Mice => self.toggle_overlay(overlay),
            Command::ToggleLearning => setup.keeps_learning = !setup.keeps_learning,

            Command::TypeProgram { command, dir } => {
                setup.typed_program = TypedProgram { command, dir, limits: Default::default() };
            }
            Command::RunTypedProgram => {
                setup.ask_for_program(setup.typed_program.clone(), false);
                self.is_program_stopped = false;
            }
            Command::StopProgram => self.is_program_stopped = self.has_program(),

            Command::ToggleDrawing => {
                self.is_drawing = !self.is_drawing;
                self.editor.release();
            }
            Command::Undo => self.history.undo(&mut setup.source),
            Command::Redo => self.history.redo(&mut setup.source),
            // Whoever opens Mouse Maze next expects a mouse, in a maze that Density made.
            Command::Leave if matches!(origin, Origin::Exercise(_)) => {
                setup.show_mode(Mode::Mice);
                return generate(recipe);
            }
            Command::ToggleOverlay(_) | Command::Leave | Command::Edit(_) => {}
        }
        None
    }

    fn has_program(&self) -> bool {
        self.program().is_some()
    }

    fn is_same_run_as(&self, other: &Setup) -> bool {
        let has_same_runners = match self.mode {
            Mode::Mice => self.lineup == other.lineup,
            Mode::Searches => {
                (self.methods(), self.moves, self.practice)
                    == (other.methods(), other.moves, other.practice)
            }
        };
        self.source == other.source
            && self.mode == other.mode
            && has_same_runners
            && self.search_program == other.search_program
    }

    fn restart(&mut self) -> Event {
        if mem::take(&mut self.is_program_stopped) {
            self.setup.lineup.withdraw_program();
            self.setup.search_program = None;
        }
        self.run.setup += 1;
        Event::Restarted
    }

    fn replace_source(&mut self, source: MazeSource, change: Change) {
        let before = mem::replace(&mut self.setup.source, source);
        // Between mazes that can be had again, nothing is lost, so there is nothing to undo.
        if before.drawing().is_some() || self.source.drawing().is_some() {
            self.history.record(before, change);
        }
    }

    fn edit_source(&mut self, source: MazeSource, edited: Arc<Maze>, stroke: Stroke) {
        let source = source.with_origin(Origin::Own(Drawing::new(edited)));
        if self.open_stroke.replace(stroke) == Some(stroke) {
            self.setup.source = source;
        } else {
            self.replace_source(source, Change::Edit);
        }
    }

    fn open_built_in(&mut self, origin: Origin) -> MazeSource {
        if let Origin::Lesson(lesson) = origin {
            let was_practice = self.practice.is_some();
            self.setup.show(&lesson.brains, &lesson.methods, Moves::Straight);
            if was_practice {
                self.carry_out(Command::Practise);
            }
            self.is_drawing = false;
        }
        self.source.with_origin(origin)
    }

    fn practise(&mut self, strategy: Option<Strategy>) {
        self.setup.show_mode(Mode::Searches);
        self.setup.practice = strategy;
        self.is_drawing = false;
    }

    /// Joining puts away whatever else would take the arrows.
    fn toggle_player(&mut self) {
        self.setup.lineup.with_player = self.tool() != Tool::Steer;
        self.setup.show_mode(Mode::Mice);
        self.is_drawing = false;
    }

    fn toggle_overlay(&mut self, overlay: Overlay) {
        let overlays = &mut self.setup.overlays;
        let is_on = match overlay {
            Overlay::Known => &mut overlays.known,
            Overlay::Plan => &mut overlays.plan,
            Overlay::Heat => &mut overlays.heat,
            Overlay::Shortest => &mut overlays.shortest,
        };
        *is_on = !*is_on;
    }

    fn edit(&mut self, edit: Edit, occupied: &[Cell]) -> Vec<Event> {
        if !self.is_drawing {
            return Vec::new();
        }
        if !matches!(edit, Edit::DragTo(_)) {
            self.open_stroke = None;
        }
        let mut edited = EditedMaze { maze: self.source.maze().clone(), occupied };
        self.editor.apply(edit, &mut edited);
        let is_by_keyboard = matches!(edit, Edit::MoveCursor(_) | Edit::DrawTowards(_));
        let mut events = Vec::from_iter(is_by_keyboard.then(|| Event::CursorMoved(self.cursor())));
        if Arc::ptr_eq(&edited.maze, self.source.maze()) {
            return events;
        }
        self.edit_source(self.source.clone(), edited.maze, Stroke::Pointer);
        // A program cannot be told that the walls have changed.
        if self.has_program() {
            events.push(self.restart());
        }
        events
    }
}
