//! The tiles of all layers in one cell, and the layer that a newly painted tile goes on.

use std::sync::Arc;

use crate::level::{Behavior, Medium, Tile};

/// A layer's place in the drawing order. The numbers have gaps, so that layers can be put between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Depth(pub(crate) u16);

impl Depth {
    const GAP: u16 = 16;
    const FOREGROUND: u16 = 1 << 15;

    pub(super) fn of_layer(index: usize, is_foreground: bool) -> Depth {
        Depth((index as u16 + 1) * Depth::GAP + if is_foreground { Depth::FOREGROUND } else { 0 })
    }

    pub(super) fn is_foreground(self) -> bool {
        self.0 >= Depth::FOREGROUND
    }
}

/// What a tile is for. A cell has room for one tile of each role.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    BackWall,
    Water,
    Scenery,
    /// Anything that a player stands on, collects or is hurt by.
    Terrain,
    Cover,
}

impl Role {
    const COUNT: usize = 5;

    pub(super) fn of(tile: &Tile) -> Role {
        match tile.behavior {
            Behavior::Scenery if tile.medium() == Medium::Water => Role::Water,
            Behavior::Scenery if tile.style == "wall" => Role::BackWall,
            Behavior::Scenery => Role::Scenery,
            behavior if behavior.is_cover() => Role::Cover,
            _ => Role::Terrain,
        }
    }
}

/// The layer on which each role is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RoleDepths(pub(crate) [Depth; Role::COUNT]);

impl RoleDepths {
    /// Each role takes the layer that has most of its tiles, so that new ground joins the old. One
    /// whose layer is taken, or that has none, gets a new layer beside the terrain.
    pub(super) fn choose(layers: &[(Depth, [usize; Role::COUNT])]) -> RoleDepths {
        let fullest = |role: Role| {
            let layers = layers.iter().filter(|(_, counts)| counts[role as usize] > 0);
            layers.max_by_key(|(_, counts)| counts[role as usize]).map(|&(depth, _)| depth)
        };
        let terrain = fullest(Role::Terrain).unwrap_or(Depth::of_layer(layers.len(), false));
        let mut depths = [terrain; Role::COUNT];
        for role in [Role::Cover, Role::Scenery, Role::Water, Role::BackWall] {
            let new = match role {
                Role::Cover => Depth(terrain.0 + 1),
                _ => Depth(depths[role as usize + 1].min(terrain).0 - 1),
            };
            depths[role as usize] = fullest(role).filter(|it| !depths.contains(it)).unwrap_or(new);
        }
        RoleDepths(depths)
    }

    pub(super) fn of(self, role: Role) -> Depth {
        self.0[role as usize]
    }
}

/// The tiles in one cell, from the back. An edit replaces a cell's whole stack.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stack(Arc<[(Depth, Tile)]>);

impl Stack {
    /// Of two tiles at one depth, the first is kept.
    pub(crate) fn new(layers: impl IntoIterator<Item = (Depth, Tile)>) -> Stack {
        let mut layers = Vec::from_iter(layers);
        layers.sort_by_key(|&(depth, _)| depth);
        layers.dedup_by_key(|&mut (depth, _)| depth);
        Stack(layers.into())
    }

    pub(crate) fn layers(&self) -> &[(Depth, Tile)] {
        &self.0
    }

    /// Whether it has no tile.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Its tiles, from the back.
    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = &Tile> {
        self.0.iter().map(|(_, tile)| tile)
    }

    /// What the cell does, with all layers combined.
    pub fn behavior(&self) -> Behavior {
        let behaviors = self.tiles().map(|tile| tile.behavior);
        behaviors.max_by_key(|it| it.precedence()).unwrap_or(Behavior::Scenery)
    }

    /// This stack with each tile replaced on its own layer.
    #[must_use]
    pub fn map(&self, mut replace: impl FnMut(&Tile) -> Tile) -> Stack {
        Stack(self.0.iter().map(|(depth, tile)| (*depth, replace(tile))).collect())
    }

    /// This stack with only the tiles that are wanted.
    #[must_use]
    pub fn filter(&self, mut is_wanted: impl FnMut(&Tile) -> bool) -> Stack {
        Stack(self.0.iter().filter(|(_, tile)| is_wanted(tile)).cloned().collect())
    }

    /// This stack with `tile` in place of any others of its role.
    pub(super) fn with(&self, tile: &Tile, depths: RoleDepths) -> Stack {
        let role = Role::of(tile);
        let others = self.0.iter().filter(|(_, other)| Role::of(other) != role).cloned();
        Stack::new([(depths.of(role), tile.clone())].into_iter().chain(others))
    }
}
