//! The room's own computer players: seats that have no connection, and are each driven by a pilot.

use stompede_shared::bots::{Guide, Pilot, PlanJob, Skill};
use stompede_shared::{SeatId, World};

use super::Members;
use super::bot_quota::BotLease;
use super::seats::Seats;
use crate::notices::ServerText;
use crate::room::config::RoomConfig;
use crate::room::netcode::InputBuffer;

const SKILLS: [Skill; 3] = [Skill::Normal, Skill::Easy, Skill::Hard];
const NAMES: [&str; 16] = [
    "Cog", "Bolt", "Gizmo", "Rivet", "Widget", "Sprocket", "Dynamo", "Piston", "Ratchet", "Gasket",
    "Spindle", "Toggle", "Washer", "Pulley", "Socket", "Tappet",
];

pub(in crate::room) struct Bots {
    seated: Vec<Bot>,
    /// How many the room should have. Fewer are seated if people leave too few seats.
    wanted: usize,
    /// How many the server's settings give every room.
    base_count: usize,
    /// This room's share of the server's quota, for any that are wanted beyond `base_count`.
    lease: BotLease,
    skill: Option<Skill>,
    /// Planning jobs that have not been polled yet.
    jobs: Vec<PlanJob>,
}

struct Bot {
    seat: SeatId,
    /// The lowest number that was free when it joined. It decides the name and the skill.
    number: usize,
    pilot: Pilot,
}

impl Bots {
    pub(in crate::room) fn new(config: &RoomConfig) -> Bots {
        Bots {
            seated: Vec::new(),
            wanted: config.bots,
            base_count: config.bots,
            lease: config.bot_quota.lease(),
            skill: config.skill,
            jobs: Vec::new(),
        }
    }

    pub(in crate::room) fn count(&self) -> usize {
        self.seated.len()
    }

    pub(in crate::room) fn wanted(&self) -> usize {
        self.wanted
    }

    pub(in crate::room) fn poll_job(&mut self) -> Option<PlanJob> {
        self.jobs.pop()
    }

    /// Seats the wanted bots. They wait for the first member, so that no race starts without it.
    pub(in crate::room) fn fill_seats(&mut self, members: &mut Members) {
        if self.wanted > self.base_count {
            // Renews the lease, which shrinks if nobody is here and another room needs it.
            let _ = self.set_wanted(members, self.wanted);
        }
        while self.count() < self.wanted
            && members.seats.count() < members.seats.capacity()
            && !members.connections.members.is_empty()
        {
            let is_free = |&number: &usize| self.seated.iter().all(|bot| bot.number != number);
            let number = (0..).find(is_free).expect("numbers do not run out");
            let skill = self.skill.unwrap_or(SKILLS[number % SKILLS.len()]);
            let name = match (NAMES[number % NAMES.len()], number / NAMES.len()) {
                (name, 0) => name.into(),
                (name, repeats) => format!("{name} {}", repeats + 1),
            };
            let seat = members.add_player(&name, true, InputBuffer::on_change());
            self.seated.push(Bot { seat, number, pilot: Pilot::new(skill, number as u64) });
        }
    }

    /// Sets each bot's keys for the next tick, and collects its planning jobs. Jobs that nobody has
    /// polled since the last tick are run first.
    pub(in crate::room) fn queue_inputs(
        &mut self,
        seats: &mut Seats,
        world: &World,
        guide: &Guide,
    ) {
        self.jobs.drain(..).for_each(PlanJob::finish);
        for Bot { seat, pilot, .. } in &mut self.seated {
            seats.input_buffer(*seat).hold(pilot.keys(world.tick().after(1)));
            self.jobs.extend(pilot.observe(world, *seat, guide));
        }
    }

    /// Sets how many bots are wanted. If the server's quota is short, it takes what there is and fails.
    pub(in crate::room) fn set_wanted(
        &mut self,
        members: &mut Members,
        count: usize,
    ) -> Result<(), ServerText> {
        let count = count.min(members.seats.capacity() - 1);
        let is_active =
            members.connections.members().any(|(_, it)| it.has_people() && it.is_connected());
        let granted = self.lease.resize(count.saturating_sub(self.base_count), is_active);
        self.wanted = count.min(self.base_count + granted);
        for bot in self.seated.split_off(self.wanted.min(self.count())) {
            members.seats.vacate(bot.seat);
        }
        if self.wanted == count { Ok(()) } else { Err(ServerText::NoSpareBots) }
    }

    /// Sets how many bots the room has as its own, outside the quota.
    pub(in crate::room) fn set_base_count(&mut self, members: &mut Members, count: usize) {
        self.base_count = count;
        let _ = self.set_wanted(members, count);
    }

    /// Removes the bot in this seat for good. Returns false if the seat is not a bot's.
    pub(in crate::room) fn remove(&mut self, members: &mut Members, seat: SeatId) -> bool {
        let Some(index) = self.seated.iter().position(|bot| bot.seat == seat) else { return false };
        // Lowering the count removes bots from the end.
        self.seated[index..].rotate_left(1);
        self.set_wanted(members, self.count() - 1).is_ok()
    }

    /// Removes the last bot until a seat is free again, and returns its seat for the caller to vacate.
    pub(super) fn evict_last(&mut self) -> Option<SeatId> {
        self.seated.pop().map(|bot| bot.seat)
    }
}
