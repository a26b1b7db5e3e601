//! Turns the images of a map's tilesets into the level's own sprite sheets.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde_json::json;
use tiled::{Image, LayerTile, Map, Tileset};

use super::import::{Importer, Origin};
use super::is_set;
use super::sanitizer::EmbeddedImages;
use crate::formats::files::Files;
use crate::formats::problem::quoted;
use crate::formats::{SheetPacker, sheets};
use crate::level::OwnSheet;

/// A tileset with this property is only a preview for Tiled. The game draws each tile's `style`.
pub(super) const IS_PREVIEW: &str = "preview";
/// The total size of the images that are read for one map.
const MAX_IMAGE_BYTES: usize = 64 << 20;

pub(super) struct TilesetImages<'a, 'f> {
    map: &'a Map,
    files: &'a mut Files<'f>,
    embedded: &'a EmbeddedImages,
    /// By tileset and file. An image that cannot be used is `None`.
    images: BTreeMap<(usize, PathBuf), Option<UsedImage>>,
    bytes: usize,
}

struct UsedImage {
    png: Vec<u8>,
    /// The tile part that each style is drawn with.
    tiles: BTreeMap<String, Part>,
}

/// The part of a tile that covers one cell. Most tiles have a single part.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part {
    pub(super) id: u32,
    /// Its column and row in the tile, and how many of each the tile has.
    pub(super) index: [u32; 2],
    pub(super) counts: [u32; 2],
}

impl Part {
    fn name(self) -> String {
        match (self.counts, self.index) {
            ([1, 1], _) => self.id.to_string(),
            (_, [column, row]) => format!("{}-{column}-{row}", self.id),
        }
    }

    /// Returns this part's rectangle within the tile's region.
    fn within(self, [left, top, width, height]: [u32; 4]) -> [u32; 4] {
        let (width, height) = (width / self.counts[0], height / self.counts[1]);
        let [x, y] = [self.index[0] * width, self.index[1] * height];
        [left.saturating_add(x), top.saturating_add(y), width, height]
    }
}

/// Returns a tile's size in pixels, or `None` if it is in an image collection that omits the size.
pub(super) fn tile_size(tile: &LayerTile) -> Option<[u32; 2]> {
    let tileset = tile.get_tileset();
    match tileset.image {
        Some(_) => Some([tileset.tile_width, tileset.tile_height]),
        None => {
            let rect = tile.get_tile()?.image_rect.filter(|rect| rect.width > 0)?;
            Some([rect.width as u32, rect.height as u32])
        }
    }
}

impl<'a, 'f> TilesetImages<'a, 'f> {
    pub(super) fn new(
        map: &'a Map,
        files: &'a mut Files<'f>,
        embedded: &'a EmbeddedImages,
    ) -> Self {
        TilesetImages { map, files, embedded, images: BTreeMap::new(), bytes: 0 }
    }

    /// Registers a tile's image under its `named` style or a generated one, and returns that style.
    /// Returns `None` if the built-in art should be used.
    pub(super) fn style(
        &mut self,
        tile: &LayerTile,
        part: Part,
        named: Option<&str>,
        importer: &mut Importer,
    ) -> Option<String> {
        let (index, tileset) = (tile.tileset_index(), tile.get_tileset());
        if is_set(&tileset.properties, IS_PREVIEW) {
            return None;
        }
        let image = tileset.image.clone().or_else(|| tile.get_tile()?.image.clone());
        let key = (index, image.as_ref().map(|it| it.source.clone()).unwrap_or_default());
        if !self.images.contains_key(&key) {
            let png = image.ok_or("it has no image".into()).and_then(|image| {
                check_support(tileset, &image, importer);
                self.read(&image.source)
            });
            let png = png.map_err(|cause| warn_left_out(tileset, &cause, importer)).ok();
            self.images
                .insert(key.clone(), png.map(|png| UsedImage { png, tiles: BTreeMap::new() }));
        }
        let style =
            named.map_or_else(|| format!("tile-{}-{}", index + 1, part.name()), String::from);
        self.images.get_mut(&key)?.as_mut()?.tiles.entry(style.clone()).or_insert(part);
        let cell = [self.map.tile_width, self.map.tile_height];
        if part.counts == [1, 1] && tile_size(tile).is_some_and(|size| size != cell) {
            let name = quoted(&tileset.name);
            let message =
                format!("a tile of tileset {name} is not the size of a cell, and is scaled to one");
            importer.count("tile size", Some(&tileset.name), &Origin::Map, message);
        }
        Some(style)
    }

