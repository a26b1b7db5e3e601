//! Reads levels from files, and writes them back.
//!
//! `json` is our own format. `tiled` converts a Tiled map to that format and has `json` read the
//! result, so both are checked by the same code. This folder has what both use.
//!
//! Our format extends that of the "Code Super Mario in JS" tutorial, and still reads its levels.
//! The comments here call that "the tutorial".

mod aliases;
mod catalog;
mod entity_names;
mod files;
mod flat_level;
mod from_rows;
mod json;
mod other_formats;
mod problem;
mod reader;
mod sheets;
mod suggestion;
mod text;
mod tiled;
mod version;
mod warnings;

#[doc(hidden)]
pub use catalog::catalog;
pub(crate) use entity_names::{ALL_PROPS, ORDER, PATH_PROPS};
pub(crate) use flat_level::{FlatEntity, FlatLevel, TRIGGER};
pub(crate) use json::{Symbol, built_in_symbol, write as write_json};
pub use problem::Problem;
pub use reader::{Reader, Reading};
#[doc(hidden)]
pub use sheets::SheetPacker;
#[doc(hidden)]
pub use suggestion::suggestion;
#[doc(hidden)]
pub use text::decode_text;
pub use tiled::Tmx;
pub(crate) use version::Version;
