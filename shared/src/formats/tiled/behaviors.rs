//! Decides what a map's tiles and layers do.
//!
//! An explicit behaviour, from a class or a property, always overrides one that is inferred from a
//! collision shape, a similar word or a layer's name.

use tiled::{Map, ObjectShape, Properties, TileData};

use super::geometry::{MAX_CORNERS, Vertex};
use super::import::{Importer, Origin};
use super::layers::{LeafLayer, tiles_of};
use super::objects::entity_named;
use super::properties::has_channel;
use super::{flag, shapes, slopes, text};
use crate::core::printable;
use crate::formats::problem::quoted;
use crate::formats::version::Version;
use crate::formats::{aliases, entity_names, suggestion};
use crate::level::{Behavior, Flip, MAX_WORD_LEN};

/// Properties that say that something collides, but not what then happens.
const COLLISION_KEYS: [&str; 3] = ["collides", "collision", "collidable"];
/// Every property that gives a tile, a layer or an object a behaviour.
pub(super) const BEHAVIOR_KEYS: [&str; 5] =
    ["behavior", "solid", "collides", "collision", "collidable"];
const MAX_GUESSES_LISTED: usize = 12;

/// Returns the behaviour name that a property or a class gives. It may be mistyped. The property
/// can ask for the behaviour of any version.
pub(super) fn explicit_behavior(
    properties: &Properties,
    class: &str,
    version: Version,
) -> Option<String> {
    let class = Some(class.to_lowercase()).filter(|class| version.behavior(class).is_some());
    // Truncated, because every layer of a group gets a copy.
    let word = text(properties, "behavior").map(|it| printable(it, MAX_WORD_LEN).to_lowercase());
    word.or(class).or((flag(properties, "solid") == Some(true)).then(|| "ground".into()))
}

pub(super) fn collides(properties: &Properties) -> bool {
    COLLISION_KEYS.iter().any(|key| flag(properties, key) == Some(true))
}

/// Returns the behaviour that a class such as `Coins` or a property such as `isSpike` implies. Of
/// several it takes the one with the lowest precedence, which is the most specific.
fn implied(properties: &Properties, class: &str) -> Option<Behavior> {
    let flags = properties.keys().filter(|key| flag(properties, key) == Some(true));
    flags
        .map(String::as_str)
        .chain([class])
        .filter_map(aliases::behavior)
        .min_by_key(|it| it.precedence())
}

fn collision_shapes(tile: &TileData) -> &[tiled::ObjectData] {
    tile.collision.as_ref().map_or(&[], |layer| layer.object_data())
}

/// Returns the corners of a tile's collision shape in fractions of the tile, if that is one
/// polygon.
fn collision_polygon(tile: &TileData, (width, height): (f32, f32)) -> Vec<Vertex> {
    let [shape] = collision_shapes(tile) else { return Vec::new() };
    let (ObjectShape::Polygon { points } | ObjectShape::Polyline { points }) = &shape.shape else {
        return Vec::new();
    };
    let (sin, cos) = shape.rotation.to_radians().sin_cos();
    let place = |&(x, y): &Vertex| {
        ((shape.x + x * cos - y * sin) / width, (shape.y + x * sin + y * cos) / height)
    };
    points.iter().take(MAX_CORNERS).map(place).collect()
}

/// What a tileset says about one tile, whichever layer the tile is painted on.
#[derive(Clone)]
pub(super) struct TileInfo {
    explicit: Option<String>,
    implied: Option<Behavior>,
    collides: bool,
    /// Whether it has a collision shape, and no property that turns collision off.
    has_shape: bool,
    is_sloped: bool,
    polygon: Vec<Vertex>,
}

impl TileInfo {
    fn of(tile: &TileData, (width, height): (f32, f32), version: Version) -> TileInfo {
        let mut keys = COLLISION_KEYS.into_iter().chain(["solid"]);
        let is_denied = keys.any(|key| flag(&tile.properties, key) == Some(false));
        let shapes = collision_shapes(tile);
        TileInfo {
            explicit: explicit_behavior(&tile.properties, &tile.user_type, version),
            implied: implied(&tile.properties, &tile.user_type),
            collides: collides(&tile.properties),
            has_shape: !shapes.is_empty() && !is_denied,
            is_sloped: shapes.iter().any(|it| it.shape != ObjectShape::Rect { width, height }),
            polygon: collision_polygon(tile, (width, height)),
        }
    }
}

