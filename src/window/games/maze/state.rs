//! What the player has asked for, the commands that change it, and its save.

use std::sync::Arc;

use bevy::prelude::*;

use super::{MazeSet, simulation::SimulationBuilder};
use crate::{
    rules::{
        grid::Size,
        maze::{Density, Layout, Maze, MazeSize, Recipe},
        mouse::{BrainKind, Delay},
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
    Open(Arc<Maze>),
    /// Plays this maze at once, with these brains if there are any.
    Demonstrate(Recipe, Vec<BrainKind>),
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

    pub fn apply(&mut self, command: ConfigCommand) {
        let recipe = self.recipe;
        match command {
            ConfigCommand::Generate(recipe) => self.generate(recipe),
            ConfigCommand::Open(maze) => self.open(maze),
            ConfigCommand::Demonstrate(recipe, brains) => {
                self.generate(recipe);
                if !brains.is_empty() {
                    self.brains = brains;
                }
                self.is_paused = false;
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
            Toggle::PlayerInRace => flip(&mut self.with_player),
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
        if let ConfigCommand::RunAgain = command {
            builder.run_again();
        }
        config.apply(command.clone());
    }
}

/// What the command line lays over the saved settings.
#[derive(Default)]
pub struct MazeOptions {
    pub size: Option<MazeSize>,
    pub density: Option<Density>,
    pub layout: Option<Layout>,
    pub seed: Option<Seed>,
    /// A maze from a file, with any remark on how it was read.
    pub opened: Option<(Maze, Option<String>)>,
    pub delay: Option<Delay>,
    pub brain: Option<BrainKind>,
}

pub fn start(world: &mut World, options: MazeOptions) -> Screen {
    let MazeOptions { size, density, layout, seed, opened, delay, brain } = options;
    let mut settings = saved_settings(world);
    if size.is_some() || density.is_some() || layout.is_some() || seed.is_some() {
        let saved = settings.recipe;
        settings.generate(Recipe {
            size: size.unwrap_or(saved.size),
            density: density.unwrap_or(saved.density),
            layout: layout.unwrap_or(saved.layout),
            seed: seed.unwrap_or(saved.seed),
        });
    }
    if let Some((maze, remark)) = opened {
        settings.open(Arc::new(maze));
        world.write_message_batch(remark.map(Notice::Warning));
    }
    settings.delay = delay.unwrap_or(settings.delay);
    if let Some(brain) = brain {
        settings.brains = vec![brain];
        settings.with_player = false;
    }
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
