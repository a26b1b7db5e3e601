//! The room's own computer players: seats with no socket, whose keys a pilot holds.

use stompede_shared::pilot::{Pilot, Skill, Thought};
use stompede_shared::{Order, SeatId};

use super::input_queue::InputQueue;
use super::{Room, Stage};

const SKILLS: [Skill; 3] = [Skill::Normal, Skill::Easy, Skill::Hard];
const NAMES: [&str; 16] = [
    "Cog", "Bolt", "Gizmo", "Rivet", "Widget", "Sprocket", "Dynamo", "Piston", "Ratchet", "Gasket",
    "Spindle", "Toggle", "Washer", "Pulley", "Socket", "Tappet",
];

pub(super) struct Bot {
    seat: SeatId,
    pilot: Pilot,
}

impl Room {
    /// Work that the computer players want done. Hand it to [`Thinkers`](crate::Thinkers): what is
    /// still here at the next tick is done in that tick, which is repeatable but can take seconds.
    pub fn poll_thought(&mut self) -> Option<Thought> {
        self.thoughts.pop()
    }

    /// They come once someone is there to see them, so that no race starts without that one.
    pub(super) fn seat_bots(&mut self) {
        while self.bots.len() < self.settings.bots
            && self.seating.count() < self.settings.max_players
            && self.connections.values().any(|c| matches!(c.stage, Stage::Joined { .. }))
        {
            let (number, seat) = (self.bots.len(), self.seating.next_free(1)[0]);
            let skill = self.settings.skill.unwrap_or(SKILLS[number % SKILLS.len()]);
            let name = match (NAMES[number % NAMES.len()], number / NAMES.len()) {
                (name, 0) => name.into(),
                (name, round) => format!("{name} {}", round + 1),
            };
            self.seating.occupy(seat, None, InputQueue::patient());
            self.orders.extend([Order::Join(seat, name), Order::MarkAsBot(seat)]);
            self.bots.push(Bot { seat, pilot: Pilot::new(skill, number as u64) });
        }
    }

    pub(super) fn steer_bots(&mut self) {
        self.thoughts.drain(..).for_each(Thought::finish);
        for Bot { seat, pilot } in &mut self.bots {
            self.seating.queue(*seat).hold(pilot.keys(self.world.tick().after(1)));
            self.thoughts.extend(pilot.observe(&self.world, *seat, self.itinerary.guide()));
        }
    }

    /// Frees that many seats, or none if it cannot. The room's own computer players make way for
    /// anyone, and those that came over a socket make way for people.
    pub(super) fn make_room(&mut self, seats: usize, is_for_bots: bool) -> bool {
        let guests =
            self.connections.iter().filter_map(|(&id, connection)| match &connection.stage {
                Stage::Joined { seats, is_bot: true, .. }
                    if !is_for_bots && seats.first().is_some() =>
                {
                    Some((id, seats.seats().count()))
                }
                _ => None,
            });
        let mut guests: Vec<_> = guests.collect();
        let theirs = self.bots.len() + guests.iter().map(|(_, seats)| seats).sum::<usize>();
        let Some(most) = self.settings.max_players.checked_sub(seats) else { return false };
        if self.seating.count() - theirs > most {
            return false;
        }
        while self.seating.count() > most {
            if let Some(bot) = self.bots.pop() {
                self.vacate(bot.seat);
            } else if let Some((id, _)) = guests.pop() {
                self.refuse(id, "this computer player has given its seat to a person");
            }
        }
        true
    }
}
