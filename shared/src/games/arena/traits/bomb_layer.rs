//! Lays, throws and sets off bombs, and holds the power-ups that affect them.

use super::{Curse, Fuse};
use crate::core::{Cell, EntityId, EventKind, Fields, Guess, Item, Keys, MAX_BOMBS};
use crate::games::{Entity, EntityContext, Trait};
use crate::physics::Body;

const MAX_RANGE: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BombLayer {
    pub(crate) bombs: u8,
    pub(crate) range: u8,
    pub(crate) can_kick: bool,
    pub(crate) can_throw: bool,
    pub(crate) has_remote: bool,
    pub(crate) pierces: bool,
    pub(crate) lays_lines: bool,
}

impl BombLayer {
    pub(crate) const NEW: BombLayer = BombLayer {
        bombs: 1,
        range: 2,
        can_kick: false,
        can_throw: false,
        has_remote: false,
        pierces: false,
        lays_lines: false,
    };

    /// The fuse of a bomb that is laid now.
    pub(crate) fn fuse(self, curse: Option<Curse>) -> Fuse {
        Fuse {
            left: if self.has_remote { Fuse::REMOTE_TIME } else { Fuse::TIME },
            range: if curse == Some(Curse::Weak) { 1 } else { self.range },
            pierces: self.pierces,
            is_remote: self.has_remote,
            ..Fuse::NEW
        }
    }

    /// The remote bomb that the action key sets off: the owner's oldest, other than one that they
    /// stand on.
    pub(crate) fn next_to_set_off(
        owner: EntityId,
        standing_in: Cell,
        entities: &[Entity],
    ) -> Option<&Entity> {
        let own = entities.iter().filter(|it| it.id.thrower() == Some(owner));
        own.filter(|it| it.is_remote_bomb() && it.cell() != standing_in).min_by_key(|it| it.fuse())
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

    /// What the action key does in place of laying a bomb, if a power-up has a use for it now.
    fn special_action(self, body: &Body, ctx: &EntityContext) -> Option<EventKind> {
        let reach = [body.cell(), body.cell().towards(body.facing)];
        let held = reach.into_iter().find_map(|cell| ctx.occupancy.bomb_in(cell));
        held.filter(|_| self.can_throw).map(EventKind::Launched).or_else(|| {
            let bomb = BombLayer::next_to_set_off(ctx.who, body.cell(), ctx.creatures)?;
            Some(EventKind::SetOff(bomb.id))
        })
    }

    fn lay(self, body: &Body, ctx: &mut EntityContext) {
        let mut cell = body.cell();
        let underfoot = ctx.occupancy.bomb_in(cell).and_then(EntityId::thrower);
        if !self.lays_lines || underfoot != Some(ctx.who) {
            BombLayer::plant(cell, self.bombs, ctx);
            return;
        }
        // The occupancy does not count this tick's bombs, so each lowers the limit.
        for limit in (1..=self.bombs).rev() {
            cell = cell.towards(body.facing);
            // A bomb in a flame would explode before anyone had seen it.
            let flame = ctx.creatures.binary_search_by_key(&EntityId::of_flame(cell), Entity::id);
            if flame.is_ok() || !ctx.is_empty(cell) || !BombLayer::plant(cell, limit, ctx) {
                break;
            }
        }
    }
}

impl Trait for BombLayer {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if !body.is_alive() {
            *self = BombLayer::NEW;
        } else if ctx.input.pressed.contains(Keys::ACTION)
            && let Some(action) = self.special_action(body, ctx)
        {
            ctx.emit(action);
        } else if ctx.input.has_button_press() && ctx.curse != Some(Curse::Unarmed) {
            self.lay(body, ctx);
        }
        ctx.can_kick = self.can_kick;
    }

    fn on_item(&mut self, item: Item) {
        match item {
            Item::Range => self.range = self.range.saturating_add(1).min(MAX_RANGE),
            Item::Bomb => self.bombs = self.bombs.saturating_add(1).min(MAX_BOMBS),
            Item::Kick => self.can_kick = true,
            Item::Glove => self.can_throw = true,
            Item::Remote => self.has_remote = true,
            Item::Pierce => self.pierces = true,
            // A line of one bomb would be no power-up.
            Item::Line => (self.lays_lines, self.bombs) = (true, self.bombs.max(2)),
            _ => {}
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("bombs", Guess::Unchanged, &mut self.bombs);
        fields.field("range", Guess::Unchanged, &mut self.range);
        fields.field("kick", Guess::Unchanged, &mut self.can_kick);
        fields.field("glove", Guess::Unchanged, &mut self.can_throw);
        fields.field("remote", Guess::Unchanged, &mut self.has_remote);
        fields.field("pierce", Guess::Unchanged, &mut self.pierces);
        fields.field("line", Guess::Unchanged, &mut self.lays_lines);
    }
}
