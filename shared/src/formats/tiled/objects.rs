//! Converts Tiled's objects to entities and triggers.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use tiled::{Object, ObjectShape};

use super::behaviors::BEHAVIOR_KEYS;
use super::geometry::MapTransform;
use super::import::{Importer, Origin, object_label};
use super::layers::LeafLayer;
use super::properties::has_channel;
use super::shapes;
use crate::core::{Cell, Point};
use crate::formats::aliases;
use crate::formats::entity_names::{ORDER, is_marker};
use crate::formats::flat_level::{FlatEntity, TRIGGER, truncated};
use crate::formats::version::Version;

/// Returns our name for the entity that a class stands for, ignoring case.
pub(super) fn entity_named(class: &str, version: Version, has_channel: bool) -> Option<String> {
    let name = match &*class.trim().to_lowercase() {
        "player" | "spawn" => "start".into(),
        "exit" | "finish" => "goal".into(),
        other => other.to_string(),
    };
    (is_marker(&name) || name == TRIGGER || version.entity(&name, has_channel).is_some())
        .then_some(name)
}

/// Returns an object's class, or else its tile's class. A text object with neither is a sign.
pub(super) fn class(object: &Object) -> Option<String> {
    let of_tile = || Some(object.get_tile()?.get_tile()?.user_type.clone());
    let is_given = |class: &String| !class.is_empty();
    let of_text = || matches!(object.shape, ObjectShape::Text { .. }).then(|| "sign".into());
    Some(object.user_type.clone())
        .filter(is_given)
        .or_else(of_tile)
        .filter(is_given)
        .or_else(of_text)
}

/// Returns the entity that an object is, by its class, its name or its layer's class.
pub(super) fn entity_of(object: &Object, leaf: &LeafLayer) -> Option<String> {
    let tile = object.get_tile().and_then(|it| it.get_tile());
    let has_channel =
        has_channel(&object.properties) || tile.is_some_and(|it| has_channel(&it.properties));
    let named = |word: &str| entity_named(word, leaf.version, has_channel);
    match class(object) {
        Some(class) => named(&class),
        None => named(&object.name).or_else(|| named(&leaf.layer.user_type)),
    }
}

/// Returns an object's class or name if that is another game's word for a start or a goal. An
/// object with neither uses its layer's name, if it is the layer's only object.
pub(super) fn start_or_goal_alias(object: &Object, leaf: &LeafLayer) -> Option<String> {
    let is_alone = leaf.layer.as_object_layer().is_some_and(|it| it.object_data().len() == 1);
    let name = if object.name.is_empty() && is_alone { &leaf.layer.name } else { &object.name };
    let label = class(object).unwrap_or_else(|| name.clone());
    if aliases::is_start(&label) || aliases::is_goal(&label) {
        return Some(label);
    }
    let is_start = aliases::is_start(&object.name) && leaf.version.behavior(&label).is_none();
    is_start.then(|| object.name.clone())
}

impl Importer {
    pub(super) fn import_objects(
        &mut self,
        leaves: &[LeafLayer],
        transform: MapTransform,
    ) -> Result<(), String> {
        let layers = leaves.iter().filter_map(|leaf| Some((leaf, leaf.layer.as_object_layer()?)));
        let (mut objects, mut shapes) = (Vec::new(), Vec::new());
        for (leaf, object) in layers.flat_map(|(leaf, it)| it.objects().map(move |it| (leaf, it))) {
            match shapes::behavior_source(&object, leaf, self).filter(|_| self.use_inference) {
                Some(source) => shapes.push((leaf, object, source)),
                None => objects.push((leaf, object)),
            }
        }
        // Covers get a layer of their own, since they share cells with what they hide.
        let (covers, shapes) =
            shapes.into_iter().partition(|(.., source)| source.behavior().is_cover());
        self.paint_shapes(shapes, transform)?;
        self.paint_shapes(covers, transform)?;
        let ids: ObjectIds =
            objects.iter().filter_map(|(_, object)| Some((object.id(), id(object)?))).collect();
        let painted = self.flat.entities.iter().map(|entity| entity.name.clone());
        let placed = objects.iter().filter_map(|(leaf, object)| entity_of(object, leaf));
        let present = BTreeSet::from_iter(painted.chain(placed));
        for (leaf, object) in &objects {
            let origin = Origin::Object(object.id());
            let alias = || start_or_goal_alias(object, leaf).filter(|name| !present.contains(name));
            let known = entity_of(object, leaf).or_else(alias);
            if known.is_some() {
                self.check_shape(object);
            }
            let name = known.or_else(|| class(object)).unwrap_or_else(|| object.name.clone());
            if name.is_empty() {
                let label = object_label(object.id());
                self.count(
                    "no class",
                    None,
                    &origin,
                    format!("{label} has no class, so it is left out"),
                );
                self.check_properties(&origin, &object.properties, &BEHAVIOR_KEYS);
                continue;
            }
            let mut entity =
                FlatEntity::new(&name, transform.position(object, leaf, name == TRIGGER));
            if matches!(object.shape, ObjectShape::Point(..)) && name != TRIGGER {
                entity.pos[1] = self.snap_to_floor(entity.pos);
            }
            entity.id = ids.get(&object.id()).cloned();
            if let Some((tile, is_flipped)) =
                object.get_tile().and_then(|it| Some((it.get_tile()?, it.flip_h)))
            {
                self.inherit_from_tile(&mut entity, &tile, is_flipped, &origin);
            }
            if let ObjectShape::Text { text, .. } = &object.shape {
                entity.props.insert("text".into(), truncated(text));
            }
            self.add_props(&mut entity, &object.properties, &ids, &origin);
            self.flat.entities.push(entity);
            self.origins.push(origin);
        }
        self.order_checkpoints();
        Ok(())
    }

