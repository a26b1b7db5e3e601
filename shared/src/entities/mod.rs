//! Entities, and the recipes that make each kind of them out of traits.

mod acorn;
mod blows;
mod body;
mod bomb;
mod bomber;
mod boss;
mod cannon;
mod entity;
mod facing;
mod fish;
mod flyer;
mod id;
mod in_arena;
mod lift;
mod monsters;
mod plant;
mod player;
mod shell;
mod spring;
mod state;
mod walker;

pub(crate) use blows::Blow;
pub(crate) use body::{Body, Life};
pub use entity::Entity;
pub use facing::Facing;
pub use id::EntityId;
pub use in_arena::{Flame, Kit};
pub use state::State;

use crate::level::LevelKind;
use crate::traits::Traits;
use crate::units::Size;

/// Every kind of entity. A new one needs a recipe file, a line at the end, and its sprites.
const RECIPES: &[Recipe] = &[
    player::RECIPE,
    bomber::RECIPE,
    bomb::RECIPE,
    bomb::FLAME,
    bomb::PICKUP,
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
    monsters::SLIME,
    monsters::BEETLE,
];

/// The size of the largest body, which is how far around an entity its contacts are looked for.
pub(crate) const LARGEST: Size = {
    let mut largest = Size::from_pixels(0, 0);
    let mut index = 0;
    while index < RECIPES.len() {
        let size = RECIPES[index].size;
        if size.width.0 > largest.width.0 {
            largest.width = size.width;
        }
        if size.height.0 > largest.height.0 {
            largest.height = size.height;
        }
        index += 1;
    }
    largest
};

/// How to make one kind of entity.
pub(crate) struct Recipe {
    /// Its name in the protocol and in the sprite sheets.
    name: &'static str,
    /// What level files call it. A last `*` stands for any ending.
    placed_as: &'static [&'static str],
    size: Size,
    footing: Footing,
    traits: Traits,
}

/// How a body is fitted to the cell that a level puts it in.
#[derive(Clone, Copy)]
pub(crate) enum Footing {
    /// On the cell's floor, and moved out of any wall.
    Free,
    /// On the cell's floor, wall or no wall.
    Fixed,
    /// At the cell's top.
    Hanging,
    /// Inside the pipe below, in its middle.
    Sunk,
    /// Exactly on a cell. These belong in an arena, and no others do.
    OnGrid,
}

/// What sort of thing an entity is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kind(u8);

impl Kind {
    pub(crate) const PLAYER: Kind = Kind(0);
    pub(crate) const BOMBER: Kind = Kind(1);
    pub(crate) const BOMB: Kind = Kind(2);
    pub(crate) const FLAME: Kind = Kind(3);
    pub(crate) const PICKUP: Kind = Kind(4);

    /// Its name in the protocol and in the sprite sheets, such as `player` or `walker`.
    pub fn name(self) -> &'static str {
        self.recipe().name
    }

    pub(crate) fn all() -> impl Iterator<Item = Kind> {
        (0..RECIPES.len() as u8).map(Kind)
    }

    pub(crate) fn named(name: &str) -> Option<Kind> {
        Kind::all().find(|kind| kind.name() == name)
    }

    /// The kind that a level file means by `word`.
    pub(crate) fn placed_as(word: &str) -> Option<Kind> {
        let fits =
            |name: &&str| name.strip_suffix('*').map_or(word == *name, |s| word.starts_with(s));
        Kind::all().find(|kind| kind.recipe().placed_as.iter().any(fits))
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn size(self) -> Size {
        self.recipe().size
    }

    pub(crate) fn footing(self) -> Footing {
        self.recipe().footing
    }

    /// Whether a seat steers it.
    pub(crate) fn is_player(self) -> bool {
        self == Kind::PLAYER || self == Kind::BOMBER
    }

    /// The kind of level that it can live in.
    pub(crate) fn home(self) -> LevelKind {
        if matches!(self.footing(), Footing::OnGrid) {
            LevelKind::Arena
        } else {
            LevelKind::Platform
        }
    }

    pub(crate) fn is_springy(self) -> bool {
        self.recipe().traits.springy.is_some()
    }

    pub(crate) fn is_carrier(self) -> bool {
        self.recipe().traits.carrier.is_some()
    }

    pub(crate) fn shuttles(self) -> bool {
        self.recipe().traits.shuttle.is_some()
    }

    fn recipe(self) -> &'static Recipe {
        &RECIPES[self.index()]
    }
}

impl std::fmt::Debug for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