impl Importer {
    /// Sets each layer's `guess` from its name, or from a class that is only similar to ours.
    pub(super) fn guess_layers(&mut self, map: &Map, leaves: &mut [LeafLayer]) {
        let is_floor = |word: &Option<String>| {
            word.as_deref().and_then(Behavior::named).is_some_and(Behavior::is_floor)
        };
        // For each layer that has tiles, whether most of them have a collision shape.
        let (mut are_shaped, mut has_flags) = (Vec::new(), false);
        for leaf in &*leaves {
            let (mut cells, mut shaped) = (0, 0);
            for (_, tile) in leaf.layer.as_tile_layer().iter().flat_map(|it| tiles_of(map, it)) {
                let info = self.info(&tile);
                let (is_explicit, collides) = (is_floor(&info.explicit), info.collides);
                (cells, shaped) = (cells + 1, shaped + usize::from(info.has_shape));
                self.has_explicit_floor |= is_explicit || is_floor(&leaf.behavior);
                has_flags |= collides;
            }
            are_shaped.push((cells > 0).then_some(2 * shaped > cells));
        }

        let is_terrain = |leaf: &LeafLayer| !self.is_grid && leaf.labels().any(aliases::is_terrain);
        let by_alias = |leaf: &LeafLayer| leaf.labels().find_map(aliases::behavior);
        let is_ground =
            |leaf: &LeafLayer| is_terrain(leaf) || by_alias(leaf) == Some(Behavior::Ground);
        let has_ground = self.has_explicit_floor || leaves.iter().any(is_ground);
        for leaf in leaves.iter_mut() {
            leaf.guess = match by_alias(leaf) {
                // If no other layer is ground, a layer called "Platforms" is the whole terrain.
                Some(Behavior::Platform) if !has_ground => Some(Behavior::Ground),
                None if leaf.layer.as_object_layer().is_some()
                    && is_terrain(leaf)
                    && !self.has_explicit_floor =>
                {
                    Some(Behavior::Ground)
                }
                None if has_ground && leaf.labels().any(aliases::is_decoration) => {
                    Some(Behavior::Scenery)
                }
                guess => guess,
            };
        }

        // A tile layer called "Ground" or "Platforms" is only art if the map has other collision.
        let is_collision = |leaf: &LeafLayer| by_alias(leaf) == Some(Behavior::Ground);
        let has_collision = has_flags
            || leaves
                .iter()
                .zip(&are_shaped)
                .any(|(it, cells)| cells.is_some() && is_collision(it))
            || leaves.iter().any(|leaf| shapes::has_solid(leaf, self));
        for (leaf, is_shaped) in leaves.iter_mut().zip(are_shaped) {
            let is_floor = is_terrain(leaf) || by_alias(leaf) == Some(Behavior::Platform);
            if let Some(is_shaped) = is_shaped.filter(|_| is_floor && !is_collision(leaf)) {
                let is_art = has_collision || is_shaped || self.has_explicit_floor;
                leaf.guess = (!is_art).then(|| leaf.guess.unwrap_or(Behavior::Ground));
            }
        }
    }

    fn info(&mut self, tile: &tiled::LayerTile) -> &TileInfo {
        self.tile_info.entry((tile.tileset_index(), tile.id())).or_insert_with(|| {
            let (data, tileset) = (tile.get_tile(), tile.get_tileset());
            let size = (tileset.tile_width as f32, tileset.tile_height as f32);
            TileInfo::of(data.as_deref().unwrap_or(&TileData::default()), size, self.flat.version)
        })
    }

