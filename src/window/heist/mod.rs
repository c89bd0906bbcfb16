//! Heist: the campaign's map, and the game itself.

mod input;
mod map;
mod panel;
mod report;
mod view;

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{
    job::Job,
    saving::{Autosave, Records},
    screen::{Dialog, Frame, Screen},
    ui::Notice,
    wake::Wake,
};
use crate::{
    rules::heist::{self, Event, Heist, Occasion, Turn, campaign, winning_turns},
    store::saves::{Attempt, SavedHeist},
};

const DEMO_PACE: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.add_message::<Happened>()
        .add_plugins((input::plugin, view::plugin, report::plugin, panel::plugin, map::plugin))
        .add_systems(OnEnter(Screen::Heist), |mut game: ResMut<Game>| game.set_changed())
        .add_systems(
            FixedUpdate,
            run_the_clock.run_if(in_state(Screen::Heist).and_then(resource_equals(Dialog::None))),
        )
        // A heist begins before the keys that follow its choosing are obeyed, and a retry in its own frame.
        .add_systems(
            Update,
            (begin.before(input::obey), (begin, settle).chain().after(input::obey))
                .in_set(Frame::Play)
                .run_if(in_state(Screen::Heist)),
        )
        .add_systems(PostUpdate, save.run_if(resource_changed::<Game>));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Game {
    #[deref]
    saved: SavedHeist,
    /// What has happened in this attempt, the latest last, and how much of it has been passed on.
    log: Vec<Event>,
    told: usize,
    /// The next direction swings the pick.
    has_pick_up: bool,
    shows_possible: bool,
    /// What the bot has still to play, while it is showing a win.
    demo: Option<VecDeque<Turn>>,
    waited: Duration,
    /// The player's unfinished heist, kept until they make a move in another.
    set_aside: Option<Attempt>,
    /// The heist asked for, and whether as a demonstration, until it is ready.
    wanted: Option<(Occasion, bool)>,
    preparing: Job<Option<(Attempt, Option<VecDeque<Turn>>)>>,
}

#[derive(Message, Clone, Copy)]
struct Happened(Event);

impl Game {
    pub fn new(saved: SavedHeist, wanted: Option<(Occasion, bool)>) -> Self {
        let steps = saved.attempt.iter().flat_map(|attempt| attempt.heist.steps());
        let log: Vec<_> = steps.copied().map(Event::Moved).collect();
        Self {
            saved,
            told: log.len(),
            log,
            has_pick_up: false,
            shows_possible: false,
            demo: None,
            waited: Duration::ZERO,
            set_aside: None,
            wanted,
            preparing: Job::Idle,
        }
    }

    /// `None` also while another is being prepared.
    fn current(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|_| self.wanted.is_none())
    }

    fn heist(&self) -> Option<&Heist> {
        self.current().map(|attempt| &attempt.heist)
    }

    /// The chapter and the level, if this is one of the campaign's.
    fn level(&self) -> Option<(usize, &'static campaign::Level)> {
        match self.current()?.occasion {
            Occasion::Level(number) => campaign::level(number),
            _ => None,
        }
    }

    fn is_under_way(&self) -> bool {
        self.heist().is_some_and(|heist| heist.ending().is_none())
    }

    fn ask_for(&mut self, occasion: Occasion, is_demo: bool) {
        (self.wanted, self.preparing) = (Some((occasion, is_demo)), Job::Idle);
    }

    fn play(&mut self, turn: Turn) {
        if let Some(attempt) = &mut self.saved.attempt {
            self.log.extend(attempt.heist.play(turn));
            self.set_aside.take_if(|_| self.demo.is_none() && !attempt.heist.turns().is_empty());
        }
    }

    fn replace(&mut self, attempt: Attempt) {
        let saved = SavedHeist { attempt: Some(attempt), ..self.saved };
        *self = Self { shows_possible: self.shows_possible, ..Self::new(saved, None) };
    }

    /// Goes back to the heist that was set aside, if there is one and it is `wanted`.
    fn take_up_again(&mut self, wanted: impl Fn(Occasion) -> bool) -> bool {
        self.set_aside
            .take_if(|kept| wanted(kept.occasion))
            .map(|kept| self.replace(kept))
            .is_some()
    }

    /// The pause between turns that play themselves, if any do. Real time starts with the first move.
    fn pace(&self) -> Option<Duration> {
        let heist = self.heist().filter(|_| self.is_under_way())?;
        let is_ticking = heist.is_real_time() && !heist.turns().is_empty();
        if self.demo.is_some() {
            Some(DEMO_PACE)
        } else {
            is_ticking.then(|| self.delay.duration())
        }
    }
}

