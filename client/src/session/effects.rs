//! Decides when each event is shown and heard, so that it is once, however often it is replayed.

use std::collections::VecDeque;

use stompede_shared::protocol::Couch;
use stompede_shared::{Deed, Event, Tick};

/// A deed that is no longer predicted may still be confirmed this many ticks later than it was.
const GRACE: u32 = 6;
/// If nobody takes the events, the oldest are dropped.
const MOST_WAITING: usize = 1_024;
/// A server that keeps setting its tick back lets none of these expire.
const MOST_PLAYED_EARLY: usize = 1_024;

#[derive(Default)]
pub(super) struct Effects {
    /// Events that were played when predicted and are not yet confirmed, each with its tick.
    played_early: Vec<(Tick, Event)>,
    waiting: VecDeque<Event>,
}

/// What a player must feel at once: their own deeds, and the bang of any flame that they are shown.
/// Deaths, losses and wins are too bad to get wrong, and wait.
pub(super) fn is_immediate(event: Event, couch: Couch) -> bool {
    use Deed::*;
    match event.deed {
        Exploded(_) => true,
        Shrank | Respawned | Finished | TookDoor(_) => false,
        Defeated(victim) if victim.seat().is_some() => false,
        deed => !deed.is_death() && couch.chair_of(event.who).is_some(),
    }
}

impl Effects {
    pub(super) fn confirm(&mut self, event: Event) {
        match self.played_early.iter().position(|&(_, played)| played == event) {
            Some(index) => drop(self.played_early.remove(index)),
            None => self.play(event),
        }
    }

    /// Takes in all the immediate events predicted after `confirmed`.
    ///
    /// They are paired off with those already played by order and not by tick, since a late input
    /// moves a jump to another tick without making it another jump.
    pub(super) fn foresee(&mut self, events: &[(Tick, Event)], confirmed: Tick) {
        let mut unpaired = std::mem::take(&mut self.played_early);
        for &(tick, event) in events {
            match unpaired.iter().position(|&(_, played)| played == event) {
                Some(index) => drop(unpaired.remove(index)),
                None => self.play(event),
            }
            self.played_early.push((tick, event));
        }
        self.played_early
            .extend(unpaired.into_iter().filter(|(tick, _)| tick.after(GRACE) > confirmed));
        self.played_early.truncate(MOST_PLAYED_EARLY);
    }

    pub(super) fn skip_the_waiting(&mut self) {
        self.waiting.clear();
    }

    pub(super) fn poll(&mut self) -> Option<Event> {
        self.waiting.pop_front()
    }

    fn play(&mut self, event: Event) {
        if self.waiting.len() == MOST_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(event);
    }
}

#[cfg(test)]
mod tests {
    use stompede_shared::{Level, Order, SeatId, World};

    use super::*;

    #[test]
    fn what_is_never_confirmed_does_not_pile_up() {
        let level = Level::from_rows(&["S..G", "...."]).unwrap();
        let mut world = World::new(&level);
        world.step(&level, &[Order::Join(SeatId::new(1).unwrap(), "Ann".into())]);
        let mut event = (0..600).find_map(|_| world.step(&level, &[]).pop()).unwrap();
        let mut effects = Effects::default();
        for number in 0..2_000 {
            event.deed = Deed::ReachedCheckpoint(number);
            effects.foresee(&[(Tick(9), event)], Tick(1));
        }
        assert_eq!(effects.played_early.len(), MOST_PLAYED_EARLY);
        assert_eq!(effects.played_early[0], (Tick(9), event));
    }
}
