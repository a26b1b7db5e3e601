//! The names that earlier releases gave to public items. They stay for good, and are hidden from
//! the documentation. Nothing in this workspace uses them but `tests/released_api`.

#![allow(missing_docs)]

pub use stompede_shared::EventKind as Deed;

use crate::harness::{ClientId, Game};

#[doc(hidden)]
impl Game {
    pub fn deeds(&self, viewer: ClientId, subject: ClientId) -> Vec<Deed> {
        self.event_kinds(viewer, subject)
    }
}
