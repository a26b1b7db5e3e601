//! Orders: everything that reaches a world from outside.

use super::World;
use crate::{Entity, Input, Kind, Level, Point, Seat, SeatId};

/// Something for [`World::step`] to carry out. An order for a seat that is not taken does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// A player with this name takes a free seat, and appears at the start or with their team.
    Join(SeatId, String),
    /// The seat is given up.
    Leave(SeatId),
    /// The seat's keys for this tick.
    Input(SeatId, Input),
    /// Puts the seat's player at a point, unless a wall is there. No message can ask for this.
    Place(SeatId, Point),
    /// The seat's player wears this colour.
    Wear(SeatId, u8),
    /// The round trip to the seat's player is this many milliseconds.
    Ping(SeatId, u16),
    /// The seat's player is a computer player.
    MarkAsBot(SeatId),
    /// Stops the game or lets it go on. It stays stopped only while there is one person in it.
    Pause(bool),
}

impl World {
    /// Carries out the orders, and gives this tick's input for each of [`World::players`].
    pub(super) fn obey(&mut self, orders: &[Order], level: &Level) -> Vec<Input> {
        for order in orders {
            match *order {
                Order::Join(seat, ref name) => self.join(seat, name, level),
                Order::Leave(seat) => self.leave(seat),
                Order::Place(seat, position) => self.place(seat, position, level),
                Order::Wear(seat, colour) => self.change_seat(seat, |seat| seat.colour = colour),
                Order::Ping(seat, millis) => self.change_seat(seat, |seat| seat.ping = millis),
                Order::MarkAsBot(seat) => self.change_seat(seat, |seat| seat.is_bot = true),
                Order::Pause(is_paused) => self.round.is_paused = is_paused,
                Order::Input(..) => {}
            }
        }
        self.round.is_paused = self.round.is_paused && self.people().count() == 1;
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

    fn join(&mut self, seat: SeatId, name: &str, level: &Level) {
        let (Err(row), Err(index)) = (self.seat_index(seat), self.entity_index(seat.entity()))
        else {
            return;
        };
        let is_free = |colour: &u8| self.seats.iter().all(|other| other.colour != *colour);
        let colour = (0..=u8::MAX).find(is_free).unwrap_or_default();
        self.seats.insert(row, Seat::new(seat, Seat::presentable(seat, name), colour));
        let rally = level.checkpoints().get(usize::from(self.round.rally));
        let position = rally.map_or(level.start(), |checkpoint| checkpoint.position);
        self.entities.insert(index, Entity::new(seat.entity(), Kind::PLAYER, position));
    }

    fn change_seat(&mut self, seat: SeatId, change: impl FnOnce(&mut Seat)) {
        if let Ok(index) = self.seat_index(seat) {
            change(&mut self.seats[index]);
        }
    }

    fn leave(&mut self, seat: SeatId) {
        self.seats.retain(|other| other.id != seat);
        self.entities.retain(|entity| entity.id != seat.entity());
        self.taken.forget(seat);
    }

    fn place(&mut self, seat: SeatId, position: Point, level: &Level) {
        let Ok(index) = self.entity_index(seat.entity()) else { return };
        let mut body = self.entities[index].body;
        body.warp_to(position);
        if body.is_alive() && level.map.is_free(body.bounds()) {
            self.entities[index].body = body;
        }
    }
}
