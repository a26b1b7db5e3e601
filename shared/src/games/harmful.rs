//! Hurts players who touch the entity.

use super::Trait;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Harmful {
    pub(crate) can_be_stomped: bool,
}

impl Harmful {
    pub(crate) const STOMPABLE: Harmful = Harmful { can_be_stomped: true };
    pub(crate) const UNSTOMPABLE: Harmful = Harmful { can_be_stomped: false };
}

impl Trait for Harmful {}
