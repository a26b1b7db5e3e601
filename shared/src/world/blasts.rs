//! Bombs, once all have moved: those that were laid or kicked, those that explode, and the crates.

use super::{Stash, World};
use crate::entities::Life;
use crate::traits::{Blaze, Fuse, Pickup};
use crate::units::Countdown;
use crate::{Cell, Deed, Entity, EntityId, Event, Facing, Kind, Level, Square, Subpixels};

impl World {
    pub(super) fn set_off_bombs(
        &mut self,
        level: &Level,
        stash: Option<Stash>,
        events: &mut Vec<Event>,
    ) {
        for event in &*events {
            match event.deed {
                Deed::Planted(cell) => self.lay_a_bomb(event.who, cell),
                Deed::Kicked(bomb) => self.kick(bomb, event.who),
                _ => None,
            };
        }
        let flames = self.explosions(level, events);
        self.clear_burnt_crates(stash);
        for (cell, blaze) in flames {
            self.kindle(cell, blaze, events);
        }
    }

    fn lay_a_bomb(&mut self, owner: EntityId, cell: Cell) -> Option<()> {
        let range = self.entity(owner)?.traits.sapper?.range;
        let id = owner.bombs().find(|&id| self.entity(id).is_none())?;
        let mut bomb = Entity::new(id, Kind::BOMB, cell.corner());
        bomb.traits.fuse = Some(Fuse { range, ..Fuse::NEW });
        self.introduce(bomb);
        Some(())
    }

    /// Only a bomb that is on a cell can change its way.
    fn kick(&mut self, bomb: EntityId, by: EntityId) -> Option<()> {
        let way = self.entity(by)?.facing();
        let bomb = self.entity_mut(bomb).filter(|it| it.body.past_cell() == Subpixels::ZERO)?;
        (bomb.traits.fuse.as_mut()?.is_sliding, bomb.body.facing) = (true, way);
        Some(())
    }

    /// The flames of the bombs whose fuses have burnt down, none of which sees another's work.
    fn explosions(&self, level: &Level, events: &mut Vec<Event>) -> Vec<(Cell, Blaze)> {
        let bombs = Vec::from_iter(self.entities.iter().filter(|it| it.traits.fuse.is_some()));
        let at = |cell| (self.square(level, cell), bombs.iter().any(|bomb| bomb.cell() == cell));
        let mut flames = Vec::new();
        for bomb in bombs.iter().filter(|bomb| bomb.body.life == Life::Gone) {
            let (origin, owner) = (bomb.cell(), bomb.id.thrower().unwrap_or(bomb.id));
            events.push(Event::new(owner, Deed::Exploded(origin)));
            flames.push((origin, Blaze { owner, links: 0b1111, ..Blaze::NEW }));
            for way in Facing::ALL {
                let mut arm =
                    Square::arm(origin, way, bomb.blast_range().unwrap_or(0), at).peekable();
                while let Some(cell) = arm.next() {
                    let links =
                        1 << way.turned() as u8 | u8::from(arm.peek().is_some()) << way as u8;
                    let is_crate = self.square(level, cell) == Square::Crate;
                    flames.push((cell, Blaze { owner, links, is_crate, ..Blaze::NEW }));
                }
            }
        }
        flames
    }

    /// A crate stands for as long as it burns, so that a chain of bombs takes only the first of a
    /// row.
    fn clear_burnt_crates(&mut self, stash: Option<Stash>) {
        let is_burnt =
            |it: &&Entity| !it.body.is_alive() && it.flame().is_some_and(|it| it.is_crate);
        for cell in Vec::from_iter(self.entities.iter().filter(is_burnt).map(Entity::cell)) {
            self.broken.add(cell, Countdown::OVER);
            if let Some(item) = stash.and_then(|stash| stash.under(cell)) {
                let mut pickup =
                    Entity::new(EntityId::of_pickup(cell), Kind::PICKUP, cell.corner());
                pickup.traits.pickup = Some(Pickup { item });
                self.introduce(pickup);
            }
        }
    }

    fn kindle(&mut self, cell: Cell, blaze: Blaze, events: &mut Vec<Event>) {
        let mut flame = Entity::new(EntityId::of_flame(cell), Kind::FLAME, cell.corner());
        flame.traits.blaze = Some(blaze);
        match self.entity_mut(flame.id) {
            Some(_) if blaze.is_crate => {}
            Some(earlier) => {
                let links = earlier.flame().map_or(0, |it| it.links) | blaze.links;
                (earlier.traits.blaze, earlier.body.life) =
                    (Some(Blaze { links, ..blaze }), Life::Alive);
            }
            None => {
                events.extend(blaze.is_crate.then_some(Event::new(blaze.owner, Deed::Broke(cell))));
                self.introduce(flame);
            }
        }
    }
}
