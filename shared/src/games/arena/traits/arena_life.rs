//! A player's life in an arena. They start protected, and after dying toss bombs from the rim.

use super::BombLayer;
use crate::core::{
    Cell, Countdown, EntityId, EventKind, Facing, Fields, Guess, Item, MAX_BOMBS, Phase,
};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life};

const SHIELD_TIME: Countdown = Countdown(120);
/// The protection after a hit that a shield has absorbed. It outlasts a chain of flames.
const RECOVERY_TIME: Countdown = Countdown(90);
const TOSS_COOLDOWN: Countdown = Countdown(4 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ArenaLife {
    shield: Countdown,
    /// Whether they hold the pickup that absorbs one hit.
    pub(crate) has_spare_shield: bool,
    pub(crate) toss_cooldown: Countdown,
    pub(crate) killer: Option<EntityId>,
    /// How many players were still alive when this one died. It is at least 1, so that nobody takes
    /// first place in a draw.
    pub(crate) outlived_by: u16,
}

impl ArenaLife {
    pub(crate) const NEW: ArenaLife = ArenaLife {
        shield: SHIELD_TIME,
        has_spare_shield: false,
        toss_cooldown: Countdown::STOPPED,
        killer: None,
        outlived_by: 0,
    };

    pub(crate) fn is_shielded(self) -> bool {
        self.shield.is_running()
    }

    pub(crate) fn absorb_hit(&mut self) {
        (self.has_spare_shield, self.shield) = (false, RECOVERY_TIME);
    }
}

impl Trait for ArenaLife {
    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if ctx.round.phase != Phase::Countdown {
            self.shield.tick();
        }
        self.toss_cooldown.tick();
        self.has_spare_shield &= body.is_alive();
        let reappear = |body: &mut Body, cell: Cell, life| {
            body.warp_to(cell.corner());
            (body.life, body.facing) = (life, Facing::Down);
        };
        match body.life {
            Life::Gone if ctx.round.phase == Phase::Waiting => {
                reappear(body, ctx.level.start().cell(), Life::Alive);
                *self = ArenaLife::NEW;
                ctx.emit(EventKind::Respawned);
            }
            Life::Gone => reappear(body, ctx.level.nearest_on_rim(body.cell()), Life::OnRim),
            Life::OnRim if !self.toss_cooldown.is_running() && ctx.input.has_button_press() => {
                let target = ctx.board().toss_from(body.cell(), ctx.occupancy);
                if target.is_some_and(|cell| BombLayer::plant(cell, MAX_BOMBS, ctx)) {
                    self.toss_cooldown = TOSS_COOLDOWN;
                }
            }
            _ => {}
        }
    }

    fn on_item(&mut self, item: Item) {
        self.has_spare_shield |= item == Item::Shield;
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("shield", Guess::CountsDown, &mut self.shield);
        fields.field("rest", Guess::CountsDown, &mut self.toss_cooldown);
        fields.field("killer", Guess::Unchanged, &mut self.killer);
        fields.field("outlived_by", Guess::Unchanged, &mut self.outlived_by);
        fields.field("spare_shield", Guess::Unchanged, &mut self.has_spare_shield);
    }
}
