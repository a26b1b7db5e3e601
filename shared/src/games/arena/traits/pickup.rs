//! A power-up that lies in an arena. The first player to reach it gets it.

use crate::core::{Fields, Guess, Item};
use crate::games::Trait;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pickup {
    pub(crate) item: Item,
}

impl Pickup {
    pub(crate) const NEW: Pickup = Pickup { item: Item::Range };
}

impl Trait for Pickup {
    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("item", Guess::Unchanged, &mut self.item);
    }
}
