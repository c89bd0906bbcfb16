//! When each control and rule is first shown, so that a newcomer meets one new thing in each room.

use super::state::HeistSession;
use crate::rules::heist::{RoomId, RoomNumber};
use crate::window::prelude::*;

/// Something to be taught. Its value is the number of the first room that shows it.
#[derive(Clone, Copy)]
pub enum Topic {
    MouseWaits = 2,
    PreviewAndOrder = 3,
    MouseBacksUp = 4,
    PlayerWaits = 5,
    Sharing = 6,
}

impl Topic {
    /// Only the first rooms hide anything, and only from a player who has not won the topic's room.
    pub fn is_shown(self, session: &HeistSession, records: &Records) -> bool {
        let (Some(current), Some(first)) = (session.id().number(), RoomNumber::new(self as u8))
        else {
            return true;
        };
        current >= first || records.stars_in_room(first) > 0
    }
}

/// Whether someone who has never won a room has just opened a daily one.
pub fn offers_first_room(session: &HeistSession, records: &Records) -> bool {
    let is_untouched = session.shown().turn_count() == 0 && !session.is_demonstrating();
    matches!(session.id(), RoomId::Daily(_)) && is_untouched && !records.has_won_any_room()
}
