//! What the player has asked for, the commands that change it, and its save.

use std::sync::Arc;

use bevy::prelude::*;

use super::{MazeOptions, MazeSet, simulation::SimulationBuilder};
use crate::{
    rules::{
        grid::Size,
        maze::{Density, Layout, Maze, MazeSize, Recipe},
        mouse::{BrainKind, Delay},
        search::{
            Method,
            lessons::{self, Lesson},
        },
        seed::Seed,
    },
    store::saves::MazeSettings,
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

#[derive(Debug, Clone, Copy)]
pub enum Toggle {
    KnownOverlay,
    PlanOverlay,
    HeatOverlay,
    ShortestOverlay,
    Race,
    BrainInRace(BrainKind),
    PlayerInRace,
    Searching,
    Method(Method),
    Learning,
    Editing,
}

impl MazeConfig {
    pub fn new(settings: MazeSettings) -> Self {
        Self { settings, is_paused: false, is_editing: false, follows_mouse: false }
    }

    pub fn is_race(&self) -> bool {
        self.brains.len() > 1 || self.with_player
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

    fn show(&mut self, brains: Vec<BrainKind>, methods: Vec<Method>) {
        if brains.is_empty() {
            self.methods = methods;
        } else {
            (self.settings.brains, self.settings.methods) = (brains, Vec::new());
        }
        (self.settings.with_player, self.is_paused) = (false, false);
    }

    pub fn apply(&mut self, command: ConfigCommand) {
        let recipe = self.recipe;
        match command {
            ConfigCommand::Generate(recipe) => self.generate(recipe),
            ConfigCommand::Open(maze, seed) => {
                self.open(maze);
                self.recipe.seed = seed.unwrap_or(recipe.seed);
            }
            ConfigCommand::LayOver(options) => {
                options.lay_over(&mut self.settings);
                self.is_paused = false;
            }
            ConfigCommand::OpenLesson(index) => self.open_lesson(index),
            ConfigCommand::NextLesson => {
                let next = self.lesson_index().map_or(0, |index| index + 1);
                self.open_lesson(next % lessons::all().len());
            }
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
                match self.brains.iter().position(|&entered| entered == brain) {
                    Some(place) => self.brains.swap(0, place),
                    None => self.brains[0] = brain,
                }
            }
            ConfigCommand::NextBrain if self.methods.len() > 1 => self.methods.rotate_left(1),
            ConfigCommand::NextBrain if self.is_searching() => {
                self.methods[0] = next_of(Method::ALL, self.methods[0])
            }
            ConfigCommand::NextBrain if self.brains.len() > 1 => self.brains.rotate_left(1),
            ConfigCommand::NextBrain => self.brains[0] = next_of(BrainKind::ALL, self.brains[0]),
            ConfigCommand::RunAgain => self.is_paused = false,
            ConfigCommand::Toggle(toggle) => self.toggle(toggle),
        }
    }

    fn toggle(&mut self, toggle: Toggle) {
        let flip = |flag: &mut bool| *flag = !*flag;
        match toggle {
            Toggle::KnownOverlay => flip(&mut self.shown.known),
            Toggle::PlanOverlay => flip(&mut self.shown.plan),
            Toggle::HeatOverlay => flip(&mut self.shown.heat),
            Toggle::ShortestOverlay => flip(&mut self.shown.shortest),
            Toggle::PlayerInRace => {
                self.with_player = !self.with_player || self.is_searching();
                self.methods.clear();
            }
            Toggle::Searching if self.is_searching() => {
                self.methods.clear();
                self.is_paused = false;
            }
            Toggle::Searching => self.show(Vec::new(), vec![Method::BreadthFirst, Method::AStar]),
            Toggle::Method(method) if !self.methods.contains(&method) => self.methods.push(method),
            Toggle::Method(method) => {
                if self.methods.len() > 1 {
                    self.methods.retain(|&shown| shown != method);
                }
            }
            Toggle::Race if self.methods == Method::ALL => self.methods.truncate(1),
            Toggle::Race if self.is_searching() => self.methods = Method::ALL.to_vec(),
            Toggle::Learning => flip(&mut self.keeps_learning),
            Toggle::Editing => flip(&mut self.is_editing),
            Toggle::Race if self.brains.len() > 1 => {
                self.brains.truncate(1);
                self.with_player = false;
            }
            Toggle::Race => {
                let first = self.brains[0];
                let joins =
                    |&&brain: &&BrainKind| brain != first && brain.profile().races_by_default;
                self.brains.extend(BrainKind::ALL.iter().filter(joins));
            }
            Toggle::BrainInRace(brain) if !self.brains.contains(&brain) => self.brains.push(brain),
            Toggle::BrainInRace(brain) => {
                if self.brains.len() > 1 {
                    self.brains.retain(|&entered| entered != brain);
                }
            }
        }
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
) {
    for command in commands.read() {
        let was_searching = config.is_searching();
        config.apply(command.clone());
        // The mice wait at the start while searches are shown.
        if matches!(command, ConfigCommand::RunAgain | ConfigCommand::LayOver(_))
            || was_searching != config.is_searching()
        {
            builder.run_again();
        }
    }
}

pub fn start(world: &mut World, options: MazeOptions) -> Screen {
    let mut settings = saved_settings(world);
    world.write_message_batch(options.remark().map(Notice::Warning));
    options.lay_over(&mut settings);
    world.insert_resource(MazeConfig::new(settings));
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
