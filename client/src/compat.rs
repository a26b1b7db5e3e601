//! The names that earlier releases gave to public items. They stay for good, and are hidden from
//! the documentation. Nothing in this workspace uses them but `tests/released_api`.

#![allow(missing_docs)]

use stompede_shared::bots::PlanJob;

use crate::Session;

pub(crate) mod root {
    pub use crate::LevelPreview as Portrait;
}

#[cfg(feature = "window")]
pub(crate) mod window {
    pub use crate::ui::{HostOptions as Plan, JoinParams as Visit};
}

#[doc(hidden)]
impl Session {
    pub fn poll_thought(&mut self) -> Option<PlanJob> {
        self.poll_plan_job()
    }
}
