//! Orders: everything that reaches a world from outside.

use super::{Stash, World};
use crate::level::LevelKind;
use crate::modes::paddock;
use crate::{Activity, Deed, Entity, Event, Input, Kind, Level, Phase, Point};
use crate::{Seat, SeatId, Square};

/// Something for [`World::step`] to carry out. An order for a seat that is not taken does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// A player with this name takes a free seat, and appears at the start or with their team.
    /// In an arena whose round is on, they wait for the next.
    Join(SeatId, String),
    /// The seat is given up.
    Leave(SeatId),
    /// The seat's keys for this tick.
    Input(SeatId, Input),
    /// Puts the seat's player at a point, unless a wall is there. No message can ask for this.
    Place(SeatId, Point),
    /// The seat has this name from now on.
    Rename(SeatId, String),
    /// The seat's player wears this colour.
    Wear(SeatId, u8),
    /// The round trip to the seat's player is this many milliseconds.
    Ping(SeatId, u16),
    /// The seat's player is a computer player.
    MarkAsBot(SeatId),
    /// Whether the seat's player is away. In a platform level, nothing hurts one who is.
    Away(SeatId, bool),
    /// Stops the game or lets it go on.
    Pause(bool),
    /// A crate that burns down in this tick leaves what this has under it. Otherwise it leaves
    /// nothing.
    Reveal(Stash),
    /// The seat's player dies, and comes back at their checkpoint as after any death. It does
    /// nothing unless they are running a platform level.
    Respawn(SeatId),
}

impl World {
    /// Carries out all orders but the keys, and gives the stash if there is one.
    pub(super) fn obey(
        &mut self,
        orders: &[Order],
        level: &Level,
        events: &mut Vec<Event>,
    ) -> Option<Stash> {
        let mut stash = None;
        for order in orders {
            match *order {
                Order::Join(seat, ref name) => self.join(seat, name, level),
                Order::Leave(seat) => self.leave(seat),
                Order::Place(seat, position) => self.place(seat, position, level),
                Order::Rename(id, ref name) => {
                    self.change_seat(id, |seat| seat.name = Seat::presentable(id, name))
                }
                Order::Wear(seat, colour) => self.change_seat(seat, |seat| seat.colour = colour),
                Order::Ping(seat, millis) => self.change_seat(seat, |seat| seat.ping = millis),
                Order::MarkAsBot(seat) => self.change_seat(seat, |seat| seat.is_bot = true),
                Order::Away(seat, is_away) => self.change_seat(seat, |seat| seat.is_away = is_away),
                Order::Pause(is_paused) => self.round.is_paused = is_paused,
                Order::Reveal(given) => stash = Some(given),
                Order::Respawn(seat) => events.extend(self.give_up(seat)),
                Order::Input(..) => {}
            }
        }
        stash
    }

    /// This tick's input for each of [`World::players`].
    pub(super) fn inputs(&self, orders: &[Order]) -> Vec<Input> {
        let players = self.players();
        let mut inputs: Vec<Input> = players.iter().map(|p| Input::holding(p.keys())).collect();
        for order in orders {
            if let Order::Input(seat, input) = *order
                && let Ok(index) = players.binary_search_by_key(&seat.entity(), Entity::id)
            {
                inputs[index] = input;
            }
        }
        inputs
    }

    /// An arena shelters nobody, since pulling the cable would then be a way out of any trap.
    pub(super) fn shelter_the_absent(&mut self) {
        for index in 0..self.seats.len() {
            if self.seats[index].is_away
                && let Some(player) = self.entity_mut(self.seats[index].id.entity())
                && let Some(respawn) = &mut player.traits.respawn
            {
                respawn.shelter();
            }
        }
    }

    fn join(&mut self, seat: SeatId, name: &str, level: &Level) {
        let (Err(row), Err(index)) = (self.seat_index(seat), self.entity_index(seat.entity()))
        else {
            return;
        };
        let is_free = |colour: &u8| self.seats.iter().all(|other| other.colour != *colour);
        let colour = (0..=u8::MAX).find(is_free).unwrap_or_default();
        self.seats.insert(row, Seat::new(seat, Seat::presentable(seat, name), colour));
        if level.kind == LevelKind::Platform {
            let position = match self.round.activity {
                Activity::Vote | Activity::Podium => paddock::in_the_crowd(seat),
                _ => self.spawn_points(level).at_checkpoint(self.round.rally.into()),
            };
            self.entities.insert(index, Entity::new(seat.entity(), Kind::PLAYER, position));
        }
    }

    fn give_up(&mut self, seat: SeatId) -> Option<Event> {
        let is_running = matches!(self.round.activity, Activity::Coop | Activity::Race)
            && matches!(self.round.phase, Phase::Waiting | Phase::Playing);
        let player =
            self.entity_mut(seat.entity()).filter(|it| is_running && it.body.is_alive())?;
        Some(Event::new(seat.entity(), player.die(Deed::GaveUp)?))
    }

    pub(super) fn change_seat(&mut self, seat: SeatId, change: impl FnOnce(&mut Seat)) {
        if let Ok(index) = self.seat_index(seat) {
            change(&mut self.seats[index]);
        }
    }

    fn leave(&mut self, seat: SeatId) {
        self.seats.retain(|other| other.id != seat);
        self.entities.retain(|entity| entity.id != seat.entity());
        self.taken.forget(seat);
    }

    pub(super) fn place(&mut self, seat: SeatId, position: Point, level: &Level) {
        let Ok(index) = self.entity_index(seat.entity()) else { return };
        let mut body = self.entities[index].body;
        let is_free = if level.kind == LevelKind::Arena {
            body.warp_to(Point { x: position.x.snapped(), y: position.y.snapped() });
            self.square(level, body.cell()) == Square::Open
        } else {
            body.warp_to(position);
            level.map.is_free(body.bounds())
        };
        if body.is_alive() && is_free {
            self.entities[index].body = body;
        }
    }
}
