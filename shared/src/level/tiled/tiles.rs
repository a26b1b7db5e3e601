//! What the tiles of Tiled's tilesets do, and which pictures they are drawn with.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use tiled::{LayerTile, Map, ObjectShape, Properties, Tileset};

use super::import::Import;
use super::layers::Leaf;
use super::objects::Origin;
use super::{is_set, text};
use crate::level::files::Files;
use crate::level::limits::{LONGEST_WORD, MOST_TILES};
use crate::level::problem::{quoted, suggestion};
use crate::level::{Behavior, Flip, OwnSheet, Slot, Tile, sheets};
use crate::printable;

/// A tileset with this property only shows in Tiled what the game draws by each tile's `style`.
pub(super) const IS_PREVIEW: &str = "preview";
const SOLID_KEYS: [&str; 3] = ["solid", "collides", "collision"];
const TILE_KEYS: [&str; 5] = ["style", "behavior", SOLID_KEYS[0], SOLID_KEYS[1], SOLID_KEYS[2]];

/// Gives each different tile that a map paints its place in the draft.
pub(super) struct Palette<'a, 'f> {
    map: &'a Map,
    files: &'a mut Files<'f>,
    /// Those of the current layer, by tileset, tile and flip.
    known: BTreeMap<(usize, u32, Flip), Slot>,
    slots: BTreeMap<Tile, Slot>,
    /// For each tileset that is used, unless the game's own art stands in for it.
    pictures: BTreeMap<usize, Option<Pictures>>,
}

/// An image, and the tiles of it that are used, by their styles.
type Pictures = (Vec<u8>, BTreeMap<String, u32>);

impl<'a, 'f> Palette<'a, 'f> {
    pub(super) fn new(map: &'a Map, files: &'a mut Files<'f>) -> Palette<'a, 'f> {
        let (known, slots, pictures) = Default::default();
        Palette { map, files, known, slots, pictures }
    }

    /// A layer has a say in what its tiles do.
    pub(super) fn begin_layer(&mut self) {
        self.known.clear();
    }

    pub(super) fn slot(
        &mut self,
        tile: &LayerTile,
        leaf: &Leaf,
        import: &mut Import,
    ) -> Result<Slot, String> {
        let flip = Flip { horizontal: tile.flip_h, vertical: tile.flip_v, diagonal: tile.flip_d };
        let key = (tile.tileset_index(), tile.id(), flip);
        if let Some(&slot) = self.known.get(&key) {
            return Ok(slot);
        }
        let tileset = tile.get_tileset();
        let data = tile.get_tile().ok_or_else(|| {
            let (layer, tileset) = (quoted(&leaf.layer.name), quoted(&tileset.name));
            format!(
                "layer {layer} has tile {}, and the tileset {tileset} has no such tile",
                tile.id()
            )
        })?;
        import.check_properties(&leaf.origin(), &data.properties, &TILE_KEYS);
        let behavior = behavior(&data, leaf, import);
        let style = match leaf.is_visible {
            true => self.style(tile, text(&data.properties, "style"), behavior, import),
            false => String::new(),
        };
        let tiles = &mut import.draft.tiles;
        let slot = *self.slots.entry(Tile { style, behavior, flip }).or_insert_with_key(|tile| {
            tiles.push(tile.clone());
            Slot::of(tiles.len() - 1)
        });
        if tiles.len() > MOST_TILES {
            return Err(format!("the map has more than the limit of {MOST_TILES} different tiles"));
        }
        Ok(*self.known.entry(key).or_insert(slot))
    }

    fn style(
        &mut self,
        tile: &LayerTile,
        named: Option<&str>,
        does: Behavior,
        import: &mut Import,
    ) -> String {
        let (index, tileset) = (tile.tileset_index(), tile.get_tileset());
        let pictures = self.pictures.entry(index).or_insert_with(|| {
            let image = (!is_set(&tileset.properties, IS_PREVIEW))
                .then(|| image(tileset, self.map, self.files, import));
            Some((
                image?.map_err(|cause| leave_out(tileset, &cause, import)).ok()?,
                BTreeMap::new(),
            ))
        });
        let Some((_, used)) = pictures else {
            return named.unwrap_or(does.name()).into();
        };
        let style = named.map_or_else(|| format!("tile-{}-{}", index + 1, tile.id()), String::from);
        used.entry(style.clone()).or_insert(tile.id());
        style
    }

