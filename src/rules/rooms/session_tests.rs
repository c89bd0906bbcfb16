use super::{
    tests::{room, turns},
    *,
};
use crate::rules::{grid::Cell, records::Records};

/// A session whose requests for solving are answered at once.
struct Sitting {
    session: Session,
    records: Records,
}

impl Sitting {
    fn new() -> Self {
        Self { session: Session::new(Default::default(), None), records: Records::default() }
    }

    fn apply(&mut self, command: Command) {
        for event in self.session.apply(command, &mut self.records) {
            match event {
                SessionEvent::NeedsSolving(room) => {
                    self.apply(Command::Solved(room.clone(), room.solve()))
                }
                SessionEvent::NeedsAdvice(attempt) => {
                    self.apply(Command::Advised(Advice::on(&attempt, &Solver::default())))
                }
                _ => {}
            }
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

const FIRST_AT_PAR: &str = "weseene";

fn campaign(number: u8) -> RoomId {
    RoomId::Campaign(RoomNumber::new(number).unwrap())
}

#[test]
fn a_loss_can_be_undone_and_a_restart_redone() {
    let mut sitting = Sitting::new();
    sitting.play("seene");
    assert_eq!(
        (sitting.letters().as_str(), sitting.session.shown().ending()),
        ("seen", Some(Ending::TooLate))
    );
    sitting.apply(Command::Undo);
    assert_eq!(sitting.session.shown().ending(), None);
    for command in [Command::Restart, Command::Redo, Command::Redo] {
        sitting.apply(command);
    }
    assert_eq!(sitting.letters(), "se");
    sitting.play("w");
    sitting.apply(Command::Redo);
    assert_eq!(sitting.letters(), "sew");
}

#[test]
fn a_hint_gives_its_verdict_then_a_move_and_costs_a_star_until_the_room_is_won() {
    let mut sitting = Sitting::new();
    sitting.play("see");
    sitting.apply(Command::Hint);
    let next = turns("w")[0];
    assert_eq!(
        sitting.session.hint,
        Some(Hint::Verdict(Advice::Winnable { undo: 3, turns: 7, next }))
    );
    sitting.apply(Command::Undo);
    assert_eq!(
        sitting.session.hint,
        Some(Hint::Verdict(Advice::Winnable { undo: 2, turns: 7, next }))
    );
    sitting.apply(Command::Hint);
    assert_eq!((sitting.session.hint, sitting.letters().as_str()), (Some(Hint::Move(next)), ""));
    sitting.play(FIRST_AT_PAR);
    assert_eq!(sitting.stars(), 2);
    sitting.apply(Command::Restart);
    sitting.play(FIRST_AT_PAR);
    assert_eq!(sitting.stars(), 3);
}

#[test]
fn a_demonstration_earns_nothing_and_leaves_the_players_turns() {
    let mut sitting = Sitting::new();
    sitting.play("we");
    sitting.apply(Command::Demonstrate);
    (0..9).for_each(|_| sitting.apply(Command::Tick));
    assert_eq!((sitting.session.shown().ending(), sitting.stars()), (Some(Ending::Escaped), 0));
    sitting.apply(Command::Restart);
    assert_eq!(sitting.letters(), "we");
}

#[test]
fn each_room_is_found_as_it_was_left() {
    let mut sitting = Sitting::new();
    sitting.play("we");
    sitting.apply(Command::OpenOwn(room("@..$#M#C")));
    sitting.apply(Command::WalkTo(Cell::new(2, 0)));
    assert_eq!(sitting.session.par(), Some(3));
    sitting.apply(Command::Open(campaign(1)));
    assert_eq!(sitting.letters(), "we");
    sitting.apply(Command::Open(RoomId::Own));
    assert_eq!(sitting.letters(), "ee");
}

#[test]
fn three_rooms_are_open_at_a_time() {
    let mut records = Records::default();
    let open = |records: &Records| -> Vec<u8> {
        RoomNumber::all()
            .filter(|&number| records.is_room_open(number))
            .map(RoomNumber::get)
            .collect()
    };
    assert_eq!(open(&records), [1, 2, 3]);
    records.add_room_stars(RoomNumber::new(2).unwrap(), 1);
    assert_eq!(open(&records), [1, 2, 3, 4]);
    assert_eq!((records.room_stars(), records.campaign_stars()), (1, 0));
}
