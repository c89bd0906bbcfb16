//! Tests of Heist's rules and of the fairness of its levels.

use super::{
    bot::{Strategy, TRIES, stats},
    campaign::Level,
    plan::FAIR_WINS,
    *,
};
use crate::rules::{maze::Density, seed::Seed};

fn level(number: u8) -> Heist {
    Heist::new(HeistId::Level(number).plan().unwrap(), false).unwrap()
}

#[test]
fn every_level_is_fair_and_not_trivial_as_the_docs_say() {
    let mut table = String::new();
    for number in 1..=campaign::level_count() {
        let heist = level(number);
        let (chapter, Level { name, plan, .. }) = campaign::level(number).unwrap();
        let (informed, uninformed) =
            (stats(&heist, Strategy::Informed), stats(&heist, Strategy::Uninformed));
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
        include_str!("../../../docs/heist.md").replace('\r', "").contains(&table),
        "docs/heist.md should have:\n{table}"
    );
}

#[test]
fn the_clock_is_exact_and_a_crumb_winds_it_back() {
    for with_crumb in [false, true] {
        let mut heist = level(7);
        let clock = u32::from(heist.plan().clock);
        assert_eq!(heist.knowledge().moves_left, clock);
        if with_crumb {
            for turn in winning_turns(&heist).into_iter().take(12) {
                heist.play(turn);
            }
            assert_eq!(heist.play(Turn::Crumb), [Event::Dropped]);
            assert!(heist.knowledge().moves_left >= clock - 12 + 4);
        }
        let deadline = heist.moves() + heist.knowledge().moves_left;
        let size = heist.maze().size();
        while heist.ending().is_none() {
            let back =
                heist.steps().last().map_or(Direction::West, |last| last.direction.opposite());
            heist.play(Turn::Step(back));
            assert!(size.contains(heist.mouse().at()) && heist.maze().is_open(heist.mouse().at()));
        }
        assert_eq!(
            (heist.ending(), heist.moves(), heist.mouse().crumbs()),
            (Some(Ending::TooLate), deadline, &[][..])
        );
    }
}

#[test]
fn the_pick_breaks_one_inner_wall_and_no_outer_one() {
    let mut heist = level(13);
    assert!(matches!(heist.play(Turn::Pick(Direction::North))[..], [Event::Refused(_)]));
    let wall_beside = |heist: &Heist| {
        Direction::ALL
            .into_iter()
            .find(|&side| heist.knowledge().is_inner_wall(heist.knowledge().at.step(side)))
    };
    let mut turns = winning_turns(&heist).into_iter();
    while wall_beside(&heist).is_none() {
        heist.play(turns.next().unwrap());
    }
    let side = wall_beside(&heist).unwrap();
    let moves = heist.moves();
    heist.play(Turn::Pick(side));
    assert!(heist.maze().is_open(heist.knowledge().at.step(side)));
    assert_eq!(
        (heist.moves(), heist.play(Turn::Pick(side))),
        (moves + 1, vec![Event::Refused("No pick in hand.")])
    );
}

#[test]
fn what_is_known_is_true_and_the_gold_is_always_possible() {
    for number in 1..=campaign::level_count() {
        let mut heist = level(number);
        for turn in winning_turns(&heist) {
            assert!(
                heist.buried_pots().first().is_none_or(|&pot| heist.knowledge().may_hold_gold(pot))
            );
            heist.play(turn);
            let (maze, known) = (heist.maze(), heist.knowledge());
            assert!(maze.size().cells().all(|cell| known.walls[cell] != Some(maze.is_open(cell))));
        }
        assert_eq!(heist.stars(), 3);
    }
}

#[test]
fn in_real_time_only_ticks_move_the_mouse() {
    let mut heist = Heist::new(level(1).plan(), true).unwrap();
    let steps = heist.mouse().steps_left();
    for _ in 0..500 {
        heist.play(Turn::Step(Direction::West));
    }
    for _ in 1..steps {
        heist.play(Turn::Tick);
    }
    assert_eq!(heist.play(Turn::Tick), [Event::Ended(Ending::TooLate)]);
}

#[test]
fn generated_heists_are_fair_at_the_limits_of_what_can_be_asked() {
    for (seed, (width, height, density)) in
        (0..).zip([(11, 9, 10), (11, 9, 70), (55, 9, 70), (11, 39, 10), (25, 17, 42)])
    {
        let custom =
            Custom { width, height, density: Density::clamped(density), pace: Pace::Brisk };
        let heist = Heist::new(custom.generate(Seed(seed)).unwrap(), false).unwrap();
        assert!(stats(&heist, Strategy::Informed).wins >= FAIR_WINS);
    }
}
