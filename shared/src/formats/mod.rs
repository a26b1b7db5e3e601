//! Reads levels from JSON files and Tiled maps, and writes them back.

mod aliases;
mod arena;
mod coins;
mod document;
mod draft;
mod files;
mod foreign;
mod form;
mod landmarks;
mod legend;
mod objects;
mod paint;
mod passages;
mod plan;
mod problem;
mod ranges;
mod reader;
mod rows;
mod sheets;
mod signs;
mod spawns;
mod suggestion;
mod tiled;
mod warnings;

pub use problem::Problem;
pub use reader::{Reader, Reading};
#[doc(hidden)]
pub use sheets::SheetPacker;
#[doc(hidden)]
pub use suggestion::suggestion;
pub use tiled::Tmx;
