//! The world: all of a game's changing state, and the order of a tick.

mod absences;
mod arena;
mod blasts;
mod contacts;
mod effort;
mod orders;
mod population;
mod revision;
mod rounds;
mod solitude;
mod spawn_point;
mod starts;
mod stash;
mod strikes;
mod taken;
mod waking;

pub(crate) use absences::Absences;
pub use orders::Order;
pub(crate) use spawn_point::SpawnPoints;
pub use stash::Stash;
pub(crate) use taken::Taken;

use crate::collision::{Occupancy, Terrain};
use crate::entities::Life;
use crate::level::LevelKind;
use crate::modes::Round;
use crate::traits::{Launch, Turn};
use crate::{Cell, Deed, Entity, EntityId, Event, Input, Item, Level, Phase, Power};
use crate::{Seat, SeatId, Tick, Velocity};
use waking::Wakers;

/// Everything that changes in a game, and exactly what the server broadcasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(crate) tick: Tick,
    pub(crate) round: Round,
    /// In order of id.
    pub(crate) seats: Vec<Seat>,
    /// In order of id, which puts the players first.
    pub(crate) entities: Vec<Entity>,
    pub(crate) taken: Taken,
    pub(crate) broken: Absences<Cell>,
    /// The creatures that are going to come back.
    pub(crate) absent: Absences<EntityId>,
}

impl World {
    /// Advances by one tick, and says what happened in it.
    ///
    /// A player with no [`Order::Input`] goes on holding the same keys.
    pub fn step(&mut self, level: &Level, orders: &[Order]) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick = self.tick.after(1);
        let stash = self.obey(orders, level, &mut events);
        if self.round.is_paused {
            return events;
        }
        self.fill_the_starts(level);
        if self.round.begin_tick(self.players().len()) {
            self.line_up(level);
        }
        self.shelter_the_absent();
        let inputs = self.inputs(orders);
        self.bring_back(level, &mut events);
        let launches = self.move_entities(level, &inputs, &mut events);
        if level.kind == LevelKind::Arena {
            self.close_the_walls(level);
            self.set_off_bombs(level, stash, &mut events);
            self.meet_in_the_arena(level, &mut events);
        } else {
            let (players, creatures) = self.entities.split_at_mut(inputs.len());
            let terrain = Terrain { map: &level.map, broken: &self.broken };
            strikes::resolve(creatures, &mut events);
            contacts::resolve(players, creatures, terrain, &mut events);
        }
        self.reward(&events);
        self.judge(level, &inputs, &mut events);
        self.launch(&launches, level, &mut events);
        self.clear_away_the_dead(level);
        events
    }

    fn move_entities(
        &mut self,
        level: &Level,
        inputs: &[Input],
        events: &mut Vec<Event>,
    ) -> Vec<Launch> {
        let is_arena = level.kind == LevelKind::Arena;
        let occupancy = Occupancy::of(if is_arena { &self.entities } else { &[] });
        let (players, creatures) = self.entities.split_at_mut(inputs.len());
        let mut launches = Vec::new();
        let mut turn = Turn {
            who: EntityId(0),
            input: Input::default(),
            power: Power::Small,
            level,
            round: &self.round,
            players: &[],
            can_kick: false,
            occupancy: &occupancy,
            taken: &mut self.taken,
            broken: &mut self.broken,
            launches: &mut launches,
            events,
        };
        for (player, &input) in players.iter_mut().zip(inputs) {
            (turn.who, turn.input) = (player.id, input);
            player.act(&mut turn);
        }
        let wakers = Wakers::around(players);
        (turn.players, turn.input, turn.power) = (players, Input::default(), Power::Small);
        turn.can_kick = false;
        for creature in creatures {
            if self.round.phase != Phase::Countdown && (is_arena || wakers.reach(creature)) {
                turn.who = creature.id;
                creature.act(&mut turn);
            } else {
                // At rest, a sleeper is guessed right and costs nothing on the wire.
                creature.body.velocity = Velocity::default();
            }
        }
        launches
    }

    /// Hands out the points and power-ups that players have earned in this tick.
    fn reward(&mut self, events: &[Event]) {
        for event in events {
            if let Some(index) = self.seat_index_of(event.who)
                && !self.is_score_final(event.who, events)
            {
                let seat = &mut self.seats[index];
                seat.earn(event.deed.points());
                seat.coins =
                    seat.coins.saturating_add(matches!(event.deed, Deed::TookCoin(_)).into());
            }
            if let (Deed::TookItem(item), Some(player)) = (event.deed, self.entity_mut(event.who)) {
                player.gain(item);
            }
        }
    }

    /// A player's score is final after the tick in which they finish, and everyone's is once the
    /// round has ended. `events` are this tick's.
    fn is_score_final(&self, player: EntityId, events: &[Event]) -> bool {
        let is_finish =
            |it: &Event| it.who == player && matches!(it.deed, Deed::Finished | Deed::TookDoor(_));
        let has_finished = self.entity(player).is_some_and(|it| it.body.life == Life::Finished);
        self.round.phase == Phase::Results || (has_finished && !events.iter().any(is_finish))
    }

    pub(crate) fn seat_index_of(&self, player: EntityId) -> Option<usize> {
        self.seat_index(player.seat()?).ok()
    }

    pub(crate) fn entity_mut(&mut self, id: EntityId) -> Option<&mut Entity> {
        self.entity_index(id).ok().map(|index| &mut self.entities[index])
    }

    fn seat_index(&self, id: SeatId) -> Result<usize, usize> {
        self.seats.binary_search_by_key(&id, |seat| seat.id)
    }

    fn entity_index(&self, id: EntityId) -> Result<usize, usize> {
        self.entities.binary_search_by_key(&id, |entity| entity.id)
    }

    /// The tick that was stepped last.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The roster, in order of id.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seats that are not a computer player's.
    pub fn people(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| !seat.is_bot)
    }

    /// One seat, if it is taken.
    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seat_index(id).ok().map(|index| &self.seats[index])
    }

    /// Players and creatures, in order of id.
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    /// The entities that seats steer, in order of id. A seat that waits for an arena's next round
    /// has none.
    pub fn players(&self) -> &[Entity] {
        &self.entities[..self.entities.partition_point(|entity| entity.kind.is_player())]
    }

    /// One entity, if it exists.
    pub fn entity(&self, id: EntityId) -> Option<&Entity> {
        self.entity_index(id).ok().map(|index| &self.entities[index])
    }

    /// Whether that seat has taken the coin or opened the prize block in that cell.
    pub fn has_taken(&self, seat: SeatId, cell: Cell) -> bool {
        self.taken.contains(cell, seat)
    }

    /// The power-up that waits for that seat in that cell.
    pub fn item(&self, level: &Level, seat: SeatId, cell: Cell) -> Option<Item> {
        level.block_under_item(cell)?;
        self.taken.item(level, cell, seat, self.entity(seat.entity())?.power())
    }

    /// Whether the bricks in that cell are broken.
    pub fn is_broken(&self, cell: Cell) -> bool {
        self.broken.contains(cell)
    }
}
