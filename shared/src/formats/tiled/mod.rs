//! Imports and exports the Tiled editor's TMX maps.
//!
//! To import a map, `sanitizer` checks each file for what the `tiled` crate cannot handle, `loader`
//! has the crate parse it, and `import` converts it to a flat level. `layers` and `tiles` paint the
//! tile layers, `shapes` paints the objects that stand for cells, `slopes` reads sloped outlines
//! for both, and `objects` places the entities.

mod behaviors;
mod export;
mod geometry;
mod images;
mod import;
mod layer_data;
mod layers;
mod loader;
mod objects;
mod properties;
mod sanitizer;
mod shapes;
mod slopes;
mod tag;
mod templates;
mod tiles;

pub use export::Tmx;
pub(super) use import::read;

use tiled::{Properties, PropertyValue};

/// Reads a string property. An empty one counts as unset, because that is Tiled's default value.
fn text<'a>(properties: &'a Properties, key: &str) -> Option<&'a str> {
    match properties.get(key)? {
        PropertyValue::StringValue(text) => Some(text.trim()).filter(|text| !text.is_empty()),
        _ => None,
    }
}

/// Reads a boolean property, which maps from before Tiled 0.16 write as text.
fn flag(properties: &Properties, key: &str) -> Option<bool> {
    match properties.get(key)? {
        PropertyValue::BoolValue(boolean) => Some(*boolean),
        _ => text(properties, key)?.parse().ok(),
    }
}

fn is_set(properties: &Properties, key: &str) -> bool {
    flag(properties, key) == Some(true)
}
