//! Copies the properties of Tiled's objects and tiles into an entity's props.

use serde_json::Value;
use tiled::{Properties, PropertyValue};

use super::import::{Importer, Origin};
use super::objects::ObjectIds;
use crate::core::Kind;
use crate::formats::entity_names::{ALL_PROPS, CHANNEL, ORDER, PATH_PROPS, PHASE};
use crate::formats::flat_level::{FlatEntity, truncated};
use crate::formats::problem::quoted;

pub(super) fn has_channel(properties: &Properties) -> bool {
    let is_number = |it: &PropertyValue| {
        matches!(it, PropertyValue::IntValue(_) | PropertyValue::FloatValue(_))
    };
    super::text(properties, CHANNEL).is_some() || properties.get(CHANNEL).is_some_and(is_number)
}

impl Importer {
    /// Copies a tile's properties to an entity. A creature faces left unless its tile is flipped.
    pub(super) fn inherit_from_tile(
        &mut self,
        entity: &mut FlatEntity,
        tile: &tiled::Tile,
        is_flipped: bool,
        origin: &Origin,
    ) {
        self.add_props(entity, &tile.properties, &ObjectIds::new(), origin);
        let takes_dir =
            |kind: Kind| !kind.follows_path() && (kind.version() == 1 || kind.has_facing());
        if is_flipped && Kind::placed_as(&entity.name).is_some_and(takes_dir) {
            entity.props.insert("dir".into(), "right".into());
        }
    }

    pub(super) fn add_props(
        &mut self,
        entity: &mut FlatEntity,
        properties: &Properties,
        ids: &ObjectIds,
        origin: &Origin,
    ) {
        let known = [&ALL_PROPS[..], &["name"]].concat();
        if self.first_visit(properties) {
            self.check_properties(origin, properties, &known);
        }
        for (key, value) in known.iter().filter_map(|&key| properties.get_key_value(key)) {
            let value: Value = match value {
                PropertyValue::StringValue(text) if text.is_empty() => continue,
                PropertyValue::ObjectValue(0) => continue,
                PropertyValue::StringValue(text)
                    if PATH_PROPS.contains(&&**key) || key == ORDER || key == PHASE =>
                {
                    text.trim().parse::<i32>().map_or(truncated(text), Value::from)
                }
                PropertyValue::StringValue(text) => truncated(text),
                PropertyValue::IntValue(number) => (*number).into(),
                PropertyValue::FloatValue(number) => (*number).into(),
                PropertyValue::BoolValue(boolean) => (*boolean).into(),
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
            entity.props.insert(key.clone(), value);
        }
    }
}
