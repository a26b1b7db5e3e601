//! What comes of being in a cell of an arena: of its flame, its wall, its monster or its power-up.

use super::World;
use crate::collision::{Board, Occupancy};
use crate::entities::{Blow, Life};
use crate::{Cell, Deed, Entity, EntityId, Event, Flame, Level, Phase, Square, Subpixels};

/// A monster catches a player whose corner is nearer than this to its own.
const MONSTERS_REACH: Subpixels = Subpixels::from_pixels(10);

impl World {
    /// Everything is judged before anything is changed, so two who die together both do, and two
    /// who reach a power-up together both get it.
    pub(super) fn meet_in_the_arena(&mut self, level: &Level, events: &mut Vec<Event>) {
        let living = self.entities.iter().enumerate().filter(|(_, it)| it.body.is_alive());
        let monsters =
            Vec::from_iter(living.clone().map(|(_, it)| it).filter(|it| it.is_dangerous()));
        let fates = living
            .filter_map(|(index, entity)| Some((index, self.fate(entity, &monsters, level)?)));
        for (index, fate) in Vec::from_iter(fates) {
            let entity = &mut self.entities[index];
            let (id, cell) = (entity.id, entity.cell());
            match fate {
                Deed::TookItem(_) => {
                    events.push(Event::new(id, fate));
                    let pickup = self.entity_mut(EntityId::of_pickup(cell));
                    pickup.into_iter().for_each(|pickup| pickup.body.life = Life::Gone);
                }
                _ if entity.kind.is_player() => {
                    events.extend(entity.die(fate).map(|death| Event::new(id, death)));
                    let rival = fate.killer().filter(|&it| it != id && it.seat().is_some());
                    events.extend(rival.map(|rival| Event::new(rival, Deed::Defeated(id))));
                }
                _ if entity.traits.killable.is_some() => {
                    let deed = entity.suffer(Blow::Strike);
                    events.extend(fate.killer().zip(deed).map(|(by, deed)| Event::new(by, deed)));
                }
                Deed::BlastedBy(_) if let Some(fuse) = &mut entity.traits.fuse => fuse.catch_fire(),
                _ => entity.body.life = Life::Gone,
            }
        }
    }

    /// Once the round is decided, no player can die.
    fn fate(&self, entity: &Entity, monsters: &[&Entity], level: &Level) -> Option<Deed> {
        let cell = entity.cell();
        let crushed = (self.square(level, cell) == Square::Closed).then_some(Deed::Crushed);
        let flame = self.flame_in(cell).filter(|_| entity.traits.blaze.is_none());
        let blasted = flame.map(|flame| Deed::BlastedBy(flame.owner));
        if !entity.kind.is_player() {
            return crushed.or(blasted);
        }
        let catcher = monsters.iter().find(|monster| monster.gap_to(entity) < MONSTERS_REACH);
        let caught = catcher.map(|monster| Deed::KilledBy(monster.id));
        let death = crushed.or(blasted.or(caught).filter(|_| !entity.is_shielded()));
        let prize =
            self.entity(EntityId::of_pickup(cell)).and_then(Entity::pickup).map(Deed::TookItem);
        death.filter(|_| self.round.phase != Phase::Results).or(prize)
    }

    pub(crate) fn board<'a>(&'a self, level: &'a Level) -> Board<'a> {
        Board { level, broken: &self.broken, walled: self.round.walled }
    }

    /// What a cell of an arena is by now.
    pub fn square(&self, level: &Level, cell: Cell) -> Square {
        self.board(level).square(cell)
    }

    /// The flame that burns in a cell of an arena.
    pub fn flame_in(&self, cell: Cell) -> Option<Flame> {
        self.entity(EntityId::of_flame(cell)).filter(|it| it.body.is_alive())?.flame()
    }

    /// Where a bomb would land that this player tossed from the rim now, if they can toss one.
    pub fn toss_target(&self, level: &Level, player: &Entity) -> Option<Cell> {
        player.traits.haunt.filter(|haunt| player.is_haunting() && !haunt.rest.is_running())?;
        self.board(level).toss_from(player.cell(), &Occupancy::of(&self.entities))
    }
}
