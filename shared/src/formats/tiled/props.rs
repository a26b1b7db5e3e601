//! Copies the properties of Tiled's objects and tiles into an entity's props.

use serde_json::Value;
use tiled::{Properties, PropertyValue};

use super::import::{Import, Origin};
use super::objects::{Ids, ORDER};
use crate::core::Kind;
use crate::formats::draft::{PROPS, Thing, kept};
use crate::formats::problem::quoted;
use crate::formats::spawns::PATH_PROPS;

impl Import {
    /// Creatures look to the left, unless their tile is flipped.
    pub(super) fn inherit(
        &mut self,
        thing: &mut Thing,
        tile: &tiled::Tile,
        is_flipped: bool,
        origin: &Origin,
    ) {
        self.add_props(thing, &tile.properties, &Ids::new(), origin);
        if is_flipped && Kind::placed_as(&thing.name).is_some_and(|kind| !kind.follows_path()) {
            thing.props.insert("dir".into(), "right".into());
        }
    }

    pub(super) fn add_props(
        &mut self,
        thing: &mut Thing,
        properties: &Properties,
        ids: &Ids,
        origin: &Origin,
    ) {
        let known = [&PROPS[..], &[ORDER, "name"]].concat();
        if self.is_unchecked(properties) {
            self.check_properties(origin, properties, &known);
        }
        for (key, value) in known.iter().filter_map(|&key| properties.get_key_value(key)) {
            let value: Value = match value {
                PropertyValue::StringValue(text) if text.is_empty() => continue,
                PropertyValue::ObjectValue(0) => continue,
                PropertyValue::StringValue(text)
                    if PATH_PROPS.contains(&&**key) || key == ORDER =>
                {
                    text.trim().parse::<i32>().map_or(kept(text), Value::from)
                }
                PropertyValue::StringValue(text) => kept(text),
                PropertyValue::IntValue(number) => (*number).into(),
                PropertyValue::FloatValue(number) => (*number).into(),
                PropertyValue::BoolValue(truth) => (*truth).into(),
                PropertyValue::ObjectValue(id) => {
                    ids.get(id).cloned().unwrap_or(format!("object {id}")).into()
                }
                _ => {
                    self.warn(
                        origin,
                        format!(
                            "the type of the property {} is not supported; it is left out",
                            quoted(key)
                        ),
                    );
                    continue;
                }
            };
            thing.props.insert(key.clone(), value);
        }
    }
}
