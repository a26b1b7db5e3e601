//! The names that earlier releases gave to public items. They stay for good, and are hidden from
//! the documentation. Nothing in this workspace uses them but `tests/released_api`.

#![allow(missing_docs)]

use stompede_shared::bots::PlanJob;

use crate::hosted_room::Room;
pub use crate::room_manager::BotPool as Thinkers;

#[doc(hidden)]
impl Room {
    pub fn poll_thought(&mut self) -> Option<PlanJob> {
        self.poll_plan_job()
    }
}
