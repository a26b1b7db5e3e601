//! The platformer's entities.

mod acorn;
mod boss;
mod cannon;
mod creatures;
mod devices;
mod fish;
mod flyer;
mod gem;
mod lift;
mod objectives;
mod plant;
mod player;
mod shell;
mod spring;
mod trap;
mod walker;

use super::traits::*;
use crate::core::{Size, Speed};
use crate::games::{Controlled, Harmful, Killable, Placement, Recipe, Traits};

/// The first three are in the order of the constants of `Kind`.
pub(in crate::games) const RECIPES: &[Recipe] = &[
    player::RECIPE,
    objectives::CROWN,
    objectives::FLAG,
    walker::RECIPE,
    shell::RECIPE,
    flyer::RECIPE,
    plant::RECIPE,
    cannon::RECIPE,
    cannon::BALL,
    fish::RECIPE,
    boss::RECIPE,
    boss::EMBER,
    boss::tusker::RECIPE,
    boss::digger::RECIPE,
    boss::digger::ROCK,
    boss::roc::RECIPE,
    boss::roc::HAILSTONE,
    boss::scorpion::RECIPE,
    boss::scorpion::STING,
    boss::mammoth::RECIPE,
    boss::mammoth::TREMOR,
    boss::mammoth::SNOWBALL,
    acorn::RECIPE,
    lift::RECIPE,
    spring::RECIPE,
    devices::PLATE,
    devices::SWITCH,
    devices::DOOR,
    gem::RECIPE,
    trap::RECIPE,
    creatures::frog::RECIPE,
    creatures::hedgehog::RECIPE,
    creatures::boar::RECIPE,
    creatures::bat::RECIPE,
    creatures::mole::RECIPE,
    creatures::puffer::RECIPE,
    creatures::geyser::RECIPE,
    creatures::press::RECIPE,
    creatures::raft::RECIPE,
    creatures::tortoise::RECIPE,
    creatures::cactus::RECIPE,
    creatures::cactus::THORN,
    creatures::spider::RECIPE,
    creatures::boulder::RECIPE,
    creatures::icicle::RECIPE,
    creatures::wisp::RECIPE,
];
