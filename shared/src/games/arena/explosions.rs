//! Places, kicks and sets off bombs, explodes them, and burns crates, once every entity has moved.

use super::{Board, Square};
use crate::core::{Cell, Countdown, EntityId, Event, EventKind, Facing, Kind, Subpixels, Tick};
use crate::games::arena::traits::{FlameCell, Fuse, Pickup};
use crate::games::{Entities, Entity, GameState, HiddenLoot, TickContext};
use crate::physics::Life;

pub(super) fn resolve(
    state: &mut GameState,
    loot: Option<HiddenLoot>,
    ctx: &TickContext,
    events: &mut Vec<Event>,
) {
    for event in &*events {
        match event.deed {
            EventKind::Planted(cell) => place_bomb(&mut state.entities, event.who, cell, ctx.tick),
            EventKind::Kicked(bomb) => kick(&mut state.entities, bomb, event.who),
            EventKind::SetOff(bomb) => set_off(&mut state.entities, bomb),
            _ => None,
        };
    }
    let flames = explode(&state.entities, Board::of(state, ctx), events);
    remove_burnt_crates(state, loot, ctx);
    for (cell, flame) in flames {
        add_flame(&mut state.entities, cell, flame, ctx.tick, events);
    }
}

/// An upper bound on the cells that a bomb sets alight in the next tick.
pub(super) fn cells_about_to_burn(bomb: &Entity) -> usize {
    let fuse = bomb.traits.fuse.filter(|fuse| fuse.left.0 <= 1 || !bomb.body.is_alive());
    fuse.map_or(0, |fuse| 1 + 4 * usize::from(fuse.range))
}

fn place_bomb(entities: &mut Entities, owner: EntityId, cell: Cell, now: Tick) -> Option<()> {
    let fuse = entities.find(owner)?.next_fuse()?;
    let id = owner.bomb_ids().find(|&id| entities.find(id).is_none())?;
    let mut bomb = Entity::new(id, Kind::BOMB, cell.corner());
    bomb.traits.fuse = Some(fuse);
    entities.spawn(bomb, now);
    Some(())
}

fn set_off(entities: &mut Entities, bomb: EntityId) -> Option<()> {
    entities.find_mut(bomb)?.traits.fuse.as_mut()?.shorten_to(Fuse::WARNING);
    Some(())
}

/// A bomb can change direction only when it is exactly on a cell.
fn kick(entities: &mut Entities, bomb: EntityId, by: EntityId) -> Option<()> {
    let direction = entities.find(by)?.facing();
    let bomb = entities
        .find_mut(bomb)
        .filter(|it| it.body.past_cell() == Subpixels::ZERO && !it.is_airborne())?;
    (bomb.traits.fuse.as_mut()?.is_sliding, bomb.body.facing) = (true, direction);
    Some(())
}

/// Returns the flames of the bombs whose fuses have run out. Each is traced on the same board, so
/// the order of the bombs does not matter.
fn explode(entities: &Entities, board: Board, events: &mut Vec<Event>) -> Vec<(Cell, FlameCell)> {
    let is_lying = |it: &&Entity| it.traits.fuse.is_some_and(|fuse| !fuse.is_airborne());
    let bombs = Vec::from_iter(entities.iter().filter(is_lying));
    let has_bomb = |cell| bombs.iter().any(|bomb| bomb.cell() == cell);
    let mut flames = Vec::new();
    for bomb in bombs.iter().filter(|bomb| bomb.body.life == Life::Gone) {
        let (origin, owner) = (bomb.cell(), bomb.id.thrower().unwrap_or(bomb.id));
        let at = |cell| (board.square(cell).to_flame(bomb.is_piercing_bomb()), has_bomb(cell));
        events.push(Event::new(owner, EventKind::Exploded(origin)));
        flames.push((origin, FlameCell { owner, links: 0b1111, ..FlameCell::NEW }));
        for direction in Facing::ALL {
            let mut arm =
                Square::arm(origin, direction, bomb.blast_range().unwrap_or(0), at).peekable();
            while let Some(cell) = arm.next() {
                let links = 1 << direction.opposite() as u8
                    | u8::from(arm.peek().is_some()) << direction as u8;
                let is_crate = board.square(cell) == Square::Crate;
                flames.push((cell, FlameCell { owner, links, is_crate, ..FlameCell::NEW }));
            }
        }
    }
    flames
}

/// A crate stays solid while it burns, so a chain of bombs destroys only the first of a row.
fn remove_burnt_crates(state: &mut GameState, loot: Option<HiddenLoot>, ctx: &TickContext) {
    let is_burnt = |it: &&Entity| !it.body.is_alive() && it.flame().is_some_and(|it| it.is_crate);
    for cell in Vec::from_iter(state.entities.iter().filter(is_burnt).map(Entity::cell)) {
        state.broken.add(cell, Countdown::STOPPED);
        if let Some(item) = loot.and_then(|loot| loot.in_crate(cell))
            && ctx.round.items.contains(item.name())
        {
            let mut pickup = Entity::new(EntityId::of_pickup(cell), Kind::PICKUP, cell.corner());
            pickup.traits.pickup = Some(Pickup { item });
            state.entities.spawn(pickup, ctx.tick);
        }
    }
}

/// A flame on a cell that is already burning restarts it, unless the cell is a crate.
fn add_flame(
    entities: &mut Entities,
    cell: Cell,
    flame: FlameCell,
    now: Tick,
    events: &mut Vec<Event>,
) {
    let id = EntityId::of_flame(cell);
    match entities.find_mut(id) {
        Some(_) if flame.is_crate => {}
        Some(earlier) => {
            let links = earlier.flame().map_or(0, |it| it.links) | flame.links;
            earlier.traits.flame_cell = Some(FlameCell { links, ..flame });
            earlier.body.life = Life::Alive;
        }
        None => {
            events
                .extend(flame.is_crate.then_some(Event::new(flame.owner, EventKind::Broke(cell))));
            let mut entity = Entity::new(id, Kind::FLAME, cell.corner());
            entity.traits.flame_cell = Some(flame);
            entities.spawn(entity, now);
        }
    }
}
