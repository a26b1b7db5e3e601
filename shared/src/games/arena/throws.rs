//! Throws bombs, and lands them.
//!
//! A thrown bomb is moved at once to the cell where it will land, and touches nothing until it has.
//! Every client therefore knows that cell for the whole flight.

use super::Board;
use crate::core::{Cell, EntityId, Event, EventKind, Facing, MAX_ARENA_SIDE};
use crate::games::{Entities, Entity, GameState, Occupancy, TickContext};

/// A throw goes this many cells, or on to the first free cell beyond.
const THROW_CELLS: i32 = 3;

/// Removes the event of a throw that has nowhere to land.
pub(super) fn resolve(state: &mut GameState, ctx: &TickContext, events: &mut Vec<Event>) {
    let board =
        Board { level: ctx.level, broken: &state.broken, closed_cells: ctx.round.closed_cells };
    let entities = &mut state.entities;
    let is_due = |it: &&Entity| it.traits.fuse.is_some_and(|fuse| fuse.is_due_to_land());
    for bomb in Vec::from_iter(entities.iter().filter(is_due).map(Entity::id)) {
        land(entities, bomb, board);
    }
    events.retain(|event| match event.deed {
        EventKind::Launched(bomb) => throw(entities, bomb, event.who, board).is_some(),
        _ => true,
    });
}

/// An upper bound on the cells that are tried for a bomb's landing in the next tick.
pub(super) fn cells_about_to_be_tried(bomb: &Entity) -> usize {
    let is_landing = bomb.traits.fuse.is_some_and(|it| it.is_airborne() && it.flight.0 <= 1);
    if is_landing { MAX_ARENA_SIDE as usize } else { 0 }
}

/// Where a bomb that is thrown from `origin` lands. If nothing is free that far out, it falls short.
pub(crate) fn landing_cell(
    origin: Cell,
    direction: Facing,
    is_free: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let distances = (THROW_CELLS..MAX_ARENA_SIDE).chain((1..THROW_CELLS).rev());
    let (right, down) = direction.step();
    distances.map(|cells| origin.offset(cells * right, cells * down)).find(|&cell| is_free(cell))
}

fn throw(entities: &mut Entities, bomb: EntityId, by: EntityId, board: Board) -> Option<()> {
    let (direction, occupancy) = (entities.find(by)?.facing(), Occupancy::of(entities));
    let bomb = entities.find_mut(bomb).filter(|it| it.body.is_alive() && !it.is_airborne())?;
    let target = landing_cell(bomb.cell(), direction, |cell| board.is_free(cell, &occupancy))?;
    fly(bomb, direction, target)
}

/// A bomb whose cell was taken during its flight bounces on, or back.
fn land(entities: &mut Entities, bomb: EntityId, board: Board) -> Option<()> {
    let occupancy = Occupancy::of(entities);
    let is_free = |cell| board.is_free(cell, &occupancy);
    let bomb = entities.find_mut(bomb)?;
    bomb.traits.fuse.as_mut()?.thrown_cells = 0;
    let cell = Some(bomb.cell()).filter(|&cell| !is_free(cell))?;
    let bounce = |direction| Some((direction, landing_cell(cell, direction, is_free)?));
    let (direction, target) = bounce(bomb.facing()).or_else(|| bounce(bomb.facing().opposite()))?;
    fly(bomb, direction, target)
}

fn fly(bomb: &mut Entity, direction: Facing, target: Cell) -> Option<()> {
    let cells = bomb.cell().steps_to(target) as u8;
    bomb.traits.fuse.as_mut()?.take_off(cells);
    bomb.body.warp_to(target.corner());
    bomb.body.facing = direction;
    Some(())
}
