//! Being a power-up that lies in an arena, for whoever comes first.

use super::Trait;
use crate::Item;
use crate::protocol::{Fields, Guess};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pickup {
    pub(crate) item: Item,
}

impl Pickup {
    pub(crate) const NEW: Pickup = Pickup { item: Item::Range };
}

impl Trait for Pickup {
    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("item", Guess::Holds, &mut self.item);
    }
}
