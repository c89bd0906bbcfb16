//! How each answer is shown: the lantern, footprints, a bump, the pot, and the words.

use bevy::prelude::*;

use super::{Game, Happened, coach::Coach, room::in_room};
use crate::{
    art::{Art, palette},
    rules::{
        grid::Direction,
        hunt::{Answer, INVALID_INPUT, total_moves},
    },
    window::{
        Prefs,
        board::{Decal, Decals, Effect, Figure, Lantern, Layer, Pose},
        keys::Action,
        on_foot::{self, Said},
        screen::{Frame, Screen, announce},
        sound::Cue,
        ui::Hud,
    },
};

pub fn plugin(app: &mut App) {
    let follow_the_game =
        (move_player, lay_footprints, dig_up_gold).run_if(resource_changed::<Game>);
    app.add_systems(OnEnter(Screen::Hunt), spawn_player).add_systems(
        Update,
        (react, follow_the_game, write_hud).in_set(Frame::Show).run_if(in_state(Screen::Hunt)),
    );
}

#[derive(Component)]
struct Player;

#[derive(Component, Default)]
struct Gold;

#[derive(Component, Default)]
struct Footprint;

impl Happened {
    pub fn said(self) -> Said {
        match self {
            Self::Moved(step) => Said::of(step.answer),
            Self::Won(moves) => {
                Said { text: total_moves(moves), colour: palette::GOLD, icon: Art::Coin }
            }
            Self::Invalid => Said {
                text: INVALID_INPUT.to_owned(),
                colour: palette::QUIET_TEXT,
                icon: Art::Dust,
            },
        }
    }
}

fn spawn_player(mut commands: Commands, game: Res<Game>) {
    let figure =
        Figure::new(Pose::Hunter(Lantern::Steady), in_room(game.hunt.player()), Direction::South);
    commands.spawn((Player, figure, DespawnOnExit(Screen::Hunt)));
}

fn react(
    mut news: MessageReader<Happened>,
    mut effects: MessageWriter<Effect>,
    mut cues: MessageWriter<Cue>,
) {
    for &happened in news.read() {
        announce(&happened.said().text);
        if let Happened::Moved(step) = happened {
            effects.write(on_foot::effect(step, in_room));
            cues.write(step.answer.into());
        }
    }
}

fn move_player(mut player: Single<&mut Figure, With<Player>>, game: Res<Game>) {
    let hunt = game.shown();
    **player = on_foot::hunter(in_room(hunt.player()), hunt.moves());
    if hunt.is_won() {
        // Up behind the pot, so that both are seen.
        (player.facing, player.offset) = (Direction::South, Vec2::new(0.0, 9.0));
    }
}

fn lay_footprints(mut footprints: Decals<Footprint>, game: Res<Game>) {
    let hunt = game.shown();
    let steps =
        hunt.moves().iter().filter(|step| matches!(step.answer, Answer::Warmer | Answer::Colder));

    let start = Decal::new(Art::Frame, in_room(game.hunt.board().start()), Layer::Floor);
    let prints = on_foot::footprints(steps, in_room);
    footprints.show(prints.chain([start.tinted(palette::QUIET_TEXT.with_alpha(90))]));
}

fn dig_up_gold(mut gold: Decals<Gold>, game: Res<Game>) {
    gold.show(
        game.shown().is_won().then(|| Decal::new(Art::Pot, in_room(game.hunt.gold()), Layer::Air)),
    );
}

fn write_hud(mut hud: ResMut<Hud>, game: Res<Game>, coach: Res<Coach>, prefs: Res<Prefs>) {
    let (hunt, key) = (&game.hunt, |action: Action| action.key(&prefs));
    let latest = game.log.iter().rfind(|happened| !matches!(happened, Happened::Won(_)));
    let (headline, colour) = match latest.map(|happened| happened.said()) {
        _ if let Some(review) = &game.review => {
            ((if review.is_perfect { "PERFECT PLAY" } else { "REVIEW" }).to_owned(), palette::GOOD)
        }
        None if game.daily.is_some() => ("THE DAILY HUNT".to_owned(), palette::TEXT),
        Some(said) => (said.text, said.colour),
        None => ("FIND THE GOLD".to_owned(), palette::TEXT),
    };
    let (counter, detail, mut keys) = if let Some(review) = &game.review {
        (
            review.progress(),
            review.comment(),
            vec![("← →".to_owned(), "step through"), (key(Action::Confirm), "new hunt")],
        )
    } else if hunt.is_won() {
        let detail = format!("The gold was on {}.", hunt.gold());
        (
            total_moves(hunt.moves().len()),
            detail,
            vec![
                (key(Action::Confirm), "new hunt"),
                (key(Action::Review), "review"),
                (key(Action::WatchPerfect), "perfect play"),
            ],
        )
    } else {
        let detail =
            format!("You stand on {}. Each step tells you if you came nearer.", hunt.player());
        let detail = coach.hint.as_ref().map_or(detail, |(_, why)| why.clone());
        let keys = vec![
            on_foot::walking_keys(&prefs),
            (key(Action::ShowPossible), "where"),
            (key(Action::Hint), "hint"),
        ];
        (format!("Moves: {}", hunt.moves().len()), detail, keys)
    };
    keys.extend(Hud::usual_keys(&prefs));
    let daily = game.daily.filter(|_| game.review.is_none() && coach.hint.is_none()).map(|day| {
        format!("Daily hunt of {day}{}. ", if game.is_aided { ", aided or replayed" } else { "" })
    });
    let detail = daily.unwrap_or_default() + &detail;
    hud.set_if_neq(Hud { headline, colour, detail, counter, keys });
}
