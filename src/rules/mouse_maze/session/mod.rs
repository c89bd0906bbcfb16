//! A session of Mouse Maze, which takes commands and answers with events. It holds the player's
//! choices (the [`Setup`]), the editor and its history. The caller animates the mice or the
//! searches, and starts them afresh whenever the [`RunId`] changes.

mod maze;

use std::{mem, ops::Deref};

use super::{
    command::{Command, Event},
    lineup::{Role, TypedProgram},
    options::Options,
    setup::{Setup, Show},
};
use crate::rules::{
    editing::History,
    grid::Cell,
    maze::{Brush, Density, Editor, Layout, MazeSize, Mud, Recipe, contest},
    mouse::{Delay, Racer},
    parse::next_of,
    search::{Moves, Strategy, lessons},
    source::{Drawing, MazeSource, Origin},
};

/// Larger mazes are not searched, as a search's record takes some 24 bytes a cell.
const MAX_SEARCHED_CELLS: usize = 2048 * 2048;

/// What the arrows and the pointer do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pan,
    Steer,
    Draw,
    Pick,
}

/// Identifies the run that should be on show. Editing the maze does not change it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RunId {
    /// Goes up when the maze is replaced, or when different mice or searches run in it.
    pub setup: u64,
    /// Goes up when the same mice or searches run again.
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
    /// Whether the drawing tool is on. It can be used with the mice or with the searches.
    is_drawing: bool,
    /// The stroke that made the latest step of the history, while more edits can still join it.
    current_stroke: Option<Stroke>,
    /// A stopped program stays on the board until the next restart, which withdraws it.
    is_program_stopped: bool,
    /// Joining a race slows the mice, and leaving it brings this delay back.
    delay_before_race: Delay,
    run: RunId,
    /// What the command that is being applied has caused so far.
    events: Vec<Event>,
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
            current_stroke: None,
            is_program_stopped: false,
            delay_before_race: Delay::default(),
            run: RunId::default(),
            events: Vec::new(),
        }
    }

    pub fn run(&self) -> RunId {
        self.run
    }

    pub fn tool(&self) -> Tool {
        match self.show {
            _ if self.is_drawing => Tool::Draw,
            Show::Mice if self.lineup.with_player => Tool::Steer,
            Show::Practice(_) => Tool::Pick,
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

    /// Applies the options given at launch. Unlike a pasted program, one that is named here is run.
    pub fn launch_with(&mut self, options: Options) -> Vec<Event> {
        let has_program = options.program.is_some();
        let role = if options.brains.is_empty() { Role::Alone } else { Role::Racing };
        let events = self.apply(Command::ApplyOptions(options), &[]);
        if has_program {
            self.setup.ask_for_program(role);
        }
        events
    }

    /// Carries out a command. `occupied` lists the racers' cells, which cannot become wall.
    pub fn apply(&mut self, command: Command, occupied: &[Cell]) -> Vec<Event> {
        let run = self.run;
        if let Command::Edit(edit) = command {
            self.edit(edit, occupied);
        } else {
            let before = self.setup.clone();
            self.carry_out(command);
            self.react_to_changes(&before);
        }
        if self.run != run {
            self.events.push(Event::Restarted);
        }
        mem::take(&mut self.events)
    }

    fn carry_out(&mut self, command: Command) {
        let interrupted_stroke = self.current_stroke.take();
        let recipe = self.source.recipe();
        let shows_mice = self.show == Show::Mice;
        let shows_searches = self.show == Show::Searches;
        let setup = &mut self.setup;
        match command {
            Command::Generate(recipe) => self.generate(recipe),
            Command::NewMaze => {
                self.events.push(Event::Resumed);
                self.make_fresh_maze();
            }
            Command::NextSeed => self.generate(recipe.with_seed_plus(1)),
            Command::NextLayout => {
                self.generate(Recipe { layout: next_of(Layout::ALL, &recipe.layout), ..recipe });
            }
            Command::ChangeDensityBy(percent) => {
                let fixed_maze = setup.source.origin().fixed_maze();
                let shown = fixed_maze.map_or(recipe.density, |maze| maze.density());
                self.set_density(Density::clamped(i64::from(shown.percent()) + percent));
            }
            Command::SetDensity(density) => self.set_density(density),
            Command::ScaleSize(factor) => {
                let size = MazeSize::scaled(setup.source.size(), factor);
                self.generate(Recipe { size, ..recipe });
            }
            Command::Open(maze, seed) => {
                let seed = seed.unwrap_or(recipe.seed);
                self.show_maze(self.source.with_recipe(Recipe { seed, ..recipe }).with_maze(maze));
            }
            Command::OpenBuiltIn(origin) => self.open_built_in(origin),
            Command::NextLesson => self.open_next_of(lessons::all().iter().map(Origin::Lesson)),
            Command::NextContestMaze => {
                self.open_next_of(contest::all().iter().map(Origin::Contest));
            }
            Command::ApplyOptions(options) => {
                self.run_again();
                self.apply_options(options);
            }
            Command::Demonstrate(options) => {
                self.events.push(Event::Resumed);
                self.apply_options(Options { delay: Some(self.delay), ..options });
            }
            Command::ChangeMudBy(percent) => {
                self.set_mud(Mud::clamped(i64::from(self.source.shown_mud().percent()) + percent));
            }
            Command::SetMud(mud) => {
                // One drag of the slider is undone as one step.
                self.current_stroke = interrupted_stroke;
                self.set_mud(mud);
            }

            Command::SetDelay(delay) => setup.delay = delay,
            Command::ShortenDelay => setup.delay = setup.delay.shorter(),
            Command::LengthenDelay => setup.delay = setup.delay.longer(),
            Command::RunAgain => {
                self.is_program_stopped = false;
                self.run_again();
            }
            Command::Leave => self.leave(),

            Command::ToggleMode if shows_mice => self.resume_with(Show::Searches),
            Command::ToggleMode | Command::ShowMice => self.resume_with(Show::Mice),
            Command::ShowSearches => self.resume_with(Show::Searches),
            Command::Practise => self.practise_last_board(),
            Command::Exercise(strategy) => {
                setup.moves = Moves::Straight;
                self.practise(strategy);
                self.make_fresh_maze();
            }
            Command::ToggleNumbers if setup.is_practice() => {
                setup.hides_numbers = !setup.hides_numbers
            }
            Command::NextRunner if shows_mice => setup.lineup.next_brain(),
            Command::NextRunner => setup.next_method(),
            Command::ToggleComparison if shows_mice => setup.lineup.toggle_race(),
            Command::ToggleComparison if shows_searches => setup.toggle_comparison(),
            Command::SetBrain(brain) => setup.lineup.set_brain(brain),
            Command::ToggleRacer(Racer::Player) => self.toggle_player(),
            Command::ToggleRacer(racer) => setup.lineup.toggle(racer),
            Command::AddBoard if shows_searches => setup.add_board(),
            Command::SetBoard(board, strategy) => setup.set_board(board, strategy),
            Command::RemoveBoard(board) => setup.remove_board(board),
            Command::ToggleDiagonals if !shows_mice => {
                setup.moves = Moves::diagonal_if(setup.moves == Moves::Straight);
            }
            Command::ToggleOverlay(overlay) if shows_mice => setup.overlays.toggle(overlay),
            Command::ToggleLearning => setup.keeps_learning = !setup.keeps_learning,

            Command::TypeProgram { command, dir } => {
                setup.typed_program = TypedProgram { command, dir, limits: Default::default() };
            }
            Command::RunTypedProgram => {
                setup.ask_for_program(Role::Alone);
                self.is_program_stopped = false;
                self.run_again();
            }
            Command::StopProgram => self.is_program_stopped = self.program().is_some(),

            Command::ToggleDrawing => {
                self.is_drawing = !self.is_drawing;
                self.editor.release();
            }
            Command::Undo => self.history.undo(&mut setup.source),
            Command::Redo => self.history.redo(&mut setup.source),
            // These are ignored in a mode that would not show their effect. `apply` handles edits.
            Command::ToggleComparison
            | Command::AddBoard
            | Command::ToggleNumbers
            | Command::ToggleDiagonals
            | Command::ToggleOverlay(_)
            | Command::Edit(_) => {}
        }
    }

    /// Does what must follow any command: a changed maze ends the pen's stroke, a huge maze is not
    /// searched, and a changed maze or line-up starts a new run.
    fn react_to_changes(&mut self, before: &Setup) {
        if self.source != before.source {
            self.editor.release();
        }
        if self.show != Show::Mice && self.source.size().cell_count() > MAX_SEARCHED_CELLS {
            self.setup.show = Show::Mice;
            self.events.push(Event::TooLargeToSearch);
        }
        if !self.has_same_run_as(before) {
            self.restart();
        }
    }

    fn resume_with(&mut self, show: Show) {
        self.setup.show = show;
        self.events.push(Event::Resumed);
    }

    fn run_again(&mut self) {
        self.run.attempt += 1;
        self.events.push(Event::Resumed);
    }

    fn restart(&mut self) {
        if mem::take(&mut self.is_program_stopped) {
            self.setup.withdraw_programs();
        }
        self.run.setup += 1;
    }

    fn leave(&mut self) {
        if self.program().is_some() {
            self.restart();
        }
        // A lesson or an exercise is not resumed, as the next visit should start with a mouse.
        let (lesson, recipe) = (self.source.lesson(), self.source.recipe());
        if lesson.is_some_and(|lesson| !lesson.brains.is_empty()) {
            self.setup.show_mice(&[]);
        }
        if lesson.is_some() || matches!(self.source.origin(), Origin::Exercise(_)) {
            self.setup.show = Show::Mice;
            self.generate(if self.source.is_generated() {
                Recipe::new(recipe.seed)
            } else {
                recipe
            });
        }
    }

    fn apply_options(&mut self, options: Options) {
        if let Some(source) = options.apply_to(&mut self.setup) {
            self.show_maze(source);
        }
    }

    fn open_next_of(&mut self, origins: impl Iterator<Item = Origin>) {
        let current = self.source.lesson().map_or(self.source.origin().clone(), Origin::Lesson);
        self.open_built_in(next_of(&Vec::from_iter(origins), &current));
    }

    fn open_built_in(&mut self, origin: Origin) {
        if let Origin::Lesson(lesson) = origin {
            let was_practice = self.is_practice();
            self.setup.show_runners(&lesson.brains, &lesson.strategies, lesson.moves());
            if was_practice {
                self.practise_last_board();
            }
            self.is_drawing = false;
            self.events.push(Event::Paused);
        } else {
            self.events.push(Event::Resumed);
        }
        self.show_maze(self.source.with_origin(origin));
    }

    fn practise_last_board(&mut self) {
        if let Some(&strategy) = self.strategies().last() {
            self.practise(strategy);
        }
    }

    fn practise(&mut self, strategy: Strategy) {
        self.setup.show = Show::Practice(strategy);
        self.is_drawing = false;
    }

    /// Enters or withdraws the player. Drawing and practice end, as they also use the arrow keys.
    fn toggle_player(&mut self) {
        let joins = self.tool() != Tool::Steer;
        if joins {
            self.delay_before_race = self.delay;
            self.setup.delay = self.delay.max(Delay::AGAINST_A_PLAYER);
        } else if self.delay == Delay::AGAINST_A_PLAYER {
            self.setup.delay = self.delay_before_race;
        }
        self.setup.lineup.with_player = joins;
        self.setup.show = Show::Mice;
        self.is_drawing = false;
    }
}
