//! A player's life in an arena: shielded at first, and after death tossing bombs in from the rim.

use super::{Sapper, Trait, Turn};
use crate::entities::{Body, Life};
use crate::protocol::{Fields, Guess};
use crate::units::Countdown;
use crate::{Cell, Deed, EntityId, Facing, Phase};

const SHIELD_TIME: Countdown = Countdown(120);
const REST_BETWEEN_TOSSES: Countdown = Countdown(4 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Haunt {
    shield: Countdown,
    pub(crate) rest: Countdown,
    pub(crate) killer: Option<EntityId>,
    /// How many were left when it died. In a draw, that counts as one.
    pub(crate) outlived_by: u16,
}

impl Haunt {
    pub(crate) const NEW: Haunt =
        Haunt { shield: SHIELD_TIME, rest: Countdown::OVER, killer: None, outlived_by: 0 };

    pub(crate) fn is_shielded(self) -> bool {
        self.shield.is_running()
    }
}

impl Trait for Haunt {
    fn after_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        if turn.round.phase != Phase::Countdown {
            self.shield.run();
        }
        self.rest.run();
        let reappear = |body: &mut Body, cell: Cell, life| {
            body.warp_to(cell.corner());
            (body.life, body.facing) = (life, Facing::Down);
        };
        match body.life {
            Life::Gone if turn.round.phase == Phase::Waiting => {
                reappear(body, turn.level.start().cell(), Life::Alive);
                *self = Haunt::NEW;
                turn.report(Deed::Respawned);
            }
            Life::Gone => reappear(body, turn.level.nearest_on_rim(body.cell()), Life::Haunting),
            Life::Haunting
                if !self.rest.is_running() && Sapper::is_asked_for_a_bomb(turn.input) =>
            {
                let target = turn.board().toss_from(body.cell(), turn.occupancy);
                if target.is_some_and(|cell| Sapper::plant(cell, Sapper::MOST_BOMBS, turn)) {
                    self.rest = REST_BETWEEN_TOSSES;
                }
            }
            _ => {}
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("shield", Guess::CountsDown, &mut self.shield);
        fields.field("rest", Guess::CountsDown, &mut self.rest);
        fields.field("killer", Guess::Holds, &mut self.killer);
        fields.field("outlived_by", Guess::Holds, &mut self.outlived_by);
    }
}
