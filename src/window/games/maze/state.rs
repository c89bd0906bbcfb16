//! What the player has asked for, the commands that change it, and its save.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    MazeOptions, MazeSet,
    program::{ProgramChoice, Role},
    simulation::SimulationBuilder,
    toggle::Toggle,
};
use crate::{
    programs::Program,
    rules::{
        grid::Size,
        maze::{Density, Layout, Maze, MazeSize, Recipe},
        mouse::{BrainKind, Delay, Racer},
        search::{
            Method,
            lessons::{self, Lesson},
        },
        seed::Seed,
        typed::Expected,
    },
    store::{
        mazes::contest,
        saves::{MazeSettings, TypedProgram},
        typed_path,
    },
    window::{
        notice::Notice,
        platform::saving::{self, Autosave},
        screen::Screen,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, apply_commands.in_set(MazeSet::Configure));
}

pub fn saving_plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Maze), load.run_if(not(resource_exists::<MazeConfig>)))
        .add_systems(
            Update,
            save.in_set(MazeSet::View).run_if(resource_exists_and_changed::<MazeConfig>),
        );
}

#[derive(Resource, Deref, DerefMut)]
pub struct MazeConfig {
    /// The part that is saved.
    #[deref]
    settings: MazeSettings,
    pub program: ProgramChoice,
    pub is_paused: bool,
    pub is_editing: bool,
    pub follows_mouse: bool,
}

#[derive(Message, Debug, Clone)]
pub enum ConfigCommand {
    Generate(Recipe),
    /// With the seed that its file gave, if any.
    Open(Arc<Maze>, Option<Seed>),
    LayOver(MazeOptions),
    OpenLesson(usize),
    NextLesson,
    NextContestMaze,
    TypeProgram(TypedProgram),
    /// Runs what was typed.
    RunProgram,
    /// Plays this maze at once, with these brains, or if there are none, these searches.
    Demonstrate(Recipe, Vec<BrainKind>, Vec<Method>),
    NewMaze,
    NextSeed,
    NextLayout,
    ChangeDensityBy(i64),
    ScaleSize(f32),
    SetDelay(Delay),
    ShortenDelay,
    LengthenDelay,
    /// Makes it the first brain, which the overlays show.
    SetBrain(BrainKind),
    NextBrain,
    RunAgain,
    Toggle(Toggle),
}

impl MazeConfig {
    pub fn new(settings: MazeSettings) -> Self {
        Self {
            settings,
            program: default(),
            is_paused: false,
            is_editing: false,
            follows_mouse: false,
        }
    }

    pub fn is_race(&self) -> bool {
        self.has_rival_mice() || self.with_player
    }

    pub fn has_rival_mice(&self) -> bool {
        self.racing_brains().len() + self.program.entered().iter().count() > 1
    }

    /// Empty when a program runs in their place.
    pub fn racing_brains(&self) -> &[BrainKind] {
        if self.program.role() == Role::Alone { &[] } else { &self.brains }
    }

    pub fn running_program(&self) -> Option<&Program> {
        if self.is_searching() { None } else { self.program.entered() }
    }

    /// The racer that the overlays show.
    pub fn first_racer(&self) -> Racer {
        if self.program.entered().is_some() { Racer::Program } else { Racer::Mouse(self.brains[0]) }
    }

    fn run_typed_program(&mut self) -> Result<(), Expected> {
        let TypedProgram { command, dir } = &self.typed_program;
        let dir = (!dir.trim().is_empty()).then(|| typed_path(dir));
        let folder = Some(typed_path(command)).filter(|path| path.is_absolute() && path.is_dir());
        let program = match folder {
            Some(folder) => Program::Folder(folder),
            None => Program::new(command.trim(), dir.as_deref())?,
        };
        self.program.ask_for(program);
        self.methods.clear();
        self.is_paused = false;
        Ok(())
    }

    pub fn is_searching(&self) -> bool {
        !self.methods.is_empty()
    }

    fn lesson_index(&self) -> Option<usize> {
        lessons::index_of(self.drawing.as_ref()?)
    }

