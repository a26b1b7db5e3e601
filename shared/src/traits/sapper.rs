//! Laying bombs, and the power-ups that make more of them.

use super::{Trait, Turn};
use crate::entities::Body;
use crate::protocol::{Fields, Guess};
use crate::{Cell, Deed, Input, Item, Keys};

const LONGEST_RANGE: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sapper {
    pub(crate) bombs: u8,
    pub(crate) range: u8,
    pub(crate) can_kick: bool,
}

impl Sapper {
    pub(crate) const NEW: Sapper = Sapper { bombs: 1, range: 2, can_kick: false };
    pub(crate) const MOST_BOMBS: u8 = 8;

    pub(crate) fn gain(&mut self, item: Item) {
        match item {
            Item::Range => self.range = self.range.saturating_add(1).min(LONGEST_RANGE),
            Item::Bomb => self.bombs = self.bombs.saturating_add(1).min(Sapper::MOST_BOMBS),
            Item::Kick => self.can_kick = true,
            _ => {}
        }
    }

    pub(super) fn is_asked_for_a_bomb(input: Input) -> bool {
        input.pressed.contains(Keys::ACTION) || input.pressed.contains(Keys::JUMP)
    }

    /// Lays a bomb, unless one is there or `most` of its own are out. True if it did.
    pub(super) fn plant(cell: Cell, most: u8, turn: &mut Turn) -> bool {
        let deed = Deed::Planted(cell);
        let can = turn.is_clear(cell)
            && turn.occupancy.bombs_of(turn.who) < most.into()
            && turn.events.iter().all(|event| event.deed != deed);
        if can {
            turn.report(deed);
        }
        can
    }
}

impl Trait for Sapper {
    fn before_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        if !body.is_alive() {
            *self = Sapper::NEW;
        } else if Sapper::is_asked_for_a_bomb(turn.input) {
            Sapper::plant(body.cell(), self.bombs, turn);
        }
        turn.can_kick = self.can_kick;
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("bombs", Guess::Holds, &mut self.bombs);
        fields.field("range", Guess::Holds, &mut self.range);
        fields.field("kick", Guess::Holds, &mut self.can_kick);
    }
}
