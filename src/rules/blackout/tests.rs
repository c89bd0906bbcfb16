//! Tests of Blackout's rules and of the fairness of its levels.

use super::{
    bot::{BotKind, TRIES, stats},
    campaign::Level,
    generator::FAIR_WINS,
    mouse::EATING_MOVES,
    *,
};
use crate::rules::{maze::Density, seed::Seed};

fn level(number: u8) -> Blackout {
    Blackout::turn_based(BlackoutId::Level(number).plan().unwrap()).unwrap()
}

#[test]
fn every_level_is_fair_and_not_trivial_as_the_docs_say() {
    let mut table = String::new();
    for number in 1..=campaign::level_count() {
        let Level { name, plan, .. } = campaign::level(number).unwrap();
        let chapter = campaign::chapter_of(number).unwrap();
        let informed = stats(&level(number), BotKind::Informed);
        assert!(informed.wins >= FAIR_WINS, "level {number}: {informed:?}");
        assert_eq!(informed.median, Some(plan.par.into()), "level {number}");
        // After the first chapter, ignoring the clues wins at most a quarter of the time.
        let uninformed = stats(&level(number), BotKind::Uninformed);
        assert!(chapter == 0 || uninformed.wins * 4 <= TRIES, "level {number}: {uninformed:?}");

        let Plan { recipe, clock, par, .. } = plan;
        table += &format!(
            "| {number} | {name} | {} | {} | {clock} | {par} | {:.2} | {} | {} |\n",
            recipe.layout,
            recipe.size,
            slack(plan),
            informed.wins,
            uninformed.wins
        );
    }
    let docs = include_str!("../../../docs/blackout.md").replace('\r', "");
    assert!(docs.contains(&table), "docs/blackout.md should have:\n{table}");
}

/// The moves that a plan allows, as a multiple of its par.
fn slack(plan: &Plan) -> f64 {
    f64::from(plan.clock) / f64::from(plan.par)
}

#[test]
fn the_slack_falls_evenly_from_the_first_level_to_the_last() {
    let (first_slack, last_slack) = (2.0, 1.2);
    let last = campaign::level_count();
    for number in 1..=last {
        let progress = f64::from(number - 1) / f64::from(last - 1);
        let expected = first_slack + (last_slack - first_slack) * progress;
        assert!((slack(&level(number).plan()) - expected).abs() < 0.1, "level {number}");
    }
    assert!(campaign::level(last + 1).is_none());
}

#[test]
fn the_clock_is_exact_and_a_crumb_winds_it_back() {
    const MOVES_BEFORE_CRUMB: u32 = 12;
    for with_crumb in [false, true] {
        let mut blackout = level(7);
        let clock = u32::from(blackout.plan().clock);
        assert_eq!(blackout.knowledge().moves_left, clock);
        if with_crumb {
            for turn in winning_turns(&blackout).into_iter().take(MOVES_BEFORE_CRUMB as usize) {
                blackout.play(turn);
            }
            assert_eq!(blackout.play(Turn::DropCrumb), [Event::Dropped]);
            assert!(
                blackout.knowledge().moves_left >= clock - MOVES_BEFORE_CRUMB + EATING_MOVES as u32
            );
        }
        // Pace to and fro until the time runs out.
        let deadline = blackout.moves() + blackout.knowledge().moves_left;
        while blackout.ending().is_none() {
            let back =
                blackout.steps().last().map_or(Direction::West, |last| last.direction.opposite());
            blackout.play(Turn::Step(back));
            let (maze, mouse) = (blackout.maze(), blackout.mouse().at());
            assert!(maze.size().contains(mouse) && maze.is_open(mouse));
        }
        assert_eq!(blackout.ending(), Some(Ending::TooLate));
        assert_eq!(blackout.moves(), deadline);
        assert!(blackout.mouse().crumbs().is_empty());
    }
}

#[test]
fn the_pick_breaks_one_inner_wall_and_no_outer_one() {
    let mut blackout = level(13);
    assert!(matches!(blackout.play(Turn::BreakWall(Direction::North))[..], [Event::Refused(_)]));
    let wall_beside = |blackout: &Blackout| {
        let known = blackout.knowledge();
        Direction::ALL.into_iter().find(|&side| known.is_inner_wall(known.at.step(side)))
    };
    let mut turns = winning_turns(&blackout).into_iter();
    while wall_beside(&blackout).is_none() {
        blackout.play(turns.next().unwrap());
    }
    let side = wall_beside(&blackout).unwrap();
    let moves = blackout.moves();
    blackout.play(Turn::BreakWall(side));
    assert!(blackout.maze().is_open(blackout.knowledge().at.step(side)));
    assert_eq!(blackout.moves(), moves + 1);
    assert_eq!(blackout.play(Turn::BreakWall(side)), vec![Event::Refused("No pick in hand.")]);
}

#[test]
fn what_is_known_is_true_and_the_gold_is_always_possible() {
    for number in 1..=campaign::level_count() {
        let mut blackout = level(number);
        for turn in winning_turns(&blackout) {
            let sensed = blackout.buried_pots().first();
            assert!(sensed.is_none_or(|&pot| blackout.knowledge().may_hold_gold(pot)));
            blackout.play(turn);
            let (maze, known) = (blackout.maze(), blackout.knowledge());
            let wrong = |cell| if maze.is_open(cell) { KnownTile::Wall } else { KnownTile::Floor };
            assert!(maze.size().cells().all(|cell| known.tiles[cell] != wrong(cell)));
        }
        assert_eq!(blackout.stars(), 3);
    }
}

#[test]
fn in_real_time_only_ticks_move_the_mouse() {
    let is_real_time = true;
    let mut blackout = Blackout::new(level(1).plan(), is_real_time).unwrap();
    let steps = blackout.mouse().steps_left();
    for _ in 0..500 {
        blackout.play(Turn::Step(Direction::West));
    }
    for _ in 1..steps {
        blackout.play(Turn::Tick);
    }
    assert_eq!(blackout.play(Turn::Tick), [Event::Ended(Ending::TooLate)]);
}

#[test]
fn generated_games_are_fair_at_the_limits_of_what_can_be_asked() {
    for (seed, (width, height, density)) in
        (0..).zip([(11, 9, 10), (11, 9, 70), (55, 9, 70), (11, 39, 10), (25, 17, 42)])
    {
        let custom =
            Custom { width, height, density: Density::clamped(density), pace: Pace::Brisk };
        let blackout = Blackout::turn_based(custom.generate(Seed(seed)).unwrap()).unwrap();
        assert!(stats(&blackout, BotKind::Informed).wins >= FAIR_WINS);
    }
}
