//! Turns the images of a map's tilesets into the level's own sprite sheets.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde_json::json;
use tiled::{Image, LayerTile, Map, Tileset};

use super::import::{Import, Origin};
use super::is_set;
use super::screen::EmbeddedImages;
use crate::level::files::Files;
use crate::level::problem::quoted;
use crate::level::{OwnSheet, SheetPacker, sheets};

/// A tileset with this property only shows in Tiled what the game draws by each tile's `style`.
pub(super) const IS_PREVIEW: &str = "preview";
/// The size of all the images that are read for one map.
const MAX_IMAGE_BYTES: usize = 64 << 20;

pub(super) struct Pictures<'a, 'f> {
    map: &'a Map,
    files: &'a mut Files<'f>,
    embedded: &'a EmbeddedImages,
    /// By tileset and file. An image that cannot be used is `None`.
    images: BTreeMap<(usize, PathBuf), Option<UsedImage>>,
    bytes: usize,
}

struct UsedImage {
    png: Vec<u8>,
    /// The id of the tile for each style.
    tiles: BTreeMap<String, u32>,
}

impl<'a, 'f> Pictures<'a, 'f> {
    pub(super) fn new(
        map: &'a Map,
        files: &'a mut Files<'f>,
        embedded: &'a EmbeddedImages,
    ) -> Self {
        Pictures { map, files, embedded, images: BTreeMap::new(), bytes: 0 }
    }

    /// Registers a tile's picture under its `named` style or a generated one, and returns that.
    /// Returns `None` if the game's own art is to be used.
    pub(super) fn style(
        &mut self,
        tile: &LayerTile,
        named: Option<&str>,
        import: &mut Import,
    ) -> Option<String> {
        let (index, tileset) = (tile.tileset_index(), tile.get_tileset());
        if is_set(&tileset.properties, IS_PREVIEW) {
            return None;
        }
        let image = tileset.image.clone().or_else(|| tile.get_tile()?.image.clone());
        let key = (index, image.as_ref().map(|it| it.source.clone()).unwrap_or_default());
        if !self.images.contains_key(&key) {
            let png = image.ok_or("it has no image".into()).and_then(|image| {
                self.check_support(tileset, &image, import);
                self.read(&image.source)
            });
            let png = png.map_err(|cause| leave_out(tileset, &cause, import)).ok();
            self.images
                .insert(key.clone(), png.map(|png| UsedImage { png, tiles: BTreeMap::new() }));
        }
        let style = named.map_or_else(|| format!("tile-{}-{}", index + 1, tile.id()), String::from);
        self.images.get_mut(&key)?.as_mut()?.tiles.entry(style.clone()).or_insert(tile.id());
        Some(style)
    }

