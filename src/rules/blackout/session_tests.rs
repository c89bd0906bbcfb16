//! Sessions of Blackout, command by command.

use super::*;
use crate::rules::grid::Direction::{East, North, South, West};
use crate::rules::{day::Day, records::Records, seed::Seed};

#[derive(Default)]
struct Fixture {
    session: Session,
    records: Records,
}

impl Fixture {
    fn at_level(number: u8) -> Self {
        let mut fixture = Self::default();
        fixture.give(Command::Begin(BlackoutId::Level(number)));
        fixture
    }

    /// Gives a command, and prepares any game that it asks for.
    fn give(&mut self, command: Command) -> Vec<SessionEvent> {
        let events = self.session.apply(command, &mut self.records);
        match events[..] {
            [SessionEvent::NeedsPreparing(request)] => {
                self.session.finish_preparing(request.prepare())
            }
            _ => events,
        }
    }

    fn act(&mut self, act: Act) -> Vec<SessionEvent> {
        self.give(Command::Act(act))
    }

    fn blackout(&self) -> &Blackout {
        self.session.blackout().unwrap()
    }

    fn step(&mut self, direction: Direction) -> Vec<SessionEvent> {
        self.act(Act::Walk(Walk { direction, runs: false, is_held: false }))
    }

    fn win(&mut self) {
        for turn in winning_turns(self.blackout()) {
            match turn {
                Turn::Step(direction) => self.step(direction),
                Turn::DropCrumb => self.act(Act::DropCrumb),
                Turn::BreakWall(direction) => {
                    self.act(Act::TogglePickaxe);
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

    /// Returns which game is on the board, and how many moves have been made in it.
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
    let mut fixture = Fixture::at_level(19);
    assert!(!fixture.records.is_level_unlocked(20));
    assert_eq!(fixture.give(Command::Continue), []);
    fixture.win();
    let unlocked: Vec<_> = (1..=24).filter(|&n| fixture.records.is_level_unlocked(n)).collect();
    assert_eq!(unlocked, [1, 19, 20]);
    assert_eq!((fixture.records.campaign_stars(), fixture.records.first_unwon_level()), (3, 1));
    fixture.give(Command::Continue);
    assert_eq!(fixture.on_board(), (BlackoutId::Level(20), 0));
}

#[test]
fn nothing_follows_the_last_level_or_the_daily() {
    for id in [BlackoutId::Level(campaign::level_count()), BlackoutId::Daily(christmas())] {
        let mut fixture = Fixture::default();
        fixture.give(Command::Begin(id));
        fixture.win();
        assert_eq!(fixture.give(Command::Continue), [SessionEvent::NoNextGame]);
    }
}

#[test]
fn the_bots_win_earns_nothing_and_the_players_game_comes_back() {
    let mut fixture = Fixture::at_level(1);
    fixture.step(East);
    fixture.watch_bot();
    assert_eq!(fixture.blackout().ending(), Some(Ending::Escaped));
    assert_eq!(fixture.step(East), []);
    assert_eq!(fixture.records.campaign_stars(), 0);
    assert_eq!(fixture.session.players_attempt().unwrap().blackout.moves(), 1);
    fixture.give(Command::Continue);
    assert_eq!(fixture.on_board(), (BlackoutId::Level(1), 1));
}

#[test]
fn an_unfinished_game_is_kept_until_a_move_is_made_in_another() {
    let mut fixture = Fixture::at_level(1);
    fixture.step(East);
    fixture.give(Command::Begin(BlackoutId::Level(2)));
    assert_eq!(fixture.session.unfinished(), Some(BlackoutId::Level(1)));
    fixture.step(East);
    assert_eq!(fixture.session.unfinished(), Some(BlackoutId::Level(2)));
    fixture.give(Command::Retry);
    fixture.give(Command::Leave);
    assert_eq!(fixture.on_board(), (BlackoutId::Level(2), 0));
}

#[test]
fn leaving_while_another_game_is_prepared_keeps_the_unfinished_one() {
    let mut fixture = Fixture::at_level(1);
    fixture.step(East);
    let custom = Command::ResumeOrBegin(BlackoutId::Custom(Custom::default(), Seed(1)));
    fixture.session.apply(custom, &mut fixture.records);
    assert!(fixture.session.attempt().is_none());
    fixture.give(Command::Leave);
    assert_eq!(fixture.session.unfinished(), Some(BlackoutId::Level(1)));
    fixture.give(Command::ResumeOrBegin(BlackoutId::Level(1)));
    assert_eq!(fixture.on_board(), (BlackoutId::Level(1), 1));
}

#[test]
fn a_held_key_stops_at_a_wall_where_a_pressed_one_bumps() {
    let mut fixture = Fixture::at_level(1);
    fixture.act(Act::Walk(Walk { direction: North, runs: false, is_held: true }));
    assert_eq!(fixture.on_board().1, 0);
    fixture.step(North);
    assert_eq!(fixture.on_board().1, 1);
}

#[test]
fn real_time_starts_with_the_first_move() {
    let mut fixture = Fixture::default();
    fixture.give(Command::Choose(Choices { real_time: true, ..Choices::default() }));
    fixture.give(Command::Begin(BlackoutId::Level(1)));
    assert!(!fixture.session.is_ticking());
    fixture.step(East);
    assert!(fixture.session.is_ticking());
}

#[test]
fn a_daily_won_after_watching_the_bot_says_so_and_earns_no_stars() {
    let mut fixture = Fixture::default();
    let daily = BlackoutId::Daily(christmas());
    fixture.give(Command::Begin(daily));
    fixture.watch_bot();
    assert_eq!(fixture.session.result_to_share(&fixture.records), None);
    fixture.give(Command::Continue);
    fixture.win();
    let result = fixture.session.result_to_share(&fixture.records).unwrap();
    assert!(result.contains("after watching the bot"), "{result}");
    assert_eq!(fixture.records.stars_in(daily), 0);
}

#[test]
fn a_click_walks_to_seen_floor_and_never_into_a_wall() {
    let start = Fixture::at_level(13).blackout().clone();
    let mut walks = 0;
    for cell in start.maze().size().cells() {
        let mut fixture = Fixture::at_level(13);
        fixture.act(Act::GoTo(cell));
        let blackout = fixture.blackout();
        let expected = if start.known_way_to(cell).is_some() { cell } else { start.knowledge().at };
        assert_eq!(blackout.knowledge().at, expected);
        assert!(blackout.steps().iter().all(|step| !step.is_bump()));
        walks += usize::from(blackout.moves() > 1);
    }
    assert!(walks > 0);
}

#[test]
fn a_run_stops_where_warmer_turns_to_colder() {
    let mut stops_in_corridors = 0;
    for level in 13..=18 {
        let mut fixture = Fixture::at_level(level);
        for direction in [East, North, East, South, South, West, East, North].repeat(4) {
            let before = fixture.blackout().steps().len();
            fixture.act(Act::Walk(Walk { direction, runs: true, is_held: true }));
            let blackout = fixture.blackout();
            let is_in_corridor = blackout.maze().exits(blackout.knowledge().at).count() == 2;
            let turned_colder = blackout.steps_turned_colder();
            for index in turned_colder.into_iter().filter(|&index| index >= before) {
                assert_eq!(index, blackout.steps().len() - 1);
                stops_in_corridors += usize::from(is_in_corridor);
            }
        }
    }
    assert!(stops_in_corridors > 0);
}