fn begin(
    mut game: ResMut<Game>,
    mut next: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
) {
    let Some((occasion, is_demo)) = game.wanted else { return };
    if game.preparing.is_idle() {
        let is_real_time = game.real_time && !is_demo;
        let known_plan = game
            .attempt
            .as_ref()
            .filter(|attempt| attempt.occasion == occasion)
            .map(|attempt| attempt.heist.plan());
        let prepare = move || {
            let heist = Heist::new(known_plan.or_else(|| occasion.plan())?, is_real_time)?;
            let demo = is_demo.then(|| winning_turns(&heist).into());
            Some((Attempt { occasion, heist }, demo))
        };
        let needs_bot =
            is_demo || (known_plan.is_none() && !matches!(occasion, Occasion::Level(_)));
        game.preparing = if needs_bot { Job::on_own_thread(prepare) } else { Job::Done(prepare()) };
    }
    match game.preparing.take(&mut wake) {
        None => {}
        Some(Some((attempt, demo))) => {
            let is_unfinished =
                |heist: &Heist| heist.ending().is_none() && !heist.turns().is_empty();
            let left = game
                .attempt
                .take()
                .filter(|left| game.demo.is_none() && is_unfinished(&left.heist));
            // Asking for the same heist again is asking to start it afresh.
            let set_aside =
                game.set_aside.take().or(left).filter(|kept| is_demo || kept.occasion != occasion);
            game.replace(attempt);
            (game.demo, game.set_aside) = (demo, set_aside);
        }
        Some(None) => {
            game.wanted = None;
            notices
                .write(Notice::Trouble("No fair heist was found with those settings.".to_owned()));
            next.set(Screen::Levels);
        }
    }
}

fn run_the_clock(mut game: ResMut<Game>, time: Res<Time<Fixed>>) {
    let Some(pace) = game.pace() else { return };
    let waited = game.waited.min(pace) + time.delta();
    game.bypass_change_detection().waited = waited.checked_sub(pace).unwrap_or(waited);
    if waited >= pace {
        let scripted = game.demo.as_mut().and_then(VecDeque::pop_front);
        game.play(scripted.unwrap_or(Turn::Tick));
    }
}

/// Passes on what has happened, and records a win.
fn settle(
    mut game: ResMut<Game>,
    mut records: ResMut<Records>,
    mut news: MessageWriter<Happened>,
    mut wake: ResMut<Wake>,
) {
    if let Some(pace) = game.pace() {
        wake.after(pace.saturating_sub(game.waited));
    }
    let game = game.bypass_change_detection();
    for &event in &game.log[std::mem::replace(&mut game.told, game.log.len())..] {
        news.write(Happened(event));
        if event == Event::Ended(heist::Ending::Escaped)
            && let Some(attempt) = game.attempt.as_ref().filter(|_| game.demo.is_none())
            && let Some(key) = attempt.occasion.record_key()
        {
            records.add_stars(key, attempt.heist.stars());
        }
    }
}

fn save(mut save: Autosave<SavedHeist>, game: Res<Game>) {
    // The bot's game is not the player's to resume.
    if game.set_aside.is_some() {
        save.keep(&SavedHeist { attempt: game.set_aside.clone(), ..game.saved });
    } else if game.demo.is_none() && (!game.is_added() || game.heist().is_some()) {
        save.keep(&game);
    }
}
