//! Tiled's objects as entities and triggers.

use std::collections::BTreeMap;

use serde_json::Value;
use tiled::{Map, Object, ObjectAlignment, ObjectShape, Properties, PropertyValue};

use super::import::Import;
use super::layers::Leaf;
use crate::level::Behavior;
use crate::level::draft::{PROPS, TRIGGER, Thing, kept};
use crate::level::objects::is_landmark;
use crate::level::problem::quoted;
use crate::{Cell, Kind, Point};

/// The prop that puts checkpoints in another order than from left to right.
pub(super) const ORDER: &str = "order";

/// What in a map a problem is about.
pub(super) enum Origin {
    Map,
    Layer(u32, String),
    Object(u32),
}

/// How a map's pixels become the level's.
#[derive(Clone, Copy)]
pub(super) struct Site {
    scale: (f32, f32),
    /// The cell of the map that is the level's first.
    first: Cell,
}

impl Site {
    pub(super) fn new(map: &Map, first: Cell) -> Site {
        Site { scale: (16.0 / map.tile_width as f32, 16.0 / map.tile_height as f32), first }
    }

    /// The top left corner of a cell's worth of room in the bottom left of an object. For a point
    /// or a trigger it is the object's own corner.
    fn position(self, object: &Object, leaf: &Leaf, is_trigger: bool) -> Point {
        let (width, height) = match object.shape {
            ObjectShape::Rect { width, height }
            | ObjectShape::Ellipse { width, height }
            | ObjectShape::Capsule { width, height }
            | ObjectShape::Text { width, height, .. } => (width, height),
            _ => (0.0, 0.0),
        };
        let (across, down) =
            object.get_tile().map_or((0.0, 0.0), |it| anchor(it.get_tileset().object_alignment));
        let left = (object.x + leaf.offset.0 - across * width) * self.scale.0;
        let top = (object.y + leaf.offset.1 - down * height) * self.scale.1;
        let sunk = if is_trigger || height == 0.0 { 0.0 } else { height * self.scale.1 - 16.0 };
        let [x, y] = [(left, self.first.x), (top + sunk, self.first.y)];
        let pixels = |(at, cell): (f32, i32)| (at - cell as f32 * 16.0).round() as i32;
        Point::from_pixels(pixels(x), pixels(y))
    }
}

/// Where in its picture a tile object's position is, as shares of its width and height.
fn anchor(alignment: ObjectAlignment) -> (f32, f32) {
    use ObjectAlignment::*;
    match alignment {
        TopLeft => (0.0, 0.0),
        Top => (0.5, 0.0),
        TopRight => (1.0, 0.0),
        Left => (0.0, 0.5),
        Center => (0.5, 0.5),
        Right => (1.0, 0.5),
        Unspecified | BottomLeft => (0.0, 1.0),
        Bottom => (0.5, 1.0),
        BottomRight => (1.0, 1.0),
    }
}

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
fn class(object: &Object) -> Option<String> {
    let of_tile = || Some(object.get_tile()?.get_tile()?.user_type.clone());
    let is_given = |class: &String| !class.is_empty();
    let of_text = || matches!(object.shape, ObjectShape::Text { .. }).then(|| "sign".into());
    Some(object.user_type.clone())
        .filter(is_given)
        .or_else(of_tile)
        .filter(is_given)
        .or_else(of_text)
}

impl Import {
    pub(super) fn objects(&mut self, leaves: &[Leaf], site: Site) {
        let layers = leaves.iter().filter_map(|leaf| Some((leaf, leaf.layer.as_object_layer()?)));
        let objects: Vec<_> =
            layers.flat_map(|(leaf, it)| it.objects().map(move |it| (leaf, it))).collect();
        let ids: Ids =
            objects.iter().filter_map(|(_, object)| Some((object.id(), id(object)?))).collect();
        for (leaf, object) in &objects {
            let origin = Origin::Object(object.id());
            let name = class(object).unwrap_or_else(|| object.name.clone());
            let name = entity_named(&name).unwrap_or(name);
            if name.is_empty() {
                self.warn(
                    &origin,
                    format!("object {} has no class, so it is left out", object.id()),
                );
                continue;
            }
            if object.rotation != 0.0 {
                self.warn(
                    &origin,
                    format!(
                        "the rotation of object {} is not supported, and is left out",
                        object.id()
                    ),
                );
            }
            if matches!(object.shape, ObjectShape::Polygon { .. } | ObjectShape::Polyline { .. }) {
                self.warn(
                    &origin,
                    format!(
                        "the outline of object {} is not supported; it stands at its first point",
                        object.id()
                    ),
                );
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
    }

    /// The top of the cell that a point is in, or of the one above if it was put on a floor.
    fn floor_at(&self, [x, y]: [i32; 2]) -> i32 {
        let (cell, draft) = (Point::from_pixels(x, y).cell(), &self.draft);
        let index = usize::try_from(i64::from(cell.y) * draft.width as i64 + i64::from(cell.x));
        let mut tiles =
            draft.layers.iter().filter_map(|layer| layer.cells.get(index.ok()?)?.index());
        let is_floor = tiles.any(|tile| draft.tiles[tile].behavior >= Behavior::Platform);
        16 * (cell.y - i32::from(is_floor))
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

    /// Creatures look to the left, unless their tile is flipped.
    fn inherit(
        &mut self,
        thing: &mut Thing,
        tile: &tiled::Tile,
        is_flipped: bool,
        origin: &Origin,
    ) {
        self.add_props(thing, &tile.properties, &Ids::new(), origin);
        if is_flipped && Kind::placed_as(&thing.name).is_some_and(|kind| !kind.shuttles()) {
            thing.props.insert("dir".into(), "right".into());
        }
    }

    fn add_props(
        &mut self,
        thing: &mut Thing,
        properties: &Properties,
        ids: &Ids,
        origin: &Origin,
    ) {
        let known = [&PROPS[..], &[ORDER, "name"]].concat();
        self.check_properties(origin, properties, &known);
        for (key, value) in known.iter().filter_map(|&key| properties.get_key_value(key)) {
            let value: Value = match value {
                PropertyValue::StringValue(text) if text.is_empty() => continue,
                PropertyValue::ObjectValue(0) => continue,
                PropertyValue::StringValue(text) if ["right", "down", ORDER].contains(&&**key) => {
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
type Ids = BTreeMap<u32, String>;

/// A pipe goes by its name, or else by its number.
fn id(object: &Object) -> Option<String> {
    let class = class(object);
    let name = Some(object.name.clone()).filter(|name| !name.is_empty() && class.is_some());
    let is_pipe = class.as_ref().unwrap_or(&object.name).eq_ignore_ascii_case("pipe");
    name.or(is_pipe.then(|| format!("object {}", object.id())))
}
