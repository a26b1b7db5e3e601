//! Recipes. A recipe defines one kind of entity, and holds everything that is known about it.

use super::{Traits, arena, platformer};
use crate::core::{Kind, Size};
use crate::level::LevelKind;

/// The definition of one kind of entity.
pub(super) struct Recipe {
    /// Its name in the protocol, in level files and in the sprite sheets.
    pub(super) name: &'static str,
    /// Its character in the built-in legend. A level can place only a kind that has one.
    pub(super) symbol: Option<char>,
    /// Other engines' names for it in level files. A final `*` matches any ending.
    pub(super) aliases: &'static [&'static str],
    /// What a player reads in English after being killed by it.
    pub(super) death_message: Option<&'static str>,
    /// The version of the level format that added it.
    pub(super) version: u8,
    pub(super) size: Size,
    pub(super) placement: Placement,
    /// If a level can give it a path, the cells right and down of the one that it has otherwise.
    pub(super) path: Option<(i32, i32)>,
    pub(super) traits: Traits,
}

/// How a body is fitted to the cell that a level puts it in.
#[derive(Clone, Copy)]
pub(crate) enum Placement {
    /// On the cell's floor, and moved out of any wall.
    Free,
    /// On the cell's floor, even inside a wall.
    Fixed,
    /// At the cell's top.
    Hanging,
    /// Centred inside the pipe below.
    InPipe,
    /// Exactly on a cell of an arena.
    OnGrid,
}

impl Recipe {
    /// For `..Recipe::DEFAULTS`, after at least a name and the traits.
    pub(super) const DEFAULTS: Recipe = Recipe {
        name: "",
        symbol: None,
        aliases: &[],
        death_message: None,
        version: 1,
        size: Size::CELL,
        placement: Placement::Free,
        path: None,
        traits: Traits::NONE,
    };
}

const FIRST_ARENA_KIND: usize = platformer::RECIPES.len();
const KIND_COUNT: usize = FIRST_ARENA_KIND + arena::RECIPES.len();

/// The size of the largest body, which is the margin of a broad-phase search.
pub(super) const MAX_SIZE: Size = {
    let (mut max, mut index) = (Size::from_pixels(0, 0), 0);
    while index < KIND_COUNT {
        let size = Kind(index as u8).recipe().size;
        if size.width.0 > max.width.0 {
            max.width = size.width;
        }
        if size.height.0 > max.height.0 {
            max.height = size.height;
        }
        index += 1;
    }
    max
};

impl Kind {
    pub(crate) const PLAYER: Kind = Kind(0);
    pub(crate) const CROWN: Kind = Kind(1);
    pub(crate) const FLAG: Kind = Kind(2);
    pub(super) const BOMBER: Kind = Kind(FIRST_ARENA_KIND as u8);
    pub(super) const BOMB: Kind = Kind(Kind::BOMBER.0 + 1);
    pub(super) const FLAME: Kind = Kind(Kind::BOMBER.0 + 2);
    pub(super) const PICKUP: Kind = Kind(Kind::BOMBER.0 + 3);

    /// Every kind.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Kind> {
        (0..KIND_COUNT as u8).map(Kind)
    }

    /// The kind of level that it belongs in.
    pub(crate) fn level_kind(self) -> LevelKind {
        if self.index() < FIRST_ARENA_KIND { LevelKind::Platform } else { LevelKind::Arena }
    }

    pub(super) const fn recipe(self) -> &'static Recipe {
        match (self.0 as usize).checked_sub(FIRST_ARENA_KIND) {
            None => &platformer::RECIPES[self.0 as usize],
            Some(index) => &arena::RECIPES[index],
        }
    }
}
