//! The platformer's entities.

mod acorn;
mod boss;
mod cannon;
mod fish;
mod flyer;
mod lift;
mod plant;
mod player;
mod shell;
mod spring;
mod walker;

use super::traits::*;
use crate::core::{Size, Speed};
use crate::games::{Controlled, Harmful, Killable, Placement, Recipe, Traits};

/// The player comes first.
pub(in crate::games) const RECIPES: &[Recipe] = &[
    player::RECIPE,
    walker::RECIPE,
    shell::RECIPE,
    flyer::RECIPE,
    plant::RECIPE,
    cannon::RECIPE,
    cannon::BALL,
    fish::RECIPE,
    boss::RECIPE,
    boss::EMBER,
    acorn::RECIPE,
    lift::RECIPE,
    spring::RECIPE,
];
