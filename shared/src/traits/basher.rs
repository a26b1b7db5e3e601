//! Knocking blocks: bricks break, and a prize block gives each seat its prize once.

use super::{Trait, Turn};
use crate::collision::{Side, leading_cells};
use crate::entities::Body;
use crate::level::Behavior;
use crate::{Cell, Deed, Item, Power, Speed};

/// Anything slower than this only touches a wall.
const RAMMING_SPEED: Speed = Speed::from_pixels_per_second(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Basher {
    uses_head: bool,
}

impl Basher {
    /// Knocks the block above, and breaks bricks if it is big.
    pub(crate) const HEAD: Basher = Basher { uses_head: true };
    /// Breaks the bricks that it runs into at speed.
    pub(crate) const SIDES: Basher = Basher { uses_head: false };
}

impl Trait for Basher {
    fn obstructed(&mut self, body: &mut Body, side: Side, turn: &mut Turn) {
        let is_knock = match side {
            Side::Top => self.uses_head && body.is_alive(),
            Side::Left | Side::Right => {
                !self.uses_head && body.velocity.x.max(-body.velocity.x) >= RAMMING_SPEED
            }
            Side::Bottom => false,
        };
        if !is_knock {
            return;
        }
        let middle = body.bounds().middle().x;
        let blocks =
            leading_cells(body.bounds(), side).filter(|&cell| turn.terrain().is_solid(cell));
        let Some(cell) = blocks.min_by_key(|cell| (cell.bounds().middle().x - middle).abs()) else {
            return;
        };
        match turn.level.behavior(cell) {
            Behavior::Brick => {
                let is_strong = !self.uses_head || turn.power != Power::Small;
                let breaks = is_strong && turn.broken.add(cell, turn.round.rules().comeback);
                turn.report(if breaks { Deed::Broke(cell) } else { Deed::Bumped(cell) });
            }
            block if block.is_prize() => open(cell, block, turn),
            _ => {}
        }
    }
}

/// An item waits on top of its block, unless something is in its place.
fn open(cell: Cell, block: Behavior, turn: &mut Turn) {
    let Some(seat) = turn.who.seat().filter(|&seat| !turn.taken.contains(cell, seat)) else {
        return;
    };
    turn.taken.toggle(cell, seat);
    turn.report(Deed::Bumped(cell));
    turn.report(match Item::in_block(block, turn.power) {
        None => Deed::TookCoin(cell),
        Some(_) if turn.level.block_under_item(cell.offset(0, -1)).is_some() => {
            Deed::Revealed(cell)
        }
        Some(item) => Deed::TookItem(item),
    });
}
