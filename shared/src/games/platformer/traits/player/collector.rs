//! Collects coins, and the power-ups on top of opened blocks.

use crate::core::EventKind;
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Collector;

impl Trait for Collector {
    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let Some(seat) = ctx.who.seat().filter(|_| body.is_alive()) else { return };
        body.bounds().cells().for_each(|cell| {
            let kind = match ctx.level.behavior(cell) {
                tile if tile.is_coin() => {
                    (!ctx.collected.contains(cell, seat)).then_some(EventKind::TookCoin(cell))
                }
                _ => ctx.collected.item(ctx.level, cell, seat, ctx.power).map(EventKind::TookItem),
            };
            if let Some(kind) = kind {
                ctx.collected.toggle(cell, seat);
                ctx.emit(kind);
            }
        });
    }
}
