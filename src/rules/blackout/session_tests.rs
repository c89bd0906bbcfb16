//! Sittings of Heist, command by command.

use super::*;
use crate::rules::{day::Day, grid::Direction::*, records::Records, seed::Seed};

#[derive(Default)]
struct Sitting {
    session: Session,
    records: Records,
}

impl Sitting {
    fn at_level(number: u8) -> Self {
        let mut sitting = Self::default();
        sitting.give(Command::Begin(BlackoutId::Level(number)));
        sitting
    }

    /// Gives a command, and prepares any heist that it asks for.
    fn give(&mut self, command: Command) -> Vec<SessionEvent> {
        let events = self.session.apply(command, &mut self.records);
        match events[..] {
            [SessionEvent::NeedsPreparing(request)] => {
                self.session.finish_preparing(request.prepare())
            }
            _ => events,
        }
    }

    fn step(&mut self, direction: Direction) -> Vec<SessionEvent> {
        self.give(Command::Walk(Walk { direction, runs: false, is_held: false }))
    }

    fn win(&mut self) {
        for turn in winning_turns(self.session.blackout().unwrap()) {
            match turn {
                Turn::Step(direction) => self.step(direction),
                Turn::Crumb => self.give(Command::DropCrumb),
                Turn::Pick(direction) => {
                    self.give(Command::TogglePick);
                    self.step(direction)
                }
                Turn::Tick => unreachable!("the bot plays by turns"),
            };
        }
    }

    fn watch_bot(&mut self) {
        self.give(Command::WatchBot);
        while self.session.is_ticking() {
            self.give(Command::Tick);
        }
    }

    fn on_board(&self) -> (BlackoutId, u32) {
        let attempt = self.session.attempt().unwrap();
        (attempt.id, attempt.blackout.moves())
    }
}

fn christmas() -> Day {
    "2026-12-25".parse().unwrap()
}

#[test]
fn a_win_is_recorded_unlocks_the_next_level_and_leads_to_it() {
    let mut sitting = Sitting::at_level(19);
    assert!(!sitting.records.is_level_unlocked(20));
    assert_eq!(sitting.give(Command::Continue), []);
    sitting.win();
    let unlocked: Vec<_> = (1..=24).filter(|&n| sitting.records.is_level_unlocked(n)).collect();
    assert_eq!(unlocked, [1, 19, 20]);
    assert_eq!((sitting.records.campaign_stars(), sitting.records.first_unwon_level()), (3, 1));
    sitting.give(Command::Continue);
    assert_eq!(sitting.on_board(), (BlackoutId::Level(20), 0));
}

#[test]
fn nothing_follows_the_last_level_or_the_daily() {
    for id in [BlackoutId::Level(campaign::level_count()), BlackoutId::Daily(christmas())] {
        let mut sitting = Sitting::default();
        sitting.give(Command::Begin(id));
        sitting.win();
        assert_eq!(sitting.give(Command::Continue), [SessionEvent::Exhausted]);
    }
}

#[test]
fn the_bots_win_earns_nothing_and_the_players_heist_comes_back() {
    let mut sitting = Sitting::at_level(1);
    sitting.step(East);
    sitting.watch_bot();
    assert_eq!(sitting.session.blackout().unwrap().ending(), Some(Ending::Escaped));
    assert_eq!(sitting.step(East), []);
    assert_eq!(sitting.records.campaign_stars(), 0);
    assert_eq!(sitting.session.players_attempt().unwrap().blackout.moves(), 1);
    sitting.give(Command::Continue);
    assert_eq!(sitting.on_board(), (BlackoutId::Level(1), 1));
}

