//! The room's own computer players: seats with no socket, whose keys a pilot holds.

use stompede_shared::SeatId;
use stompede_shared::bots::{Pilot, PlanJob, Skill};

use super::Room;
use super::netcode::InputBuffer;
use crate::Settings;
use crate::bot_quota::BotLease;

const SKILLS: [Skill; 3] = [Skill::Normal, Skill::Easy, Skill::Hard];
const NAMES: [&str; 16] = [
    "Cog", "Bolt", "Gizmo", "Rivet", "Widget", "Sprocket", "Dynamo", "Piston", "Ratchet", "Gasket",
    "Spindle", "Toggle", "Washer", "Pulley", "Socket", "Tappet",
];

pub(super) struct Bots {
    seated: Vec<Bot>,
    /// They sit as far as people leave seats for them.
    pub(super) wanted: usize,
    /// For those that are wanted beyond the server's own number.
    lease: BotLease,
}

struct Bot {
    seat: SeatId,
    /// The lowest that is free. It decides the name and the skill.
    number: usize,
    pilot: Pilot,
}

impl Bots {
    pub(super) fn new(settings: &Settings) -> Bots {
        Bots { seated: Vec::new(), wanted: settings.bots, lease: settings.bot_quota.lease() }
    }

    /// Takes the last one off the list, and gives its seat. It sits again once a seat is free.
    pub(super) fn unseat_one(&mut self) -> Option<SeatId> {
        self.seated.pop().map(|bot| bot.seat)
    }

    pub(super) fn count(&self) -> usize {
        self.seated.len()
    }
}

impl Room {
    /// Work that the computer players want done. Hand it to [`BotPool`](crate::BotPool): what is
    /// still here at the next tick is done in that tick, which is repeatable but can take seconds.
    pub fn poll_plan_job(&mut self) -> Option<PlanJob> {
        self.thoughts.pop()
    }

    /// They come once someone is there to see them, so that no race starts without that one.
    pub(super) fn seat_bots(&mut self) {
        if self.bots.wanted > self.settings.bots {
            // Renews the lease, which shrinks if nobody is here and another room needs it.
            let _ = self.want_bots(self.bots.wanted);
        }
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
            let seat = self.seat(&name, true, InputBuffer::on_change());
            self.bots.seated.push(Bot { seat, number, pilot: Pilot::new(skill, number as u64) });
        }
    }

    /// Comes as near to that number as the server's limit allows.
    pub(super) fn want_bots(&mut self, count: usize) -> Result<(), String> {
        let (count, free) = (count.min(self.settings.max_players - 1), self.settings.bots);
        let is_attended = self.connections.members().any(|(_, it)| it.has_people() && it.is_up());
        let granted = self.bots.lease.resize(count.saturating_sub(free), is_attended);
        self.bots.wanted = count.min(free + granted);
        for bot in self.bots.seated.split_off(self.bots.wanted.min(self.bots.count())) {
            self.vacate(bot.seat);
        }
        let short = "the server has no more computer players to spare";
        (self.bots.wanted == count).then_some(()).ok_or_else(|| short.into())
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
        self.thoughts.drain(..).for_each(PlanJob::finish);
        for Bot { seat, pilot, .. } in &mut self.bots.seated {
            self.seating.queue(*seat).hold(pilot.keys(self.world.tick().after(1)));
            self.thoughts.extend(pilot.observe(&self.world, *seat, self.itinerary.guide()));
        }
    }
}
