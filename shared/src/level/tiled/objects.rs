//! Tiled's objects as entities and triggers.

use std::collections::BTreeMap;

use serde_json::Value;
use tiled::{Object, ObjectShape};

use super::geometry::Site;
use super::import::{Import, Origin};
use super::layers::Leaf;
use super::shapes;
use crate::level::draft::{TRIGGER, Thing, kept};
use crate::level::objects::is_landmark;
use crate::level::{Behavior, aliases};
use crate::{Cell, Kind, Point};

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

/// Returns the name of the entity that an object is, by its class, its name or its layer.
///
/// Another game's name for a start or a goal is returned as it is, since it only counts in a map
/// that lacks ours.
pub(super) fn entity_of(object: &Object, leaf: &Leaf) -> Option<String> {
    let (class, layer) = (class(object), &leaf.layer);
    let label = class.as_deref().unwrap_or(&object.name);
    let is_landmark = |name: &&str| aliases::is_start(name) || aliases::is_goal(name);
    let is_alone = layer.as_object_layer().is_some_and(|it| it.object_data().len() == 1);
    let layer_name = (is_alone && label.is_empty()).then_some(&*layer.name);
    let is_behavior = Behavior::named(&label.to_lowercase()).or(aliases::behavior(label)).is_some();
    let names = [label, &object.name].into_iter().chain(layer_name).filter(|_| !is_behavior);
    entity_named(label)
        .or_else(|| names.into_iter().find(is_landmark).map(String::from))
        .or_else(|| entity_named(&layer.user_type).filter(|_| class.is_none()))
}

impl Import {
    pub(super) fn objects(&mut self, leaves: &[Leaf], site: Site) -> Result<(), String> {
        let layers = leaves.iter().filter_map(|leaf| Some((leaf, leaf.layer.as_object_layer()?)));
        let (mut objects, mut shapes) = (Vec::new(), Vec::new());
        for (leaf, object) in layers.flat_map(|(leaf, it)| it.objects().map(move |it| (leaf, it))) {
            match shapes::source(&object, leaf, self.is_arena).filter(|_| self.infers) {
                Some(source) => shapes.push((leaf, object, source)),
                None => objects.push((leaf, object)),
            }
        }
        self.paint_shapes(shapes, site)?;
        let ids: Ids =
            objects.iter().filter_map(|(_, object)| Some((object.id(), id(object)?))).collect();
        for (leaf, object) in &objects {
            let (number, origin) = (object.id(), Origin::Object(object.id()));
            let entity = entity_of(object, leaf);
            let is_known = entity.is_some();
            let name = entity.or_else(|| class(object)).unwrap_or_else(|| object.name.clone());
            if name.is_empty() {
                let message = format!("object {number} has no class, so it is left out");
                self.count("no class", None, &origin, message);
                continue;
            }
            if is_known && object.rotation != 0.0 {
                let message =
                    format!("the rotation of object {number} is not supported, and is left out");
                self.count("rotation", None, &origin, message);
            }
            if is_known
                && matches!(
                    object.shape,
                    ObjectShape::Polygon { .. } | ObjectShape::Polyline { .. }
                )
            {
                let message = format!(
                    "the outline of object {number} is not supported; it stands at its first point"
                );
                self.count("outline", None, &origin, message);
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
