//! The creatures and devices that follow a script.

pub(super) mod bat;
pub(super) mod boar;
pub(super) mod boulder;
pub(super) mod cactus;
pub(super) mod frog;
pub(super) mod geyser;
pub(super) mod hedgehog;
pub(super) mod icicle;
pub(super) mod mole;
pub(super) mod press;
pub(super) mod puffer;
pub(super) mod raft;
pub(super) mod spider;
pub(super) mod tortoise;
pub(super) mod wisp;

use super::super::traits::routine::Motion::{self, *};
use super::super::traits::routine::Place::*;
use super::super::traits::routine::{Cue, Deed, Script, Sight, Step, Touch};
use super::*;
use crate::core::State::*;

/// A body that falls, and collides with tiles.
const HEAVY: Traits =
    Traits { gravity: Some(Gravity::ALWAYS), solid: Some(Solid::EXACT), ..Traits::NONE };
/// An enemy on the ground.
const WALKING: Traits =
    Traits { harmful: Some(Harmful::STOMPABLE), killable: Some(Killable::TUMBLES), ..HEAVY };
/// An enemy in the air, which passes through tiles.
const FLYING: Traits = Traits { gravity: Some(Gravity::ONCE_DEAD), solid: None, ..WALKING };

const fn speed(pixels_per_second: i32) -> Speed {
    Speed::from_pixels_per_second(pixels_per_second)
}
