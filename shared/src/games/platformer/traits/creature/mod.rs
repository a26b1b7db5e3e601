//! The traits of enemies, projectiles, lifts and springs.

mod ambush;
pub(crate) mod boss;
mod carrier;
mod path_follower;
mod patrol;
mod projectile;
pub(crate) mod routine;
pub(crate) mod shell;
mod shooter;
pub(crate) mod spring;
mod striker;
mod swim;

pub(crate) use ambush::Ambush;
pub(crate) use boss::{Boss, BossShot};
pub(crate) use carrier::Carrier;
pub(crate) use path_follower::PathFollower;
pub(crate) use patrol::Patrol;
pub(crate) use projectile::Projectile;
pub(crate) use routine::Routine;
pub(crate) use shell::Shell;
pub(crate) use shooter::Shooter;
pub(crate) use spring::Spring;
pub(crate) use striker::Striker;
pub(crate) use swim::Swim;
