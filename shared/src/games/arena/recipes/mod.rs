//! The arena's entities.

mod bomb;
mod bomber;
mod monsters;

use super::traits::*;
use crate::games::{Controlled, Harmful, Killable, Placement, Recipe, Traits};

/// The first four are in the order of the constants of `Kind`.
pub(in crate::games) const RECIPES: &[Recipe] =
    &[bomber::RECIPE, bomb::RECIPE, bomb::FLAME, bomb::PICKUP, monsters::SLIME, monsters::BEETLE];
