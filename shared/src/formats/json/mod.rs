//! Our own level format, which is JSON5.
//!
//! `reader` runs the stages. `document` parses the file, `paint_list` and `paint` turn its layers
//! and patterns into tiles, and `objects` collects its entities. `checkpoints`, `goal`, `spawns`
//! and `passages` then fit those to the tiles.

mod arena;
mod channels;
mod checkpoints;
mod coins;
mod devices;
mod dialect;
mod document;
mod goal;
mod legend;
mod objects;
mod paint;
mod paint_list;
mod parser;
mod passages;
mod placement;
mod ranges;
mod reader;
mod signs;
mod spawns;
mod sprite_sheet;
mod versus;
mod writer;

pub(super) use document::JsonNode;
pub(crate) use legend::{Symbol, built_in as built_in_symbol};
pub(super) use reader::{Purpose, read};
pub(crate) use writer::write;
