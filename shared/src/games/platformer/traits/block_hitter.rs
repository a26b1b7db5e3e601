//! Hits blocks. Bricks break, and a prize block gives each seat its prize once.

use crate::core::{Cell, EventKind, Power, Side, Speed};
use crate::games::{EntityContext, Trait};
use crate::level::Behavior;
use crate::physics::{Body, leading_cells};

/// The lowest speed at which running into a brick breaks it.
const RAMMING_SPEED: Speed = Speed::from_pixels_per_second(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BlockHitter {
    uses_head: bool,
}

impl BlockHitter {
    /// Hits the block above, and in a ground pound the one below. It breaks bricks only for a big player.
    pub(crate) const HEAD: BlockHitter = BlockHitter { uses_head: true };
    /// Breaks the bricks that it runs into at speed.
    pub(crate) const SIDES: BlockHitter = BlockHitter { uses_head: false };
}

impl Trait for BlockHitter {
    fn obstructed(&mut self, body: &mut Body, side: Side, ctx: &mut EntityContext) {
        let is_hit = match side {
            Side::Top => self.uses_head && body.is_alive(),
            Side::Left | Side::Right => {
                !self.uses_head && body.velocity.x.max(-body.velocity.x) >= RAMMING_SPEED
            }
            Side::Bottom => ctx.movement.is_pounding,
        };
        if !is_hit {
            return;
        }
        let middle = body.bounds().middle().x;
        let blocks =
            leading_cells(body.bounds(), side).filter(|&cell| ctx.terrain().is_solid(cell));
        let Some(cell) = blocks.min_by_key(|cell| (cell.bounds().middle().x - middle).abs()) else {
            return;
        };
        match ctx.level.behavior(cell) {
            block if block.is_breakable() => {
                let is_strong = !self.uses_head || ctx.power != Power::Small;
                let breaks = is_strong && ctx.broken.add(cell, ctx.round.respawn_delay);
                ctx.emit(if breaks { EventKind::Broke(cell) } else { EventKind::Bumped(cell) });
            }
            block if block.is_prize() => open_prize(cell, block, ctx),
            _ => {}
        }
    }
}

/// A power-up appears on top of its block. If that cell is not empty, the player gets it at once.
fn open_prize(cell: Cell, block: Behavior, ctx: &mut EntityContext) {
    let Some(seat) = ctx.who.seat().filter(|&seat| !ctx.collected.contains(cell, seat)) else {
        return;
    };
    ctx.collected.toggle(cell, seat);
    ctx.emit(EventKind::Bumped(cell));
    ctx.emit(match block.item_for(ctx.power) {
        None => EventKind::TookCoin(cell),
        Some(_) if ctx.level.block_under_item(cell.offset(0, -1)).is_some() => {
            EventKind::Revealed(cell)
        }
        Some(item) => EventKind::TookItem(item),
    });
}
