//! How large a level may be. Real ones reach 2,048 by 300 cells in files of 30 kB.

/// The size of the largest level file or pattern sheet that is read.
pub const MOST_FILE_BYTES: usize = 4 << 20;
/// Numbers, strings, lists and objects in one file.
pub(crate) const MOST_VALUES: u32 = 300_000;
/// Brackets within brackets, and patterns within patterns.
pub(crate) const DEEPEST: usize = 32;
pub(crate) const WIDEST: i32 = 16_384;
pub(crate) const TALLEST: i32 = 4_096;
/// The width or the height of an arena.
pub(crate) const LARGEST_ARENA: i32 = 64;
pub(crate) const MOST_CELLS: usize = 4_000_000;
pub(crate) const MOST_LAYERS: usize = 64;
/// The level's cells times its layers.
pub(crate) const MOST_LAYER_CELLS: usize = 16_000_000;
/// Cells painted, however often and wherever, with each stamp of a pattern counted as one more.
pub(crate) const MOST_PAINTED: u64 = 10_000_000;
/// Stretches of equal cells in all layers, which is what a level costs to send.
pub(crate) const MOST_RUNS: usize = 1_000_000;
/// Different tiles.
pub(crate) const MOST_TILES: usize = 4_096;
pub(crate) const MOST_CREATURES: usize = 10_000;
pub(crate) const MOST_CHECKPOINTS: usize = 1_024;
/// Pipes, triggers and signs, of each.
pub(crate) const MOST_FIXTURES: usize = 256;
/// The cells that a lift or a flyer travels along either axis.
pub(crate) const LONGEST_PATH: i32 = 256;
/// A level's own sprite sheets, or Tiled's tilesets with pictures.
pub(crate) const MOST_SHEETS: usize = 8;
/// Their descriptions and images together.
pub(crate) const MOST_SHEET_BYTES: usize = 2 << 20;
/// The width or the height of such an image, in pixels.
pub const LARGEST_IMAGE: u32 = 2_048;
/// The size of any number in a range or a position.
pub(crate) const FURTHEST: f64 = 1_000_000.0;
/// Characters in the name of anything.
pub(crate) const LONGEST_WORD: usize = 128;
