//! `heist --room` and `heist --room-file`.

use std::io;

use super::{args::HeistArgs, batch::print_json, failure::Failure, window};
use crate::{
    rules::rooms::{Room, RoomAttempt, RoomId, Solution, Solver},
    store::rooms,
    terminal::{self, Progress},
};

impl HeistArgs {
    /// `None` when no room was named.
    pub fn opened_room(&self) -> Result<Option<(RoomId, Room)>, Failure> {
        let Some(path) = &self.room_file else {
            return Ok(self
                .room
                .map(|number| (RoomId::Campaign(number), number.puzzle().room.clone())));
        };
        let (name, found) = if path.as_os_str() == "-" {
            ("standard input".to_owned(), rooms::read(io::stdin()))
        } else {
            (path.display().to_string(), rooms::open(path))
        };
        let room = found.map_err(|error| Failure::Other(format!("{name}: {error}")))?;
        Ok(Some((RoomId::Own, room)))
    }
}

pub fn play(args: &HeistArgs, id: RoomId, room: Room) -> Result<(), Failure> {
    if !args.text && !args.json && window::room((id, &room), args.demo)? {
        return Ok(());
    }
    if !args.demo {
        return Ok(terminal::rooms::play(RoomAttempt::new(room), &id.title(), None)?);
    }
    let solution = Progress::during("Solving the room", || room.solve());
    let too_rich = || {
        let limit = Solver::MAX_POSITIONS;
        Failure::Other(format!(
            "the room is too rich to solve within {limit} positions; it can still be played, without --demo"
        ))
    };
    match &solution {
        // A null par would say that it cannot be won.
        Solution::TooRich => Err(too_rich()),
        _ if args.json => {
            let moves: Vec<_> =
                solution.line().unwrap_or_default().iter().map(ToString::to_string).collect();
            print_json(
                &serde_json::json!({"rows": room.rows(), "par": solution.par(), "moves": moves}),
            )
        }
        Solution::Unwinnable => {
            Err(Failure::Other("the room cannot be won, so there is no win to show".to_owned()))
        }
        Solution::Won(best) => {
            Ok(terminal::rooms::play(RoomAttempt::new(room), &id.title(), Some(&best.turns))?)
        }
    }
}
