//! The traits of a player.

mod collector;
mod elimination;
mod finisher;
mod inventory;
pub(crate) mod jump;
mod pipe_travel;
pub(crate) mod powered;
mod rescue;
mod respawn;
pub(crate) mod stance;
pub(crate) mod stomper;
mod stun;
mod swimmer;
mod target;
mod thrower;
pub(crate) mod walk;

pub(crate) use collector::Collector;
pub(crate) use elimination::Elimination;
pub(crate) use finisher::Finisher;
pub(crate) use inventory::Inventory;
pub(crate) use jump::Jump;
pub(crate) use pipe_travel::PipeTravel;
pub(crate) use powered::Powered;
pub(crate) use rescue::Rescue;
pub(crate) use respawn::Respawn;
pub(crate) use stance::Stance;
pub(crate) use stomper::Stomper;
pub(crate) use stun::Stun;
pub(crate) use swimmer::Swimmer;
pub(crate) use target::Target;
pub use target::Threat;
pub(crate) use thrower::Thrower;
pub(crate) use walk::Walk;
