//! Lays bombs, and holds the power-ups that affect them.

use crate::core::{Cell, EventKind, Fields, Guess, Input, Item, Keys, MAX_BOMBS};
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

const MAX_RANGE: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BombLayer {
    pub(crate) bombs: u8,
    pub(crate) range: u8,
    pub(crate) can_kick: bool,
}

impl BombLayer {
    pub(crate) const NEW: BombLayer = BombLayer { bombs: 1, range: 2, can_kick: false };

    pub(super) fn wants_a_bomb(input: Input) -> bool {
        input.pressed.contains(Keys::ACTION) || input.pressed.contains(Keys::JUMP)
    }

    /// Lays a bomb, unless the cell has one or the player has `max_bombs` out. Returns true if it
    /// did.
    pub(super) fn plant(cell: Cell, max_bombs: u8, ctx: &mut EntityContext) -> bool {
        let kind = EventKind::Planted(cell);
        let is_allowed = ctx.is_walkable(cell)
            && ctx.occupancy.bombs_of(ctx.who) < max_bombs.into()
            && ctx.events.iter().all(|event| event.deed != kind);
        if is_allowed {
            ctx.emit(kind);
        }
        is_allowed
    }
}

impl Trait for BombLayer {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if !body.is_alive() {
            *self = BombLayer::NEW;
        } else if BombLayer::wants_a_bomb(ctx.input) {
            BombLayer::plant(body.cell(), self.bombs, ctx);
        }
        ctx.can_kick = self.can_kick;
    }

    fn on_item(&mut self, item: Item) {
        match item {
            Item::Range => self.range = self.range.saturating_add(1).min(MAX_RANGE),
            Item::Bomb => self.bombs = self.bombs.saturating_add(1).min(MAX_BOMBS),
            Item::Kick => self.can_kick = true,
            _ => {}
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("bombs", Guess::Unchanged, &mut self.bombs);
        fields.field("range", Guess::Unchanged, &mut self.range);
        fields.field("kick", Guess::Unchanged, &mut self.can_kick);
    }
}
