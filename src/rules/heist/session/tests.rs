//! Sessions of Heist, command by command. Turns are written as letters: `n`, `e`, `s` and `w`.

use crate::rules::heist::{
    tests::{room, turns},
    *,
};
use crate::rules::{day::Day, grid::Cell, records::Records};

/// A session whose requests for solving are answered at once.
struct Fixture {
    session: Session,
    records: Records,
    today: Day,
}

impl Fixture {
    fn new() -> Self {
        let session = Session::new(Default::default(), None, Shelf::default());
        Self { session, records: Records::default(), today: "2027-01-04".parse().unwrap() }
    }

    fn apply(&mut self, command: Command) {
        self.session.apply(command, &mut self.records, self.today);
        if let Some(request) = self.session.solver_request() {
            self.apply(Command::Reply(request.answer(&Solver::default())));
        }
    }

    fn apply_all(&mut self, commands: impl IntoIterator<Item = Command>) {
        commands.into_iter().for_each(|command| self.apply(command));
    }

    fn win_at_par(&mut self) {
        for &turn in self.session.shown().room.solve().line().unwrap() {
            self.apply(Command::Play(turn));
        }
    }

    fn play(&mut self, letters: &str) {
        turns(letters).into_iter().for_each(|turn| self.apply(Command::Play(turn)));
    }

    fn letters(&self) -> String {
        self.session.shown().turns().map(|turn| turn.to_string()).collect()
    }

    fn stars(&self) -> u8 {
        self.records.stars_in_room(RoomNumber::FIRST)
    }
}

/// A shortest win of the campaign's first room.
const FIRST_AT_PAR: &str = "weseene";

fn own(rows: &str) -> NamedRoom {
    NamedRoom { name: RoomName::default(), room: room(rows) }
}

fn campaign(number: u8) -> RoomId {
    RoomId::Campaign(RoomNumber::new(number).unwrap())
}

#[test]
fn a_loss_can_be_undone_and_a_restart_redone() {
    let mut fixture = Fixture::new();
    fixture.play("seene");
    assert_eq!(fixture.letters().as_str(), "seen");
    assert_eq!(fixture.session.shown().ending(), Some(Ending::TooLate));
    fixture.apply(Command::Undo);
    assert_eq!(fixture.session.shown().ending(), None);
    fixture.apply_all([Command::Restart, Command::Redo, Command::Redo]);
    assert_eq!(fixture.letters(), "se");
    fixture.play("w");
    fixture.apply(Command::Redo);
    assert_eq!(fixture.letters(), "sew");
}

#[test]
fn a_hint_gives_the_idea_then_its_verdict_then_a_move_and_costs_a_star_until_the_room_is_won() {
    let mut fixture = Fixture::new();
    fixture.play("see");
    fixture.apply(Command::Hint);
    assert_eq!(fixture.session.hint, Some(Hint::Idea));
    fixture.apply(Command::Hint);
    let next = turns("w")[0];
    let go_back = |undo| Some(Hint::Verdict(Verdict::Winnable { undo, to_win: 7, next }));
    assert_eq!(fixture.session.hint, go_back(3));
    fixture.apply(Command::Undo);
    assert_eq!(fixture.session.hint, go_back(2));
    fixture.apply(Command::Hint);
    assert_eq!((fixture.session.hint, fixture.letters().as_str()), (Some(Hint::Move(next)), ""));
    fixture.play(FIRST_AT_PAR);
    assert_eq!(fixture.stars(), 2);
    fixture.apply(Command::Restart);
    fixture.play(FIRST_AT_PAR);
    assert_eq!(fixture.stars(), 3);
}

#[test]
fn a_demonstration_earns_nothing_and_leaves_the_players_turns() {
    let mut fixture = Fixture::new();
    fixture.play("we");
    fixture.apply(Command::Demonstrate);
    fixture.apply_all(vec![Command::Tick; 9]);
    assert_eq!((fixture.session.shown().ending(), fixture.stars()), (Some(Ending::Escaped), 0));
    fixture.apply(Command::Restart);
    assert_eq!(fixture.letters(), "we");
}

#[test]
fn each_room_is_found_as_it_was_left() {
    let mut fixture = Fixture::new();
    fixture.play("we");
    fixture.apply(Command::OpenOwn(vec![own("@..$#M#C")]));
    fixture.apply(Command::WalkTo(Cell::new(2, 0)));
    assert_eq!(fixture.session.par(), Some(3));
    let shelved = fixture.session.id();
    fixture.apply(Command::Open(campaign(1)));
    assert_eq!(fixture.letters(), "we");
    fixture.apply(Command::Open(shelved));
    assert_eq!(fixture.letters(), "ee");
}