    /// Warns of a rotation or an outline, neither of which an entity can have.
    fn check_shape(&mut self, object: &Object) {
        let (label, origin) = (object_label(object.id()), Origin::Object(object.id()));
        if object.rotation != 0.0 {
            let message = format!("the rotation of {label} is not supported, and is left out");
            self.count("rotation", None, &origin, message);
        }
        if let ObjectShape::Polygon { .. } | ObjectShape::Polyline { .. } = object.shape {
            let message =
                format!("the outline of {label} is not supported; it stands at its first point");
            self.count("outline", None, &origin, message);
        }
    }

    /// Returns the top of the cell that a point is in, or of the cell above if that one is a floor.
    fn snap_to_floor(&self, [x, y]: [i32; 2]) -> i32 {
        let cell = Point::from_pixels(x, y).cell();
        16 * (cell.y - i32::from(self.is_floor(cell)))
    }

    pub(super) fn is_floor(&self, cell: Cell) -> bool {
        let flat = &self.flat;
        let index = usize::try_from(i64::from(cell.y) * flat.width as i64 + i64::from(cell.x));
        let mut tiles =
            flat.layers.iter().filter_map(|layer| layer.cells.get(index.ok()?)?.index());
        tiles.any(|tile| flat.tiles[tile].behavior.is_floor())
    }

    /// Adds the entity for a tile that has an entity's class and is painted in a tile layer.
    pub(super) fn add_painted_entity(
        &mut self,
        name: &str,
        tile: &tiled::Tile,
        is_flipped: bool,
        cell: Cell,
        leaf: &LeafLayer,
    ) {
        let (mut entity, origin) = (FlatEntity::new(name, cell.corner()), leaf.origin());
        self.inherit_from_tile(&mut entity, tile, is_flipped, &origin);
        self.flat.entities.push(entity);
        self.origins.push(origin);
    }

    /// Moves the checkpoints to the end of the list, sorted by `order` and then by position.
    fn order_checkpoints(&mut self) {
        let mut all: Vec<_> = self.flat.entities.drain(..).zip(self.origins.drain(..)).collect();
        let rank =
            |entity: &FlatEntity| (entity.props.get(ORDER).and_then(Value::as_i64), entity.pos);
        all.sort_by_key(|(entity, _)| (entity.name == "checkpoint").then(|| rank(entity)));
        for (entity, _) in &mut all {
            entity.props.remove(ORDER);
        }
        (self.flat.entities, self.origins) = all.into_iter().unzip();
    }
}

/// Maps Tiled's numeric object ids to our `id` strings.
pub(super) type ObjectIds = BTreeMap<u32, String>;

/// Returns an object's `id`: its name, or for an unnamed pipe one made from its number.
fn id(object: &Object) -> Option<String> {
    let class = class(object);
    let name = Some(object.name.clone()).filter(|name| !name.is_empty() && class.is_some());
    let is_pipe = class.as_ref().unwrap_or(&object.name).eq_ignore_ascii_case("pipe");
    name.or(is_pipe.then(|| format!("object {}", object.id())))
}
