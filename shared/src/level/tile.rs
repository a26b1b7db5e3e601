//! Tiles, and the layers that hold them.

use super::{Behavior, Medium, TileType};

/// A sprite's name together with a behaviour.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Tile {
    /// The sprite, as the level file names it. Empty if it names none.
    pub style: String,
    /// What it does.
    pub behavior: Behavior,
    /// How its sprite is mirrored.
    pub flip: Flip,
}

/// How a sprite is flipped. As in Tiled, the diagonal flip is applied first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flip {
    /// Swaps left and right.
    pub horizontal: bool,
    /// Swaps top and bottom.
    pub vertical: bool,
    /// Swaps columns and rows.
    pub diagonal: bool,
}

impl Flip {
    /// Parses any of the letters `h`, `v` and `d`.
    pub(crate) fn from_letters(letters: &str) -> Flip {
        let [horizontal, vertical, diagonal] = ['h', 'v', 'd'].map(|it| letters.contains(it));
        Flip { horizontal, vertical, diagonal }
    }

    pub(crate) fn letters(self) -> String {
        let flips = [('h', self.horizontal), ('v', self.vertical), ('d', self.diagonal)];
        flips.into_iter().filter_map(|(letter, is_set)| is_set.then_some(letter)).collect()
    }
}

impl Tile {
    /// Returns the built-in tile that has this behaviour.
    pub(crate) fn standard(behavior: Behavior) -> Tile {
        Tile { style: behavior.style().into(), behavior, flip: Flip::default() }
    }

    pub(crate) fn medium(&self) -> Medium {
        let row = TileType::all().find(|row| row.styles.contains(&&*self.style));
        row.map_or(Medium::Air, |row| row.medium)
    }

    /// Whether its style is that of a goal pole's piece, such as `pole-green` or `flag-top`.
    pub fn is_pole(&self) -> bool {
        self.style.starts_with("pole-") || self.style.starts_with("flag-")
    }
}

/// One cell of a layer: empty, or an index into the level's tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(pub(crate) u16);

impl Slot {
    pub(crate) const EMPTY: Slot = Slot(0);

    pub(crate) fn of(index: usize) -> Slot {
        Slot(index as u16 + 1)
    }

    pub(crate) fn index(self) -> Option<usize> {
        usize::from(self.0).checked_sub(1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layer {
    pub(crate) foreground: bool,
    /// Row by row, and as large as the level.
    pub(crate) cells: Vec<Slot>,
}