#[test]
fn three_rooms_are_open_at_a_time() {
    let mut records = Records::default();
    let open = |records: &Records| -> Vec<u8> {
        RoomNumber::all()
            .filter(|&number| records.is_room_unlocked(number.into(), Day::after_epoch(0)))
            .map(RoomNumber::get)
            .collect()
    };
    assert_eq!(open(&records), [1, 2, 3]);
    records.add_room_stars(RoomNumber::new(2).unwrap(), 1);
    assert_eq!(open(&records), [1, 2, 3, 4]);
    assert_eq!((records.room_stars(), records.stars_for("2")), (1, 0), "2 is a key of Blackout");
}

#[test]
fn the_first_hint_is_free_and_par_is_hidden_until_a_win() {
    let mut fixture = Fixture::new();
    assert!(fixture.session.hides_par(&fixture.records) && fixture.session.is_next_hint_free());
    fixture.apply(Command::Hint);
    assert_eq!(fixture.session.idea().as_ref(), Some(&RoomNumber::FIRST.puzzle().idea));
    assert!(!fixture.session.is_next_hint_free());
    fixture.play(FIRST_AT_PAR);
    assert_eq!((fixture.stars(), fixture.session.hides_par(&fixture.records)), (3, false));
}

#[test]
fn the_first_hint_for_an_own_room_describes_its_best_line() {
    let mut fixture = Fixture::new();
    let room = RoomNumber::new(7).unwrap().puzzle().room.clone();
    fixture.apply(Command::OpenOwn(vec![NamedRoom { name: RoomName::default(), room }]));
    fixture.apply(Command::Hint);
    assert!(fixture.session.idea().unwrap().ends_with("and gets a mouse onto the latch."));
}

#[test]
fn a_paid_hint_in_a_room_that_can_still_be_won_gives_the_move_at_once() {
    let mut fixture = Fixture::new();
    fixture.apply_all(vec![Command::Hint; 2]);
    assert_eq!(fixture.session.hint, Some(Hint::Move(turns("w")[0])));
}

#[test]
fn undo_after_a_restart_brings_the_attempt_back() {
    let mut fixture = Fixture::new();
    fixture.play("wes");
    fixture.apply_all([Command::Restart, Command::Restart, Command::Undo]);
    assert_eq!(fixture.letters(), "wes");
    fixture.apply_all(vec![Command::Undo; 5]);
    assert_eq!(fixture.letters(), "");
}

#[test]
fn no_star_that_is_held_is_offered() {
    let hinted_and_slow = Win { without_hints: false, turns_over_par: Some(2) };
    assert_eq!(hinted_and_slow.next_star(3), None);
    assert!(hinted_and_slow.next_star(2).unwrap().contains("at par and without a hint"));
    assert_eq!(Win { without_hints: true, turns_over_par: None }.next_star(2), None);
}

#[test]
fn only_a_room_won_on_its_day_adds_to_the_streak() {
    let mut fixture = Fixture::new();
    let monday = fixture.today;
    for day in [monday.before(), monday.after(), monday] {
        fixture.apply(Command::Open(RoomId::Daily(day)));
        fixture.win_at_par();
    }
    assert_eq!(fixture.records.room_streak(monday), 1);

    // Begun on Tuesday, and won after midnight and a relaunch.
    fixture.today = monday.after();
    fixture.apply(Command::Open(RoomId::Daily(monday.after())));
    fixture.today = monday.after().after();
    fixture.session = Fixture::new().session;
    fixture.apply(Command::Open(RoomId::Daily(monday.after())));
    fixture.win_at_par();
    assert_eq!(fixture.records.room_streak(fixture.today), 2);
    assert_eq!(fixture.records.room_streak(fixture.today.after()), 0);
    assert_eq!(
        fixture.records.daily_room_result(monday.after(), fixture.session.win()).unwrap(),
        "Hot Trail, Tuesday's room 2027-01-05: ★★★, no hint, at par, streak 2 🟨🟨"
    );
    assert_eq!(fixture.records.best_room_streak(), 2);
    assert_eq!(
        fixture.records.daily_room_result(monday.before(), None).unwrap(),
        "Hot Trail, Sunday's room 2027-01-03: ★★★, played on another day"
    );
    assert_eq!(fixture.records.daily_room_result(fixture.today, None), None);
}

#[test]
fn a_room_taken_off_the_shelf_comes_back_with_its_turns() {
    let mut fixture = Fixture::new();
    fixture.apply(Command::OpenOwn(vec![own("@..$#M#C"), own("@.$#M#C")]));
    fixture.play("e");
    let RoomId::Shelved(id) = fixture.session.id() else { panic!("it is not on the shelf") };
    fixture.apply(Command::Unshelve(id));
    assert_eq!(fixture.session.shelf().rooms().count(), 1);
    fixture.apply(Command::Open(campaign(1)));
    fixture.apply_all([Command::Reshelve, Command::Open(RoomId::Shelved(id))]);
    assert_eq!((fixture.letters().as_str(), fixture.session.shelf().rooms().count()), ("e", 2));
}
