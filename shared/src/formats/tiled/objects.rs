//! Tiled's objects as entities and triggers.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use tiled::{Object, ObjectShape};

use super::behaviors::BEHAVIOR_KEYS;
use super::geometry::Site;
use super::import::{Import, Origin, object_label};
use super::layers::Leaf;
use super::shapes;
use crate::core::{Cell, Kind, Point};
use crate::formats::aliases;
use crate::formats::draft::{TRIGGER, Thing, kept};
use crate::formats::objects::is_landmark;
use crate::level::Behavior;

/// The prop that puts checkpoints in another order than from left to right.
pub(super) const ORDER: &str = "order";

/// Our name for the entity that a class means, in any case, if it means one.
pub(super) fn entity_named(class: &str) -> Option<String> {
    let name = match &*class.trim().to_lowercase() {
        "player" | "spawn" => "start".into(),
        "exit" | "finish" => "goal".into(),
        other => other.to_string(),
    };
    (is_landmark(&name) || name == TRIGGER || Kind::placed_as(&name).is_some()).then_some(name)
}

/// Its own class, or else its tile's. A text is a sign.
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
pub(super) fn entity_of(object: &Object, leaf: &Leaf) -> Option<String> {
    match class(object) {
        Some(class) => entity_named(&class),
        None => entity_named(&object.name).or_else(|| entity_named(&leaf.layer.user_type)),
    }
}

/// Returns an object's class or name if that is another game's word for a start or a goal. An object
/// with neither goes by its layer's name, if it is alone there.
pub(super) fn landmark_alias(object: &Object, leaf: &Leaf) -> Option<String> {
    let is_alone = leaf.layer.as_object_layer().is_some_and(|it| it.object_data().len() == 1);
    let name = if object.name.is_empty() && is_alone { &leaf.layer.name } else { &object.name };
    let label = class(object).unwrap_or_else(|| name.clone());
    if aliases::is_start(&label) || aliases::is_goal(&label) {
        return Some(label);
    }
    let is_start = aliases::is_start(&object.name) && Behavior::named(&label).is_none();
    is_start.then(|| object.name.clone())
}

impl Import {
    pub(super) fn objects(&mut self, leaves: &[Leaf], site: Site) -> Result<(), String> {
        let layers = leaves.iter().filter_map(|leaf| Some((leaf, leaf.layer.as_object_layer()?)));
        let (mut objects, mut shapes) = (Vec::new(), Vec::new());
        for (leaf, object) in layers.flat_map(|(leaf, it)| it.objects().map(move |it| (leaf, it))) {
            match shapes::source(&object, leaf, self).filter(|_| self.infers) {
                Some(source) => shapes.push((leaf, object, source)),
                None => objects.push((leaf, object)),
            }
        }
        self.paint_shapes(shapes, site)?;
        let ids: Ids =
            objects.iter().filter_map(|(_, object)| Some((object.id(), id(object)?))).collect();
        let painted = self.draft.things.iter().map(|thing| thing.name.clone());
        let placed = objects.iter().filter_map(|(leaf, object)| entity_of(object, leaf));
        let present = BTreeSet::from_iter(painted.chain(placed));
        for (leaf, object) in &objects {
            let origin = Origin::Object(object.id());
            let alias = || landmark_alias(object, leaf).filter(|name| !present.contains(name));
            let entity = entity_of(object, leaf).or_else(alias);
            if entity.is_some() {
                self.check_shape(object);
            }
            let name = entity.or_else(|| class(object)).unwrap_or_else(|| object.name.clone());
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
            let mut thing = Thing::new(&name, site.position(object, leaf, name == TRIGGER));
            if matches!(object.shape, ObjectShape::Point(..)) && name != TRIGGER {
                thing.pos[1] = self.floor_at(thing.pos);
            }
            thing.id = ids.get(&object.id()).cloned();
            if let Some((tile, is_flipped)) =
                object.get_tile().and_then(|it| Some((it.get_tile()?, it.flip_h)))
            {
                self.inherit(&mut thing, &tile, is_flipped, &origin);
            }
            if let ObjectShape::Text { text, .. } = &object.shape {
                thing.props.insert("text".into(), kept(text));
            }
            self.add_props(&mut thing, &object.properties, &ids, &origin);
            self.draft.things.push(thing);
            self.origins.push(origin);
        }
        self.order_checkpoints();
        Ok(())
    }

    /// Warns of what an entity cannot take from its object's shape.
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

    /// The top of the cell that a point is in, or of the one above if it was put on a floor.
    fn floor_at(&self, [x, y]: [i32; 2]) -> i32 {
        let cell = Point::from_pixels(x, y).cell();
        16 * (cell.y - i32::from(self.is_floor(cell)))
    }

    pub(super) fn is_floor(&self, cell: Cell) -> bool {
        let draft = &self.draft;
        let index = usize::try_from(i64::from(cell.y) * draft.width as i64 + i64::from(cell.x));
        let mut tiles =
            draft.layers.iter().filter_map(|layer| layer.cells.get(index.ok()?)?.index());
        tiles.any(|tile| draft.tiles[tile].behavior >= Behavior::Platform)
    }

    /// An entity's tile in a tile layer stands for that entity.
    pub(super) fn painted_entity(
        &mut self,
        tile: &tiled::Tile,
        is_flipped: bool,
        cell: Cell,
        leaf: &Leaf,
    ) {
        let (mut thing, origin) = (
            Thing::new(&entity_named(&tile.user_type).unwrap_or_default(), cell.corner()),
            leaf.origin(),
        );
        self.inherit(&mut thing, tile, is_flipped, &origin);
        self.draft.things.push(thing);
        self.origins.push(origin);
    }

    /// Puts the checkpoints last, in their order.
    fn order_checkpoints(&mut self) {
        let mut all: Vec<_> = self.draft.things.drain(..).zip(self.origins.drain(..)).collect();
        let rank = |thing: &Thing| (thing.props.get(ORDER).and_then(Value::as_i64), thing.pos);
        all.sort_by_key(|(thing, _)| (thing.name == "checkpoint").then(|| rank(thing)));
        all.iter_mut().for_each(|(thing, _)| drop(thing.props.remove(ORDER)));
        (self.draft.things, self.origins) = all.into_iter().unzip();
    }
}

/// Our `id` for each of Tiled's.
pub(super) type Ids = BTreeMap<u32, String>;

/// A pipe goes by its name, or else by its number.
fn id(object: &Object) -> Option<String> {
    let class = class(object);
    let name = Some(object.name.clone()).filter(|name| !name.is_empty() && class.is_some());
    let is_pipe = class.as_ref().unwrap_or(&object.name).eq_ignore_ascii_case("pipe");
    name.or(is_pipe.then(|| format!("object {}", object.id())))
}
