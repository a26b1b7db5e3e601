//! The event log's lines for what players do to and for each other.

use stompede_shared::{EntityId, Event, EventKind, SeatId, World};

use crate::messages::tr;
use crate::render::world::{PaneContext, team_name};

/// Whether the event has a line here for a pane with these seats.
pub(super) fn concerns(event: &Event, own: &[SeatId]) -> bool {
    use EventKind::*;
    let is_own = |player: EntityId| player.seat().is_some_and(|seat| own.contains(&seat));
    match event.deed {
        _ if is_for_everyone(event) => true,
        Stunned(by) | Trapped(by) => is_own(event.who) || is_own(by),
        Blocked | GotRaceItem(_) | Floated | Rescued(_) | Eliminated => is_own(event.who),
        _ => false,
    }
}

/// Such a line names its player, if it has one.
pub(super) fn is_for_everyone(event: &Event) -> bool {
    use EventKind::*;
    matches!(event.deed, PickedUp(_) | Dropped(_) | Captured(_) | Returned | TookGem(_))
}

/// The player to whom the line is addressed.
pub(super) fn reader(event: &Event, own: &[SeatId]) -> Option<SeatId> {
    match event.deed {
        _ if is_for_everyone(event) => None,
        EventKind::Stunned(by) | EventKind::Trapped(by) if !own.contains(&event.who.seat()?) => {
            by.seat()
        }
        _ => event.who.seat(),
    }
}

pub(super) fn describe(event: &Event, pane: &PaneContext) -> Option<String> {
    let (world, messages) = (pane.scene.confirmed, pane.messages);
    let naming = |id: &str, player| Some(tr!(messages, id, name = name_of(player, world)?));
    let about = |objective: EntityId, [crown, flag]: [&str; 2]| {
        let name = name_of(event.who, world).unwrap_or_default();
        Some(match world.entity(objective)?.flag_team(pane.scene.level) {
            Some(team) => tr!(messages, flag, name = name, team = team_name(team, messages)),
            None => tr!(messages, crown, name = name),
        })
    };
    match event.deed {
        EventKind::PickedUp(it) => about(it, ["event-crown-taken", "event-flag-taken"]),
        EventKind::Dropped(it) => about(it, ["event-crown-dropped", "event-flag-dropped"]),
        EventKind::Returned => about(event.who, ["event-crown-returned", "event-flag-returned"]),
        EventKind::Captured(_) => naming("event-flag-captured", event.who),
        EventKind::TookGem(_) => naming("event-gem", event.who),
        EventKind::Stunned(by) if reader(event, pane.own) == event.who.seat() => {
            naming("event-stunned", by)
        }
        EventKind::Stunned(_) => naming("event-you-stunned", event.who),
        EventKind::Trapped(by) if by == event.who => Some(messages.get("event-own-trap")),
        EventKind::Trapped(by) if reader(event, pane.own) == event.who.seat() => {
            naming("event-trapped", by)
        }
        EventKind::Trapped(_) => naming("event-you-trapped", event.who),
        EventKind::Blocked => Some(messages.get("event-blocked")),
        EventKind::Floated => Some(messages.get("event-floating")),
        EventKind::Rescued(friend) => naming("event-rescued", friend),
        EventKind::Eliminated => Some(messages.get("event-eliminated")),
        // The item is read from the player, since that in the event may have been mispredicted.
        EventKind::GotRaceItem(_) => {
            let player = pane.scene.world.entity(event.who)?;
            let item = player.race_item().filter(|_| player.roulette_ticks() == 0)?;
            let action = pane.prompts_of(event.who.seat()).substitute("{action}");
            Some(tr!(messages, "event-race-item", item = item.name(), action = action))
        }
        _ => None,
    }
}

fn name_of(player: EntityId, world: &World) -> Option<&str> {
    Some(world.seat(player.seat()?)?.name())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stun_is_told_to_both_sides_and_a_capture_to_everyone() {
        let [ann, bob, eve] = [1, 2, 3].map(|number| SeatId::new(number).unwrap());
        let stun = Event::new(ann.entity(), EventKind::Stunned(bob.entity()));
        assert_eq!([ann, bob, eve].map(|it| concerns(&stun, &[it])), [true, true, false]);
        assert_eq!([ann, bob].map(|it| reader(&stun, &[it])), [Some(ann), Some(bob)]);
        assert!(concerns(&Event::new(ann.entity(), EventKind::Captured(bob.entity())), &[]));
    }
}
