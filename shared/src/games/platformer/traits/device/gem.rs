//! Goes to the first player who touches it.

use std::ops::ControlFlow;

use crate::core::EventKind;
use crate::games::{Contact, Trait};
use crate::physics::{Body, Life};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gem;

impl Trait for Gem {
    fn on_contact(
        &mut self,
        body: &mut Body,
        contact: &mut Contact,
    ) -> ControlFlow<Option<EventKind>> {
        let is_first = std::mem::replace(&mut body.life, Life::Gone) == Life::Alive;
        ControlFlow::Break(is_first.then_some(EventKind::TookGem(contact.creature)))
    }
}