    pub(super) fn tile_behavior(
        &mut self,
        tile: &tiled::LayerTile,
        flip: Flip,
        leaf: &LeafLayer,
    ) -> Behavior {
        let info = self.info(tile).clone();
        let behavior = match info.explicit.as_ref().or(leaf.behavior.as_ref()) {
            Some(word) => self.behavior_named(word, &leaf.origin()),
            None => self.inferred(&info, leaf),
        };
        let Some(behavior) = slopes::flipped(behavior, flip) else {
            self.warn(
                &leaf.origin(),
                "a slope that is upside down or on its side fills its whole cell".into(),
            );
            return Behavior::Ground;
        };
        if !info.is_sloped || !behavior.is_floor() || behavior.slope().is_some() {
            return behavior;
        }
        let can_slope =
            leaf.version > Version::FIRST && behavior == Behavior::Ground && !self.is_grid;
        if let Some(slope) = slopes::of_tile(&info.polygon, flip).filter(|_| can_slope) {
            return slope;
        }
        let message = match leaf.version {
            Version::FIRST => {
                "slopes and other collision shapes are not supported; each fills its whole cell"
            }
            _ => {
                "a collision shape fills its whole cell, unless it is ground that rises by a whole \
                 cell or half of one"
            }
        };
        self.warn(&leaf.origin(), message.into());
        behavior
    }

    pub(super) fn has_collision_shape(&mut self, tile: &tiled::LayerTile) -> bool {
        self.info(tile).has_shape
    }

    fn inferred(&mut self, tile: &TileInfo, leaf: &LeafLayer) -> Behavior {
        let is_collidable = tile.collides || tile.has_shape || leaf.collides;
        let by_collision = if is_collidable { Behavior::Ground } else { Behavior::Scenery };
        // In a map that was made for Stompede, a tile with no behaviour or collision is scenery.
        if !self.use_inference || (self.has_explicit_floor && !is_collidable) {
            return by_collision;
        }
        let guess = leaf.guess.filter(|&it| it != Behavior::Scenery || tile.implied.is_none());
        let behavior = guess
            .into_iter()
            .chain(tile.implied)
            .min_by_key(|it| it.precedence())
            .unwrap_or(by_collision);
        if behavior != tile.implied.unwrap_or(by_collision) {
            self.record_guess(leaf, behavior);
        }
        behavior
    }

    pub(super) fn record_guess(&mut self, leaf: &LeafLayer, behavior: Behavior) {
        self.guessed_layers.entry(leaf.layer.name.clone()).or_insert(behavior);
    }

    pub(super) fn warn_of_guesses(&mut self) {
        let guesses = self.guessed_layers.iter().take(MAX_GUESSES_LISTED);
        let guesses = guesses.map(|(name, it)| format!("{} as {}", quoted(name), it.name()));
        let list = Vec::from_iter(guesses).join(", ");
        if !list.is_empty() {
            let message = format!(
                "no class says what is solid, collected or harmful, so layers are read by their \
                 names: {list}; give each a class, such as \"ground\" or \"scenery\""
            );
            self.warn(&Origin::Map, message);
        }
    }

    pub(super) fn behavior_named(&mut self, word: &str, origin: &Origin) -> Behavior {
        Behavior::named(word).unwrap_or_else(|| {
            let hint = suggestion(word, Behavior::names());
            self.warn(origin, format!("unknown behaviour {} is scenery{hint}", quoted(word)));
            Behavior::Scenery
        })
    }

    /// Warns of a class that looks like a misspelling of one of ours, or that a later version has.
    pub(super) fn check_class(&mut self, class: &str, properties: &Properties, origin: &Origin) {
        let (word, version) = (class.to_lowercase(), self.flat.version);
        let is_known = version.behavior(&word).is_some()
            || aliases::behavior(class).is_some()
            || aliases::is_terrain(class)
            || entity_named(class, version, has_channel(properties)).is_some();
        if is_known {
            return;
        }
        let hint = match Version::that_added(class) {
            since if since <= version => suggestion(
                class,
                version.behavior_names().chain(entity_names::suggestions(version)),
            ),
            _ if text(properties, "behavior").is_some() => return,
            Version(since) => {
                format!("; for Stompede's own, {}", self.warnings.how_to_ask_for(since))
            }
        };
        if !hint.is_empty() {
            self.warn(origin, format!("unknown class {} is ignored{hint}", quoted(class)));
        }
    }
}
