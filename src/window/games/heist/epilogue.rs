//! The scene after Heist's last room. The hunter is at home, the mice are at the cheese, and a pot
//! of gold appears for each room that was won.

use std::{sync::Arc, time::Duration};

use crate::rules::heist::RoomNumber;
use crate::window::prelude::*;

const SIZE: Size = Size::new(12, 10);
const HUNTER: Cell = Cell::new(4, 7);
const CHEESE: Cell = Cell::new(7, 7);
const FIRST_POT: Cell = Cell::new(3, 2);
/// The time between one pot appearing and the next.
const INTERVAL: Duration = Duration::from_millis(160);

pub fn plugin(app: &mut App) {
    let systems =
        (read_input.in_set(Phase::Rules), (set_down_pots, write_hud).chain().in_set(Phase::View));
    app.init_resource::<PotsToSetDown>()
        .add_systems(OnEnter(Screen::Epilogue), set_the_scene)
        .add_systems(FixedUpdate, advance_clock.run_if(in_state(Screen::Epilogue)))
        .add_systems(Update, systems.run_if(in_state(Screen::Epilogue)));
}

/// The won rooms whose pots have not yet appeared. The next to appear is last.
#[derive(Resource, Default)]
struct PotsToSetDown(Vec<RoomNumber>);

#[derive(Component, Default)]
struct Pot;

/// The cell of a room's pot. Each chapter has a row.
fn cell_of_pot(number: RoomNumber) -> Cell {
    FIRST_POT.shifted(number.index_in_chapter() as i16, number.chapter_index() as i16)
}

fn rooms_won(records: &PlayerRecords) -> Vec<RoomNumber> {
    RoomNumber::all().filter(|&number| records.stars_in_room(number) > 0).collect()
}

fn set_the_scene(
    mut commands: Commands,
    mut pots: ResMut<PotsToSetDown>,
    records: Res<PlayerRecords>,
) {
    let home = Maze::new(Grid::from_fn(SIZE, |cell| SIZE.is_border(cell)), HUNTER, vec![CHEESE]);
    commands.insert_resource(Terrain::with_torches(Arc::new(home), Scenery::Cellar));
    let hunter = Character::new(Pose::Hunter(Lantern::Flaring), HUNTER, Direction::East);
    commands.spawn(Character { carries_gold: true, ..hunter });
    commands.spawn(Character::new(Pose::Cheese, CHEESE, Direction::East));
    for side in [Direction::West, Direction::East] {
        commands.spawn(Character::new(Pose::MouseEating, CHEESE.step(side), side.opposite()));
    }
    pots.0 = rooms_won(&records).into_iter().rev().collect();
}

fn read_input(mut actions: MessageReader<ActionEvent>, mut next: ResMut<NextState<Screen>>) {
    for event in actions.read() {
        let Action::Epilogue(action) = event.action else { continue };
        next.set(match action {
            EpilogueAction::ToTheMap => Screen::RoomMap,
            EpilogueAction::Blackout => Screen::Levels,
            // `input::open_todays_room` handles this on every screen.
            EpilogueAction::DailyRoom => continue,
        });
    }
}

fn advance_clock(
    mut clock: StepClock,
    mut pots: ResMut<PotsToSetDown>,
    mut effects: MessageWriter<Effect>,
    mut cues: MessageWriter<Cue>,
) {
    clock.tick(INTERVAL);
    if clock.take_step(INTERVAL)
        && let Some(number) = pots.0.pop()
    {
        effects.write(Effect::Coins(cell_of_pot(number)));
        cues.write(if pots.0.is_empty() { Cue::Escape } else { Cue::Crumb });
    }
}

fn set_down_pots(
    mut decals: Decals<Pot>,
    mut clock: StepClock,
    pots: Res<PotsToSetDown>,
    records: Res<PlayerRecords>,
) {
    let down = rooms_won(&records).into_iter().filter(|number| !pots.0.contains(number));
    decals.show(down.map(|number| Art::Pot.stamp().on(cell_of_pot(number), Layer::Items)));
    if !pots.0.is_empty() {
        clock.wake_for_next_step(INTERVAL);
    }
}

fn write_hud(mut hud: ResMut<Hud>, pots: Res<PotsToSetDown>, records: Res<PlayerRecords>) {
    let (won, all) = (rooms_won(&records).len(), RoomNumber::LAST.get());
    let left = match usize::from(all) - won {
        0 => "Every room is won. Thank you for playing.".to_owned(),
        left => format!("There is still gold in {}.", counted(left, "room")),
    };
    let card = Card {
        title: "Fair shares".to_owned(),
        colour: palette::GOLD,
        stars: None,
        lines: vec![
            "You only ever wanted the gold, and they only ever wanted the cheese.".to_owned(),
            left,
        ],
        buttons: vec![
            ("The map", EpilogueAction::ToTheMap.into()),
            ("Today's room", EpilogueAction::DailyRoom.into()),
        ],
    };
    hud.set_if_neq(Hud {
        counter: format!("{} of {} stars", records.room_stars(), all * MAX_STARS),
        keys: KeyHint::all(&[(EpilogueAction::ToTheMap, "the map")]),
        card: pots.0.is_empty().then_some(card),
        ..Hud::saying(
            "THE END",
            palette::GOLD,
            "The trail has cooled, and the mice have followed you home.",
        )
    });
}
