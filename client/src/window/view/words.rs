//! Times, places and news, as the player reads them.

use stompede_shared::{EntityId, Event, EventKind, Item, Seat, Tick, World};

/// Minutes and seconds.
pub(super) fn clock(ticks: u32) -> String {
    let seconds = ticks / Tick::PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// With hundredths, which tell any two ticks apart.
pub(super) fn exact_time(ticks: u32) -> String {
    let hundredths = (ticks % Tick::PER_SECOND * 100 + Tick::PER_SECOND / 2) / Tick::PER_SECOND;
    format!("{}.{hundredths:02}", clock(ticks))
}

pub(super) fn ordinal(place: usize) -> String {
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// Whole seconds, as a countdown shows them.
pub(in crate::window) fn seconds(ticks: u32) -> u32 {
    ticks.div_ceil(Tick::PER_SECOND)
}

/// What to tell a player of their own luck. `{action}` and the like stand for keys.
pub(super) fn tidings(deed: EventKind) -> Option<&'static str> {
    Some(match deed {
        EventKind::ReachedCheckpoint(_) => "Checkpoint!",
        EventKind::TookItem(Item::Grow) => "Big! You can break bricks",
        EventKind::TookItem(Item::Throw) => "Acorns! Throw with {action}",
        EventKind::TookItem(Item::Star) => "Invincible!",
        EventKind::TookItem(Item::Range) => "Longer flames",
        EventKind::TookItem(Item::Bomb) => "One more bomb",
        EventKind::TookItem(Item::Speed) => "Faster",
        EventKind::TookItem(Item::Kick) => "Walk into a bomb to kick it",
        _ => return None,
    })
}

/// What to tell a player of their own death, or of a rival's at their hands.
pub(super) fn obituary(event: &Event, world: &World) -> Option<String> {
    let name =
        |id: EntityId| Some(world.seat(id.seat()?).map_or("someone who has left", Seat::name));
    let text = match event.deed {
        EventKind::Fell => "Fell down a pit",
        EventKind::Spiked => "Stepped on spikes",
        EventKind::Burned => "Sank in lava",
        EventKind::GaveUp => "Back to the checkpoint",
        EventKind::Crushed => "Crushed by the walls",
        EventKind::BlastedBy(owner) if owner == event.who => "Blown up by your own bomb",
        EventKind::BlastedBy(owner) => return Some(format!("Blown up by {}", name(owner)?)),
        EventKind::Defeated(rival) => return Some(format!("You got {}!", name(rival)?)),
        EventKind::KilledBy(killer) => {
            match world.entity(killer).map(|killer| killer.kind().name()) {
                Some("ball") => "Hit by a cannon ball",
                Some("ember") => "Scorched by an ember",
                Some("boss") => "Flattened by the boss",
                Some(kind @ ("plant" | "fish")) => return Some(format!("Bitten by a {kind}")),
                Some(kind) => return Some(format!("Caught by a {kind}")),
                None => "Caught by an enemy",
            }
        }
        _ => return None,
    };
    Some(text.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_ticks_read_as_the_same_time() {
        assert_eq!([0, 1, 59, 3_661].map(exact_time), ["0:00.00", "0:00.02", "0:00.98", "1:01.02"]);
        assert!((0..600).all(|ticks| exact_time(ticks) < exact_time(ticks + 1)));
    }

    #[test]
    fn places_have_their_english_endings() {
        let places = [1, 2, 3, 4, 11, 13, 22, 101, 112].map(ordinal);
        assert_eq!(places, ["1st", "2nd", "3rd", "4th", "11th", "13th", "22nd", "101st", "112th"]);
    }
}