    fn read(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        if self.bytes > MAX_IMAGE_BYTES {
            return Err(format!("the images pass the limit of {} MiB", MAX_IMAGE_BYTES >> 20));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let png = match self.embedded.get(&*name) {
            Some(png) => sheets::check_png(&name, png).map(|()| png.clone())?,
            None => sheets::read_image(&[path.into()], self.files)?,
        };
        self.bytes += png.len();
        Ok(png)
    }

    /// Makes a sprite sheet of each image. If they are too many or too large, `packer` merges them.
    pub(super) fn finish(self, packer: Option<SheetPacker>, importer: &mut Importer) {
        let used = self.images.into_iter().filter_map(|((index, _), image)| Some((index, image?)));
        let sheet = |(index, image): (usize, UsedImage)| {
            let description = description(&self.map.tilesets()[index], &image);
            OwnSheet { description, image: image.png }
        };
        let mut warn_left_out = |cause: String| {
            let message = format!("the pictures of a tileset are left out: {cause}");
            importer.count(
                "sheet",
                None,
                &Origin::Map,
                crate::core::printable(&message, usize::MAX),
            );
        };
        let (mut all, mut accepted) = (Vec::from_iter(used.map(sheet)), Vec::new());
        if let Some(pack) = packer.filter(|_| !sheets::are_within_limits(&all)) {
            let (description, image) = pack(&all, &mut warn_left_out);
            all = vec![OwnSheet { description, image }];
        }
        for sheet in all {
            if let Err(cause) = sheets::add(&mut accepted, sheet) {
                warn_left_out(cause);
            }
        }
        importer.sheets = accepted;
    }
}

fn check_support(tileset: &Tileset, image: &Image, importer: &mut Importer) {
    let unsupported = [
        ("transparent colour", image.transparent_colour.is_some()),
        ("drawing offset", (tileset.offset_x, tileset.offset_y) != (0, 0)),
    ];
    for (what, _) in unsupported.into_iter().filter(|(_, is_used)| *is_used) {
        let name = quoted(&tileset.name);
        let message = format!("the {what} of tileset {name} is not supported, and is left out");
        importer.count(what, Some(&tileset.name), &Origin::Map, message);
    }
}

fn warn_left_out(tileset: &Tileset, cause: &str, importer: &mut Importer) {
    let message =
        format!("the pictures of tileset {} are left out: {cause}", quoted(&tileset.name));
    importer.count("unusable image", Some(&tileset.name), &Origin::Map, message);
}

/// Returns a sheet's JSON. Every tile becomes an animation, usually of one frame, and all of its
/// frames last as long as the first.
fn description(tileset: &Tileset, image: &UsedImage) -> String {
    let mut shown = BTreeSet::new();
    let animation = |(style, &part): (&String, &Part)| {
        // In an image collection the frames are in other images, so the tile is not animated.
        let tile = tileset.get_tile(part.id).filter(|_| tileset.image.is_some());
        let frames = tile.and_then(|tile| tile.animation.clone()).unwrap_or_default();
        let millis = frames.first().map_or(1, |frame| frame.duration.max(1));
        let ids =
            frames.iter().map(|frame| frame.tile_id).chain(frames.is_empty().then_some(part.id));
        let parts = ids.map(|id| Part { id, ..part });
        shown.extend(parts.clone());
        let names: Vec<String> = parts.map(|part| format!("#{}", part.name())).collect();
        json!({"name": style, "frameLen": f64::from(millis) / 1e3, "frames": names})
    };
    let animations: Vec<_> = image.tiles.iter().map(animation).collect();
    let size = sheets::png_size(&image.png).unwrap_or_default();
    let frame = |part: Part| {
        let rect = part.within(region(tileset, part.id, size));
        json!({"name": format!("#{}", part.name()), "rect": rect})
    };
    let frames: Vec<_> = shown.into_iter().map(frame).collect();
    json!({"imageURL": tileset.name, "frames": frames, "animations": animations}).to_string()
}

/// Returns a tile's left, top, width and height in its image, given the image's size.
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
