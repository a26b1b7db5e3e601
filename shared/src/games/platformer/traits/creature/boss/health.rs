//! A boss's wounds, and the hits that defeat it.

use crate::core::{Countdown, Fields, Guess};
use crate::games::HitResponse;

/// For this long after a hit, a boss can neither hurt nor be hurt. So a crowd lands one hit at a time.
const HURT_TIME: Countdown = Countdown(70);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Health {
    pub(super) hurt: Countdown,
    pub(super) wounds: u16,
    pub(super) toughness: u16,
}

impl Health {
    pub(super) const fn new(toughness: u16) -> Health {
        Health { hurt: Countdown::STOPPED, wounds: 0, toughness }
    }

    /// Players who leave never defeat a boss by doing so: one hit is always left.
    pub(super) fn set_toughness(&mut self, toughness: u16) {
        self.toughness = toughness.max(self.wounds.saturating_add(1));
    }

    pub(super) fn is_hurt(self) -> bool {
        self.hurt.is_running()
    }

    /// Returns `None` for the hit that defeats it.
    pub(super) fn take_hit(&mut self) -> Option<HitResponse> {
        if self.is_hurt() {
            return Some(HitResponse::Ignored);
        }
        (self.wounds, self.hurt) = (self.wounds.saturating_add(1), HURT_TIME);
        (self.wounds < self.toughness).then_some(HitResponse::Wounded)
    }

    pub(super) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("fleeing", Guess::CountsDown, &mut self.hurt);
        fields.field("wounds", Guess::Unchanged, &mut self.wounds);
        fields.field("toughness", Guess::Unchanged, &mut self.toughness);
    }
}