    fn read(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        if self.bytes > MAX_IMAGE_BYTES {
            return Err(format!("the images pass the limit of {} MiB", MAX_IMAGE_BYTES >> 20));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let png = match self.embedded.get(&*name) {
            Some(png) => sheets::check_png(&name, png).map(|()| png.clone())?,
            None => sheets::image(&[path.into()], self.files)?,
        };
        self.bytes += png.len();
        Ok(png)
    }

    fn check_support(&self, tileset: &Tileset, image: &Image, import: &mut Import) {
        let size = match tileset.image {
            Some(_) => (tileset.tile_width, tileset.tile_height),
            None => (image.width as u32, image.height as u32),
        };
        let unsupported = [
            ("transparent colour", image.transparent_colour.is_some()),
            ("drawing offset", (tileset.offset_x, tileset.offset_y) != (0, 0)),
            (
                "own tile size",
                ![(self.map.tile_width, self.map.tile_height), (0, 0)].contains(&size),
            ),
        ];
        for (what, _) in unsupported.into_iter().filter(|(_, is_used)| *is_used) {
            let name = quoted(&tileset.name);
            let message = format!("the {what} of tileset {name} is not supported, and is left out");
            import.count(what, Some(&tileset.name), &Origin::Map, message);
        }
    }

    /// Makes a sprite sheet of each image. If they are too many or too large, `packer` merges them.
    pub(super) fn finish(self, packer: Option<SheetPacker>, import: &mut Import) {
        let used = self.images.into_iter().filter_map(|((index, _), image)| Some((index, image?)));
        let sheet = |(index, image): (usize, UsedImage)| {
            let description = description(&self.map.tilesets()[index], &image);
            OwnSheet { description, image: image.png }
        };
        let mut leave_out = |cause: String| {
            let message = format!("the pictures of a tileset are left out: {cause}");
            import.count("sheet", None, &Origin::Map, crate::printable(&message, usize::MAX));
        };
        let (mut all, mut kept) = (Vec::from_iter(used.map(sheet)), Vec::new());
        if let Some(pack) = packer.filter(|_| !sheets::are_within_limits(&all)) {
            let (description, image) = pack(&all, &mut leave_out);
            all = vec![OwnSheet { description, image }];
        }
        all.into_iter().filter_map(|it| sheets::add(&mut kept, it).err()).for_each(leave_out);
        import.sheets = kept;
    }
}

fn leave_out(tileset: &Tileset, cause: &str, import: &mut Import) {
    let message =
        format!("the pictures of tileset {} are left out: {cause}", quoted(&tileset.name));
    // Causes differ in the file that they name, which comes before the last colon or quote.
    let kind = cause.split("; did you mean").next().unwrap_or(cause);
    let kind = kind.rsplit("\": ").next().unwrap_or(kind);
    let kind = if kind.ends_with("is not found") { "image not found" } else { kind };
    import.count(kind, Some(&tileset.name), &Origin::Map, message);
}

/// Each tile is an animation, most of them of one frame, at the pace of its first.
fn description(tileset: &Tileset, image: &UsedImage) -> String {
    let mut shown = BTreeSet::new();
    let animation = |(style, &id): (&String, &u32)| {
        // The frames of a tile in a collection are in other images, so it stands still.
        let tile = tileset.get_tile(id).filter(|_| tileset.image.is_some());
        let frames = tile.and_then(|tile| tile.animation.clone()).unwrap_or_default();
        let millis = frames.first().map_or(1, |frame| frame.duration.max(1));
        let ids = frames.iter().map(|frame| frame.tile_id).chain(frames.is_empty().then_some(id));
        shown.extend(ids.clone());
        let names: Vec<String> = ids.map(|id| format!("#{id}")).collect();
        json!({"name": style, "frameLen": f64::from(millis) / 1e3, "frames": names})
    };
    let animations: Vec<_> = image.tiles.iter().map(animation).collect();
    let size = sheets::png_size(&image.png).unwrap_or_default();
    let frame = |id| json!({"name": format!("#{id}"), "rect": region(tileset, id, size)});
    let frames: Vec<_> = shown.into_iter().map(frame).collect();
    json!({"imageURL": tileset.name, "frames": frames, "animations": animations}).to_string()
}

/// Returns where a tile is in its image, which has this size: left, top, width and height.
fn region(tileset: &Tileset, id: u32, (width, height): (u32, u32)) -> [u32; 4] {
    if tileset.image.is_none() {
        let part = tileset.get_tile(id).and_then(|tile| {
            let (image, part) = (tile.image.as_ref()?, tile.image_rect?);
            let part = [part.x, part.y, part.width, part.height];
            (part != [0, 0, image.width, image.height]).then(|| part.map(|it| it as u32))
        });
        return part.unwrap_or([0, 0, width, height]);
    }
    let Tileset { margin, spacing, tile_width, tile_height, columns, .. } = *tileset;
    let [across, down] = [tile_width, tile_height].map(|side| side.saturating_add(spacing));
    let fitting = width.saturating_sub(margin).saturating_add(spacing) / across.max(1);
    let columns = if columns > 0 { columns } else { fitting.max(1) };
    let corner = |index: u32, step: u32| margin.saturating_add(index.saturating_mul(step));
    [corner(id % columns, across), corner(id / columns, down), tile_width, tile_height]
}
