//! The traits of a player.

mod collector;
mod finisher;
mod jump;
mod pipe_travel;
mod powered;
mod respawn;
mod stomper;
mod swimmer;
mod thrower;
mod walk;

pub(crate) use collector::Collector;
pub(crate) use finisher::Finisher;
pub(crate) use jump::Jump;
pub(crate) use pipe_travel::PipeTravel;
pub(crate) use powered::Powered;
pub(crate) use respawn::Respawn;
pub(crate) use stomper::Stomper;
pub(crate) use swimmer::Swimmer;
pub(crate) use thrower::Thrower;
pub(crate) use walk::Walk;
