//! Plays each event's sound and particles exactly once, although prediction produces the event again
//! with every rollback and the server then confirms it.

use std::collections::VecDeque;

use stompede_shared::protocol::Couch;
use stompede_shared::{Event, EventKind, Tick};

/// An event that was played and is no longer predicted is remembered for this many ticks, since the
/// server may still confirm it late.
const GRACE_TICKS: u32 = 6;
/// If nobody takes the events, the oldest are dropped.
const MAX_WAITING: usize = 1_024;
/// Bounds `played_early`, whose entries would never expire if a server kept setting its tick back.
const MAX_PLAYED_EARLY: usize = 1_024;

#[derive(Default)]
pub(crate) struct EventQueue {
    /// Events that were played when predicted and are not yet confirmed, each with its tick.
    played_early: Vec<(Tick, Event)>,
    waiting: VecDeque<Event>,
}

/// A local player's own actions, and all explosions, shocks and changes to the level, are played when
/// they are predicted. Deaths, losses, finishes and captures wait for the server, since showing a wrong
/// one is worse than a delay.
pub(super) fn plays_when_predicted(event: Event, couch: Couch) -> bool {
    use EventKind::*;
    match event.deed {
        Exploded(_) | Pounded(_) | Crumbled(_) | Switched(_) => true,
        Shrank | Respawned | Finished | TookDoor(_) => false,
        Dropped(_) | Captured(_) | Eliminated | CursedBy(_) | Trapped(_) => false,
        Defeated(victim) if victim.seat().is_some() => false,
        kind => !kind.is_death() && couch.chair_of(event.who).is_some(),
    }
}

/// Some details depend on where other players are, which is a guess. A wrong guess does not make it
/// another event.
fn is_same(one: Event, other: Event) -> bool {
    use EventKind::*;
    match (one.deed, other.deed) {
        (GotRaceItem(_), GotRaceItem(_)) | (Stunned(_), Stunned(_)) | (Pounded(_), Pounded(_)) => {
            one.who == other.who
        }
        _ => one == other,
    }
}

impl EventQueue {
    /// Plays an event from the server, unless it was played when it was predicted.
    pub(crate) fn confirm(&mut self, event: Event) {
        match self.played_early.iter().position(|&(_, played)| is_same(played, event)) {
            Some(index) => drop(self.played_early.remove(index)),
            None => self.play(event),
        }
    }

    /// Plays those of the events predicted after `confirmed` that have not been played yet.
    ///
    /// They are matched with those already played by order and not by tick, since a late input
    /// moves a jump to another tick without making it another jump.
    pub(crate) fn predict(&mut self, events: &[(Tick, Event)], confirmed: Tick) {
        let mut unpaired = std::mem::take(&mut self.played_early);
        for &(tick, event) in events {
            match unpaired.iter().position(|&(_, played)| is_same(played, event)) {
                Some(index) => drop(unpaired.remove(index)),
                None => self.play(event),
            }
            self.played_early.push((tick, event));
        }
        self.played_early
            .extend(unpaired.into_iter().filter(|(tick, _)| tick.after(GRACE_TICKS) > confirmed));
        self.played_early.truncate(MAX_PLAYED_EARLY);
    }

    pub(crate) fn discard_waiting(&mut self) {
        self.waiting.clear();
    }

    pub(crate) fn poll(&mut self) -> Option<Event> {
        self.waiting.pop_front()
    }

    fn play(&mut self, event: Event) {
        if self.waiting.len() == MAX_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(event);
    }
}

#[cfg(test)]
mod tests {
    use stompede_shared::{Cell, Level, RaceItem, SeatId, World, WorldCommand};

    use super::*;

    fn seat(number: u16) -> SeatId {
        SeatId::new(number).unwrap()
    }

    #[test]
    fn own_actions_and_changes_to_the_level_play_at_once_and_outcomes_wait() {
        use EventKind::*;
        let (me, other) = (seat(1).entity(), seat(2).entity());
        let is_early =
            |who, deed| plays_when_predicted(Event::new(who, deed), Couch::of(&[seat(1)]));
        for deed in [WoundUp, UsedRaceItem(RaceItem::Boost), Stunned(other), PickedUp(other)] {
            assert!(is_early(me, deed) && !is_early(other, deed), "{deed:?}");
        }
        assert!(is_early(other, Switched(true)) && is_early(other, Crumbled(Cell { x: 1, y: 1 })));
        for deed in [Dropped(other), Captured(other), Eliminated, CursedBy(other)] {
            assert!(!is_early(me, deed), "{deed:?}");
        }
    }

    #[test]
    fn a_race_item_that_was_predicted_wrongly_plays_once() {
        let got = |number, item| Event::new(seat(number).entity(), EventKind::GotRaceItem(item));
        let mut queue = EventQueue::default();
        queue.predict(&[(Tick(9), got(1, RaceItem::Trap))], Tick(1));
        queue.predict(&[(Tick(9), got(1, RaceItem::Boost))], Tick(2));
        queue.confirm(got(2, RaceItem::Trap));
        queue.confirm(got(1, RaceItem::Hornet));
        assert_eq!(queue.waiting, [got(1, RaceItem::Trap), got(2, RaceItem::Trap)]);
    }

    #[test]
    fn what_is_never_confirmed_does_not_pile_up() {
        let level = Level::from_rows(&["S..G", "...."]).unwrap();
        let mut world = World::new(&level);
        world.step(&level, &[WorldCommand::Join(SeatId::new(1).unwrap(), "Ann".into())]);
        let mut event = (0..600).find_map(|_| world.step(&level, &[]).pop()).unwrap();
        let mut queue = EventQueue::default();
        for number in 0..2_000 {
            event.deed = EventKind::ReachedCheckpoint(number);
            queue.predict(&[(Tick(9), event)], Tick(1));
        }
        assert_eq!(queue.played_early.len(), MAX_PLAYED_EARLY);
        assert_eq!(queue.played_early[0], (Tick(9), event));
    }
}