    /// The lesson whose maze is on show.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.lesson_index().map(|index| &lessons::all()[index])
    }

    fn open_lesson(&mut self, index: usize) {
        let lesson = &lessons::all()[index];
        self.open(Arc::new(lesson.maze.clone()));
        self.show(lesson.brains.clone(), lesson.methods.clone());
        self.is_editing = false;
    }

    pub(super) fn show(&mut self, brains: Vec<BrainKind>, methods: Vec<Method>) {
        if brains.is_empty() {
            self.methods = methods;
        } else {
            (self.settings.brains, self.settings.methods) = (brains, Vec::new());
            self.program.set_role(Role::Absent);
        }
        (self.settings.with_player, self.is_paused) = (false, false);
    }

    /// It fails only for a program that is not a command.
    pub fn apply(&mut self, command: ConfigCommand) -> Result<(), Expected> {
        let recipe = self.recipe;
        match command {
            ConfigCommand::Generate(recipe) => self.generate(recipe),
            ConfigCommand::Open(maze, seed) => {
                self.open(maze);
                self.recipe.seed = seed.unwrap_or(recipe.seed);
            }
            ConfigCommand::LayOver(options) => {
                options.lay_over(self);
                self.is_paused = false;
            }
            ConfigCommand::OpenLesson(index) => self.open_lesson(index),
            ConfigCommand::NextLesson => {
                let next = self.lesson_index().map_or(0, |index| index + 1);
                self.open_lesson(next % lessons::all().len());
            }
            ConfigCommand::NextContestMaze => {
                let maze = contest::next_after(self.drawing.as_deref());
                self.open(maze);
                self.is_paused = false;
            }
            ConfigCommand::TypeProgram(typed) => self.typed_program = typed,
            ConfigCommand::RunProgram => self.run_typed_program()?,
            ConfigCommand::Demonstrate(recipe, brains, methods) => {
                self.generate(recipe);
                self.show(brains, methods);
            }
            ConfigCommand::NewMaze => {
                self.generate(Recipe { seed: Seed::fresh(), ..recipe });
                self.is_paused = false;
            }
            ConfigCommand::NextSeed => {
                self.generate(Recipe { seed: Seed(recipe.seed.0.wrapping_add(1)), ..recipe });
            }
            ConfigCommand::NextLayout => {
                self.generate(Recipe { layout: next_of(Layout::ALL, recipe.layout), ..recipe });
            }
            ConfigCommand::ChangeDensityBy(percent) => {
                let shown = self.drawing.as_ref().map_or(recipe.density, |maze| maze.density());
                let density = Density::clamped(i64::from(shown.percent()) + percent);
                self.generate(Recipe { density, ..recipe });
            }
            ConfigCommand::ScaleSize(factor) => {
                let shown = self.drawing.as_ref().map_or(recipe.size.get(), |maze| maze.size());
                self.generate(Recipe { size: scaled(shown, factor), ..recipe });
            }
            ConfigCommand::SetDelay(delay) => self.delay = delay,
            ConfigCommand::ShortenDelay => self.delay = self.delay.shorter(),
            ConfigCommand::LengthenDelay => self.delay = self.delay.longer(),
            ConfigCommand::SetBrain(brain) => {
                self.program.set_role(Role::Absent);
                match self.brains.iter().position(|&entered| entered == brain) {
                    Some(place) => self.brains.swap(0, place),
                    None => self.brains[0] = brain,
                }
            }
            ConfigCommand::NextBrain if self.methods.len() > 1 => self.methods.rotate_left(1),
            ConfigCommand::NextBrain if self.is_searching() => {
                self.methods[0] = next_of(Method::ALL, self.methods[0])
            }
            ConfigCommand::NextBrain if self.program.role() == Role::Alone => {
                self.program.set_role(Role::Absent)
            }
            ConfigCommand::NextBrain if self.brains.len() > 1 => self.brains.rotate_left(1),
            ConfigCommand::NextBrain => self.brains[0] = next_of(BrainKind::ALL, self.brains[0]),
            ConfigCommand::RunAgain => self.is_paused = false,
            ConfigCommand::Toggle(toggle) => self.toggle(toggle),
        }
        Ok(())
    }
}

fn next_of<T: Copy + PartialEq>(all: &[T], current: T) -> T {
    all.iter().copied().skip_while(|&each| each != current).nth(1).unwrap_or(all[0])
}

fn scaled(size: Size, factor: f32) -> MazeSize {
    // Odd sides suit the corridor layouts.
    let side = |side: u16| {
        ((f32::from(side) * factor) as u16 | 1)
            .clamp(*MazeSize::SIDES.start(), *MazeSize::SIDES.end())
    };
    MazeSize::new(side(size.width), side(size.height)).unwrap_or_default()
}

fn apply_commands(
    mut commands: MessageReader<ConfigCommand>,
    mut config: ResMut<MazeConfig>,
    mut builder: ResMut<SimulationBuilder>,
    mut notices: MessageWriter<Notice>,
) {
    for command in commands.read() {
        let was_searching = config.is_searching();
        if let Err(expected) = config.apply(command.clone()) {
            notices.write(Notice::Warning(format!("The Mouse box takes {expected}.")));
            continue;
        }
        // The mice wait at the start while searches are shown.
        if matches!(
            command,
            ConfigCommand::RunAgain | ConfigCommand::RunProgram | ConfigCommand::LayOver(_)
        ) || was_searching != config.is_searching()
        {
            builder.run_again();
        }
    }
}

pub fn start(world: &mut World, options: MazeOptions) -> Screen {
    let mut config = MazeConfig::new(saved_settings(world));
    world.write_message_batch(options.remark().map(Notice::Warning));
    if let Some(preview) = options.preview() {
        world.insert_resource(preview);
    }
    let program = options.program.clone();
    let role = if options.brains.is_empty() { Role::Alone } else { Role::Racing };
    options.lay_over(&mut config);
    if let Some(program) = program {
        config.program.ask_for(program);
        config.program.set_role(role);
    }
    world.insert_resource(config);
    Screen::Maze
}

fn saved_settings(world: &mut World) -> MazeSettings {
    saving::load(world, |saved| {
        saved.unwrap_or_else(|| MazeSettings::new(Recipe::new(Seed::fresh())))
    })
}

fn load(world: &mut World) {
    let config = MazeConfig::new(saved_settings(world));
    world.insert_resource(config);
}

fn save(mut autosave: Autosave<MazeSettings>, config: Res<MazeConfig>) {
    autosave.save_if_changed(&config);
}