#[test]
fn an_unfinished_heist_is_kept_until_a_move_is_made_in_another() {
    let mut sitting = Sitting::at_level(1);
    sitting.step(East);
    sitting.give(Command::Begin(BlackoutId::Level(2)));
    assert_eq!(sitting.session.unfinished(), Some(BlackoutId::Level(1)));
    sitting.step(East);
    assert_eq!(sitting.session.unfinished(), Some(BlackoutId::Level(2)));
    sitting.give(Command::Retry);
    sitting.give(Command::Leave);
    assert_eq!(sitting.on_board(), (BlackoutId::Level(2), 0));
}

#[test]
fn leaving_while_another_heist_is_prepared_keeps_the_unfinished_one() {
    let mut sitting = Sitting::at_level(1);
    sitting.step(East);
    let custom = Command::Open(BlackoutId::Custom(Custom::default(), Seed(1)));
    sitting.session.apply(custom, &mut sitting.records);
    assert!(sitting.session.attempt().is_none());
    sitting.give(Command::Leave);
    assert_eq!(sitting.session.unfinished(), Some(BlackoutId::Level(1)));
    sitting.give(Command::Open(BlackoutId::Level(1)));
    assert_eq!(sitting.on_board(), (BlackoutId::Level(1), 1));
}

#[test]
fn a_held_key_stops_at_a_wall_where_a_pressed_one_bumps() {
    let mut sitting = Sitting::at_level(1);
    sitting.give(Command::Walk(Walk { direction: North, runs: false, is_held: true }));
    assert_eq!(sitting.on_board().1, 0);
    sitting.step(North);
    assert_eq!(sitting.on_board().1, 1);
}

#[test]
fn real_time_starts_with_the_first_move() {
    let mut sitting = Sitting::default();
    sitting.give(Command::Choose(Choices { real_time: true, ..Choices::default() }));
    sitting.give(Command::Begin(BlackoutId::Level(1)));
    assert!(!sitting.session.is_ticking());
    sitting.step(East);
    assert!(sitting.session.is_ticking());
}

#[test]
fn a_daily_won_after_watching_the_bot_says_so_and_earns_no_stars() {
    let (mut sitting, daily) = (Sitting::default(), BlackoutId::Daily(christmas()));
    sitting.give(Command::Begin(daily));
    sitting.watch_bot();
    assert_eq!(sitting.session.result_to_share(&sitting.records), None);
    sitting.give(Command::Continue);
    sitting.win();
    let result = sitting.session.result_to_share(&sitting.records).unwrap();
    assert!(result.contains("after watching the bot"), "{result}");
    assert_eq!(sitting.records.stars_in(daily), 0);
}

#[test]
fn a_click_walks_to_seen_floor_and_never_into_a_wall() {
    let start = Sitting::at_level(13).session.blackout().unwrap().clone();
    let mut walks = 0;
    for cell in start.maze().size().cells() {
        let mut sitting = Sitting::at_level(13);
        sitting.give(Command::GoTo(cell));
        let blackout = sitting.session.blackout().unwrap();
        let expected = if start.known_way_to(cell).is_some() { cell } else { start.knowledge().at };
        assert_eq!(blackout.knowledge().at, expected);
        assert!(blackout.steps().iter().all(|step| step.answer != Answer::Ouch));
        walks += usize::from(blackout.moves() > 1);
    }
    assert!(walks > 0);
}

#[test]
fn a_run_stops_where_warmer_turns_to_colder() {
    let mut stops_in_corridors = 0;
    for level in 13..=18 {
        let mut sitting = Sitting::at_level(level);
        for direction in [East, North, East, South, South, West, East, North].repeat(4) {
            let before = sitting.session.blackout().unwrap().steps().len();
            sitting.give(Command::Walk(Walk { direction, runs: true, is_held: true }));
            let blackout = sitting.session.blackout().unwrap();
            for index in blackout.turns_to_colder().filter(|&index| index >= before) {
                assert_eq!(index, blackout.steps().len() - 1);
                stops_in_corridors +=
                    usize::from(blackout.maze().exits(blackout.knowledge().at).count() == 2);
            }
        }
    }
    assert!(stops_in_corridors > 0);
}
