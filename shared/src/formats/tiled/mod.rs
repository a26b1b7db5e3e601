//! Maps of the Tiled editor, in and out.
//!
//! On the way in, `screen` checks each file for what the `tiled` crate cannot take, `loader` has the
//! crate parse it, and `import` makes a draft of it: `layers` and `tiles` paint the tile layers,
//! `shapes` the objects that stand for cells, and `objects` places the entities.

mod behaviors;
mod cells;
mod export;
mod geometry;
mod import;
mod layers;
mod loader;
mod objects;
mod pictures;
mod props;
mod screen;
mod shapes;
mod tag;
mod templates;
mod tiles;

pub use export::Tmx;
pub(super) use import::read;

use tiled::{Properties, PropertyValue};

/// A property that is text, unless it is empty, as Tiled's defaults are.
fn text<'a>(properties: &'a Properties, key: &str) -> Option<&'a str> {
    match properties.get(key)? {
        PropertyValue::StringValue(text) => Some(text.trim()).filter(|text| !text.is_empty()),
        _ => None,
    }
}

/// Reads a boolean property, which maps from before Tiled 0.16 write as text.
fn flag(properties: &Properties, key: &str) -> Option<bool> {
    match properties.get(key)? {
        PropertyValue::BoolValue(truth) => Some(*truth),
        _ => text(properties, key)?.parse().ok(),
    }
}

fn is_set(properties: &Properties, key: &str) -> bool {
    flag(properties, key) == Some(true)
}