    /// Makes a sprite sheet of each tileset whose pictures are drawn.
    pub(super) fn finish(self, import: &mut Import) {
        for (index, (image, used)) in self.pictures.into_iter().filter_map(|(i, it)| Some((i, it?)))
        {
            let tileset = &self.map.tilesets()[index];
            let sheet = OwnSheet { description: description(tileset, &used), image };
            if let Err(cause) = sheets::add(&mut import.sheets, sheet) {
                leave_out(tileset, &cause, import);
            }
        }
        if !import.draft.tiles.iter().any(|tile| tile.behavior >= Behavior::Platform) {
            let advice = "no tile is solid; give a tile or its layer the property \"behavior\", with the value \"ground\"";
            import.warn(&Origin::Map, advice.into());
        }
    }
}

/// What a tile or a layer says that it does: by a property, or by a class that is a behaviour.
pub(super) fn behavior_word(properties: &Properties, class: &str) -> Option<String> {
    let class = Some(class.to_lowercase()).filter(|class| Behavior::named(class).is_some());
    // Every layer of a group gets a copy.
    text(properties, "behavior").map(|word| printable(word, LONGEST_WORD).to_lowercase()).or(class)
}

/// By the tile's own word for it, or its being marked as solid, or its layer's word.
fn behavior(tile: &tiled::Tile, leaf: &Leaf, import: &mut Import) -> Behavior {
    let shapes = tile.collision.as_ref().map_or(&[][..], |layer| layer.object_data());
    let (width, height) = (tile.tileset().tile_width as f32, tile.tileset().tile_height as f32);
    let is_marked =
        !shapes.is_empty() || SOLID_KEYS.iter().any(|key| is_set(&tile.properties, key));
    if shapes.iter().any(|object| object.shape != ObjectShape::Rect { width, height }) {
        import.warn(
            &leaf.origin(),
            "slopes and other collision shapes are not supported; each fills its whole cell".into(),
        );
    }
    let word = behavior_word(&tile.properties, &tile.user_type);
    let word = word.as_deref().or(is_marked.then_some("ground")).or(leaf.behavior.as_deref());
    let word = word.unwrap_or("scenery");
    Behavior::named(word).unwrap_or_else(|| {
        let hint = suggestion(word, Behavior::WORDS.into_iter().map(|(word, _)| word));
        import.warn(&leaf.origin(), format!("unknown behaviour {} is scenery{hint}", quoted(word)));
        Behavior::Scenery
    })
}

fn image(
    tileset: &Tileset,
    map: &Map,
    files: &mut Files,
    import: &mut Import,
) -> Result<Vec<u8>, String> {
    let image = tileset.image.as_ref().ok_or("a collection of images is not supported")?;
    let unsupported = [
        ("transparent colour", image.transparent_colour.is_some()),
        ("drawing offset", (tileset.offset_x, tileset.offset_y) != (0, 0)),
        (
            "own tile size",
            (tileset.tile_width, tileset.tile_height) != (map.tile_width, map.tile_height),
        ),
    ];
    for (what, _) in unsupported.into_iter().filter(|(_, is_used)| *is_used) {
        let name = quoted(&tileset.name);
        import.warn(
            &Origin::Map,
            format!("the {what} of tileset {name} is not supported, and is left out"),
        );
    }
    sheets::image(std::slice::from_ref(&image.source), files)
}

fn leave_out(tileset: &Tileset, cause: &str, import: &mut Import) {
    let name = quoted(&tileset.name);
    import.warn(&Origin::Map, format!("the pictures of tileset {name} are left out: {cause}"));
}

/// Each tile is an animation, most of them of one frame, at the pace of its first.
fn description(tileset: &Tileset, used: &BTreeMap<String, u32>) -> String {
    let mut shown = BTreeSet::new();
    let animation = |(style, &id): (&String, &u32)| {
        let frames =
            tileset.get_tile(id).and_then(|tile| tile.animation.clone()).unwrap_or_default();
        let millis = frames.first().map_or(1, |frame| frame.duration.max(1));
        let ids = frames.iter().map(|frame| frame.tile_id).chain(frames.is_empty().then_some(id));
        shown.extend(ids.clone());
        let names: Vec<String> = ids.map(|id| format!("#{id}")).collect();
        json!({"name": style, "frameLen": f64::from(millis) / 1e3, "frames": names})
    };
    let animations: Vec<_> = used.iter().map(animation).collect();
    let Tileset { margin, spacing, tile_width, tile_height, columns, .. } = *tileset;
    let corner = |index: u32, side: u32| {
        margin.saturating_add(index.saturating_mul(side.saturating_add(spacing)))
    };
    let frames = shown.into_iter().map(|id| {
        let (x, y) =
            (corner(id % columns.max(1), tile_width), corner(id / columns.max(1), tile_height));
        json!({"name": format!("#{id}"), "rect": [x, y, tile_width, tile_height]})
    });
    json!({"imageURL": tileset.name, "frames": frames.collect::<Vec<_>>(), "animations": animations}).to_string()
}
