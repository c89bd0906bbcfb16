//! `heist` with a puzzle room: of the campaign, of a day, or from a file or a line of code.

use std::{fmt::Display, io};

use super::{Window, console::print_json, failure::Failure, window};
use crate::arguments::HeistArgs;
use crate::{
    formats::rooms,
    rules::heist::{Choice, NamedRoom, Room, RoomId, RoomName, RoomNumber, Solution, Solver},
    terminal::{self, Progress, heist::Outcome},
};

impl HeistArgs {
    /// The rooms that the options name, or `None` if they name none.
    pub fn chosen_rooms(&self) -> Result<Option<Choice>, Failure> {
        let refuse = |source: &str, why: &dyn Display| Failure::Other(format!("{source}: {why}"));
        let own = match (&self.room_file, &self.room_code) {
            (Some(path), _) if path.as_os_str() == "-" => {
                rooms::read(io::stdin(), &RoomName::default())
                    .map_err(|error| refuse("standard input", &error))?
            }
            (Some(path), _) => {
                rooms::open(path).map_err(|error| refuse(&path.display().to_string(), &error))?
            }
            (None, Some(line)) => {
                NamedRoom::from_codes(line).map_err(|error| refuse("--room-code", &error))?
            }
            (None, None) => {
                let id = self.room.map(RoomId::Campaign).or(self.daily_room.map(RoomId::Daily));
                return Ok(id.map(Choice::Known));
            }
        };
        Ok(Some(Choice::Own(own)))
    }
}

/// In the terminal, several rooms are played one after another.
pub fn play(args: &HeistArgs, choice: Choice) -> Result<(), Failure> {
    if !args.text && !args.json && window::room(&choice, args.demo)? == Window::Shown {
        return Ok(());
    }
    match choice {
        Choice::Known(id) => play_known(args, [id])?,
        Choice::Own(rooms) => {
            for NamedRoom { name, room } in rooms {
                if play_one(args, &name.to_string(), &room, None)? == Outcome::Quit {
                    break;
                }
            }
        }
    }
    say_goodbye(args)
}

/// Plays the campaign in the terminal, from its first room.
pub fn play_campaign(args: &HeistArgs) -> Result<(), Failure> {
    let numbers = (1..=RoomNumber::LAST.get()).filter_map(RoomNumber::new);
    play_known(args, numbers.map(RoomId::Campaign))?;
    say_goodbye(args)
}

fn play_known(args: &HeistArgs, ids: impl IntoIterator<Item = RoomId>) -> Result<(), Failure> {
    for (title, puzzle) in ids.into_iter().filter_map(|id| id.title().zip(id.puzzle())) {
        if play_one(args, &title, &puzzle.room, Some(&puzzle.idea))? == Outcome::Quit {
            break;
        }
    }
    Ok(())
}

fn say_goodbye(args: &HeistArgs) -> Result<(), Failure> {
    if args.json { Ok(()) } else { Ok(terminal::heist::say_goodbye()?) }
}

/// Plays one room in the terminal, or with `--demo` shows its best solution.
fn play_one(
    args: &HeistArgs,
    title: &str,
    room: &Room,
    idea: Option<&str>,
) -> Result<Outcome, Failure> {
    if !args.demo {
        return Ok(terminal::heist::play(room, title, idea, None)?);
    }
    let solution = Progress::during("Solving the room", || room.solve());
    match &solution {
        // This is an error even in JSON, where a null par would say that the room cannot be won.
        Solution::TooManyPositions => Err(Failure::Other(format!(
            "the room is too rich to solve within {} positions; it can still be played, without --demo",
            Solver::MAX_POSITIONS
        ))),
        _ if args.json => {
            let moves: Vec<_> =
                solution.line().unwrap_or_default().iter().map(ToString::to_string).collect();
            let par = solution.par();
            print_json(&serde_json::json!({"rows": room.rows(), "par": par, "moves": moves}))?;
            Ok(Outcome::Finished)
        }
        Solution::Unwinnable => {
            Err(Failure::Other("the room cannot be won, so there is no win to show".to_owned()))
        }
        Solution::Won(best) => Ok(terminal::heist::play(room, title, idea, Some(&best.turns))?),
    }
}
