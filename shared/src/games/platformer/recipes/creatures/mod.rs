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
use super::super::traits::routine::{Action, Cue, Script, Sight, Step, Touch};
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

/// The last two steps of a device that stands on a floor. It goes home, and waits there while that
/// floor is missing, since it would only fall again.
const COMING_BACK: Step = Step::new(Return, Hover)
    .lasting(40)
    .touch(Touch::Absent)
    .on_entry(Action::GoHome)
    .until(&[(Cue::Undermined, Hide)]);
const AWAITING_FLOOR: Step = Step::new(Hide, Hover)
    .touch(Touch::Absent)
    .on_entry(Action::MendFloor)
    .until(&[(Cue::FloorIntact, Return)]);

const fn speed(pixels_per_second: i32) -> Speed {
    Speed::from_pixels_per_second(pixels_per_second)
}
