//! Maps of the Tiled editor, in and out.
//!
//! On the way in, `screen` checks each file for what the `tiled` crate cannot take, the crate
//! parses it, and `import` makes a draft of it, with `layers`, `tiles` and `objects`.

mod cells;
mod export;
mod import;
mod layers;
mod objects;
mod screen;
mod templates;
mod tiles;

pub use export::Tmx;
pub(super) use import::import;

use tiled::{Properties, PropertyValue};

/// A property that is text, unless it is empty, as Tiled's defaults are.
fn text<'a>(properties: &'a Properties, key: &str) -> Option<&'a str> {
    match properties.get(key)? {
        PropertyValue::StringValue(text) => Some(text.trim()).filter(|text| !text.is_empty()),
        _ => None,
    }
}

fn is_set(properties: &Properties, key: &str) -> bool {
    properties.get(key) == Some(&PropertyValue::BoolValue(true))
        || text(properties, key) == Some("true")
}
