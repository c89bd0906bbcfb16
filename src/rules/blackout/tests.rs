//! Tests of Blackout's rules and of the fairness of its levels.

use super::{
    bot::{Strategy, TRIES, stats},
    campaign::Level,
    generator::FAIR_WINS,
    *,
};
use crate::rules::{maze::Density, seed::Seed};

fn level(number: u8) -> Blackout {
    Blackout::new(BlackoutId::Level(number).plan().unwrap(), false).unwrap()
}

#[test]
fn every_level_is_fair_and_not_trivial_as_the_docs_say() {
    let mut table = String::new();
    for number in 1..=campaign::level_count() {
        let blackout = level(number);
        let (chapter, Level { name, plan, .. }) = campaign::level(number).unwrap();
        let (informed, uninformed) =
            (stats(&blackout, Strategy::Informed), stats(&blackout, Strategy::Uninformed));
        assert!(
            informed.wins >= FAIR_WINS && informed.median == Some(plan.par.into()),
            "level {number}: {informed:?}"
        );
        assert!(chapter == 0 || uninformed.wins * 4 <= TRIES, "level {number}: {uninformed:?}");
        let slack = f64::from(plan.clock) / f64::from(plan.par);
        assert!(
            (slack - (2.0 - 0.8 * f64::from(number - 1) / 23.0)).abs() < 0.1,
            "level {number}: {slack}"
        );
        let (layout, size, clock, par) =
            (plan.recipe.layout, plan.recipe.size, plan.clock, plan.par);
        table += &format!(
            "| {number} | {name} | {layout} | {size} | {clock} | {par} | {slack:.2} | {} | {} |\n",
            informed.wins, uninformed.wins
        );
    }
    assert!(campaign::level(campaign::level_count() + 1).is_none());
    assert!(
        include_str!("../../../docs/blackout.md").replace('\r', "").contains(&table),
        "docs/blackout.md should have:\n{table}"
    );
}

#[test]
fn the_clock_is_exact_and_a_crumb_winds_it_back() {
    for with_crumb in [false, true] {
        let mut blackout = level(7);
        let clock = u32::from(blackout.plan().clock);
        assert_eq!(blackout.knowledge().moves_left, clock);
        if with_crumb {
            for turn in winning_turns(&blackout).into_iter().take(12) {
                blackout.play(turn);
            }
            assert_eq!(blackout.play(Turn::Crumb), [Event::Dropped]);
            assert!(blackout.knowledge().moves_left >= clock - 12 + 4);
        }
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
    assert!(matches!(blackout.play(Turn::Pick(Direction::North))[..], [Event::Refused(_)]));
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
    blackout.play(Turn::Pick(side));
    assert!(blackout.maze().is_open(blackout.knowledge().at.step(side)));
    assert_eq!(blackout.moves(), moves + 1);
    assert_eq!(blackout.play(Turn::Pick(side)), vec![Event::Refused("No pick in hand.")]);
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
            assert!(maze.size().cells().all(|cell| known.walls[cell] != Some(maze.is_open(cell))));
        }
        assert_eq!(blackout.stars(), 3);
    }
}

#[test]
fn in_real_time_only_ticks_move_the_mouse() {
    let mut blackout = Blackout::new(level(1).plan(), true).unwrap();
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
        let blackout = Blackout::new(custom.generate(Seed(seed)).unwrap(), false).unwrap();
        assert!(stats(&blackout, Strategy::Informed).wins >= FAIR_WINS);
    }
}
