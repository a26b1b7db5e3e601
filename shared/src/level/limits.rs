//! How large a level may be. Real ones reach 2,048 by 300 cells in files of 30 kB.

/// The size of the largest level file or pattern sheet that is read.
pub const MAX_FILE_BYTES: usize = 4 << 20;
/// Numbers, strings, lists and objects in one file.
pub(crate) const MAX_VALUES: u32 = 300_000;
/// The nesting depth of brackets, and of patterns.
pub(crate) const MAX_NESTING: usize = 32;
pub(crate) const MAX_WIDTH: i32 = 16_384;
pub(crate) const MAX_HEIGHT: i32 = 4_096;
pub(crate) const MAX_CELLS: usize = 4_000_000;
/// The width and the height of a versus map, which players must be able to cross in seconds.
pub(crate) const MAX_VERSUS_SIZE: (i32, i32) = (128, 64);
pub(crate) const MAX_LAYERS: usize = 64;
/// The level's cells times its layers.
pub(crate) const MAX_LAYER_CELLS: usize = 16_000_000;
/// Paint operations: one for each cell painted, and one for each stamp of a pattern.
pub(crate) const MAX_PAINTED: u64 = 10_000_000;
/// Runs of equal cells in all layers, which decide the size of a level on the wire.
pub(crate) const MAX_RUNS: usize = 1_000_000;
/// Distinct tiles.
pub(crate) const MAX_TILES: usize = 4_096;
pub(crate) const MAX_CHECKPOINTS: usize = 1_024;
/// Pipes, triggers and signs, each counted separately.
pub(crate) const MAX_OBJECTS: usize = 256;
/// The cells that a lift or a flyer travels along either axis.
pub(crate) const MAX_PATH_CELLS: i32 = 256;
/// A level's own sprite sheets, or Tiled's tilesets with pictures.
pub(crate) const MAX_SHEETS: usize = 8;
/// Their descriptions and images together.
pub(crate) const MAX_SHEET_BYTES: usize = 2 << 20;
/// The width or the height of such an image, in pixels.
pub const MAX_IMAGE_SIDE: u32 = 2_048;
/// The magnitude of any number in a range or a position.
pub(crate) const MAX_COORDINATE: f64 = 1_000_000.0;
/// Characters in the name of anything.
pub(crate) const MAX_WORD_LEN: usize = 128;
