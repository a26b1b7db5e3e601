//! The room's own computer players: seats with no socket, whose keys a pilot holds.

use stompede_shared::SeatId;
use stompede_shared::pilot::{Pilot, Skill, Thought};
use tokio::sync::OwnedSemaphorePermit;

use super::Room;
use super::input_queue::InputQueue;
use crate::refusal::Cause;

const SKILLS: [Skill; 3] = [Skill::Normal, Skill::Easy, Skill::Hard];
const NAMES: [&str; 16] = [
    "Cog", "Bolt", "Gizmo", "Rivet", "Widget", "Sprocket", "Dynamo", "Piston", "Ratchet", "Gasket",
    "Spindle", "Toggle", "Washer", "Pulley", "Socket", "Tappet",
];

pub(super) struct Bots {
    seated: Vec<Bot>,
    /// They sit as far as people leave seats for them.
    pub(super) wanted: usize,
    /// One for each that is wanted beyond the server's own number.
    permits: Vec<OwnedSemaphorePermit>,
}

struct Bot {
    seat: SeatId,
    /// The lowest that is free. It decides the name and the skill.
    number: usize,
    pilot: Pilot,
}

impl Bots {
    pub(super) fn new(wanted: usize) -> Bots {
        Bots { seated: Vec::new(), wanted, permits: Vec::new() }
    }

    pub(super) fn count(&self) -> usize {
        self.seated.len()
    }
}

impl Room {
    /// Work that the computer players want done. Hand it to [`Thinkers`](crate::Thinkers): what is
    /// still here at the next tick is done in that tick, which is repeatable but can take seconds.
    pub fn poll_thought(&mut self) -> Option<Thought> {
        self.thoughts.pop()
    }

    /// They come once someone is there to see them, so that no race starts without that one.
    pub(super) fn seat_bots(&mut self) {
        while self.bots.count() < self.bots.wanted
            && self.seating.count() < self.settings.max_players
            && !self.connections.members.is_empty()
        {
            let is_free = |&number: &usize| self.bots.seated.iter().all(|bot| bot.number != number);
            let number = (0..).find(is_free).expect("numbers do not run out");
            let skill = self.settings.skill.unwrap_or(SKILLS[number % SKILLS.len()]);
            let name = match (NAMES[number % NAMES.len()], number / NAMES.len()) {
                (name, 0) => name.into(),
                (name, round) => format!("{name} {}", round + 1),
            };
            let seat = self.seat(&name, true, InputQueue::patient());
            self.bots.seated.push(Bot { seat, number, pilot: Pilot::new(skill, number as u64) });
        }
    }

    /// Comes as near to that number as the server's limit allows.
    pub(super) fn want_bots(&mut self, count: usize) -> Result<(), String> {
        let (count, free) = (count.min(self.settings.max_players - 1), self.settings.bots);
        let (permits, added) = (&mut self.bots.permits, count.saturating_sub(free));
        let spare =
            std::iter::from_fn(|| self.settings.spare_bots.clone().try_acquire_owned().ok());
        permits.truncate(added);
        permits.extend(spare.take(added - permits.len()));
        self.bots.wanted = count.min(free + permits.len());
        for bot in self.bots.seated.split_off(self.bots.wanted.min(self.bots.count())) {
            self.vacate(bot.seat);
        }
        let short = "the server has no more computer players to spare";
        (self.bots.wanted == count).then_some(()).ok_or(short.into())
    }

    /// False if that is not the seat of one.
    pub(super) fn dismiss_bot(&mut self, seat: SeatId) -> bool {
        let Some(place) = self.bots.seated.iter().position(|bot| bot.seat == seat) else {
            return false;
        };
        self.bots.seated[place..].rotate_left(1);
        self.want_bots(self.bots.count() - 1).is_ok()
    }

    pub(super) fn steer_bots(&mut self) {
        self.thoughts.drain(..).for_each(Thought::finish);
        for Bot { seat, pilot, .. } in &mut self.bots.seated {
            self.seating.queue(*seat).hold(pilot.keys(self.world.tick().after(1)));
            self.thoughts.extend(pilot.observe(&self.world, *seat, self.itinerary.guide()));
        }
    }

    /// Frees that many seats, or none if it cannot. The room's own computer players make way for
    /// anyone, and those that came over a socket make way for people.
    pub(super) fn make_room(&mut self, seats: usize, is_for_bots: bool) -> bool {
        let guests = self
            .connections
            .members()
            .filter(|(_, it)| it.is_bot && it.spectator.is_none() && !is_for_bots);
        let mut guests = Vec::from_iter(guests.map(|(id, it)| (id, it.seats.seats().count())));
        let theirs = self.bots.count() + guests.iter().map(|(_, seats)| seats).sum::<usize>();
        let Some(most) = self.settings.max_players.checked_sub(seats) else { return false };
        if self.seating.count() - theirs > most {
            return false;
        }
        while self.seating.count() > most {
            if let Some(bot) = self.bots.seated.pop() {
                self.vacate(bot.seat);
            } else if let Some((id, _)) = guests.pop() {
                let reason = "this computer player has given its seat to a person";
                self.refuse(id, &Cause::Replaced.because(reason));
            }
        }
        true
    }
}
