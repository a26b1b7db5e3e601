//! The sheets that a level's tiles are drawn from: its own first, and then those of its look.

use std::collections::BTreeSet;

use image::{Rgba, RgbaImage};
use stompede_shared::formats::suggestion;
use stompede_shared::level::{Behavior, Flip, MAX_IMAGE_SIDE, OwnSheet, Tile};
use stompede_shared::{Level, printable};

use super::looks::LevelArt;
use super::{Art, Region, Sheet, look_of, tile_aliases};

/// The width and the height of a tile, in pixels.
pub(super) const TILE_SIZE: u32 = 16;
const MAX_CAUSE_LEN: usize = 300;
/// Only this many unknown sprites get a suggestion, since each needs a search through all names.
const MAX_HINTS: usize = 64;

pub(super) struct DecodedSheet {
    pub(super) sheet: Sheet,
    pub(super) image: RgbaImage,
}

impl DecodedSheet {
    pub(super) fn decode(own: &OwnSheet, max_side: u32) -> Result<DecodedSheet, String> {
        let sheet = Sheet::parse(own.description.as_bytes())?;
        let image = sheet
            .decode_up_to(&own.image, max_side)
            .map_err(|cause| format!("{}: {cause}", sheet.image))?;
        Ok(DecodedSheet { sheet, image })
    }

    /// Returns a region of any size, scaled to one tile and flipped.
    pub(super) fn tile_image(&self, region: Region, flip: Flip) -> RgbaImage {
        let [left, top, width, height] = region.map(u32::from);
        let mirrored = |at, is_flipped| if is_flipped { TILE_SIZE - 1 - at } else { at };
        RgbaImage::from_fn(TILE_SIZE, TILE_SIZE, |x, y| {
            let (x, y) = (mirrored(x, flip.horizontal), mirrored(y, flip.vertical));
            let (x, y) = if flip.diagonal { (y, x) } else { (x, y) };
            let pixel = self
                .image
                .get_pixel_checked(left + x * width / TILE_SIZE, top + y * height / TILE_SIZE);
            pixel.copied().unwrap_or(Rgba([0; 4]))
        })
    }
}

pub(super) struct TileSheets {
    /// The sheets that come with the level.
    own: Vec<Result<DecodedSheet, String>>,
    /// The level's look, and then its fallback look if it has one.
    looks: Vec<DecodedSheet>,
    /// Whether the level has nothing of a later format. A style such as `ice` is then an unknown one,
    /// and must not look like a tile that it does not behave as.
    is_first_version: bool,
}

impl TileSheets {
    pub(super) fn new(level: &Level, art: &Art) -> TileSheets {
        // An invalid look image is reported when the art is first decoded, so it is ignored here.
        TileSheets::with(level, art, |look| art.image(look).unwrap_or_default())
    }

    /// For checking names only. It does not decode the looks' images.
    pub(super) fn without_images(level: &Level, art: &Art) -> TileSheets {
        TileSheets::with(level, art, |_| RgbaImage::default())
    }

    fn with(level: &Level, art: &Art, image: impl Fn(&str) -> RgbaImage) -> TileSheets {
        let own = level
            .own_sheets()
            .iter()
            .map(|own| DecodedSheet::decode(own, MAX_IMAGE_SIDE))
            .collect();
        let fallback = LevelArt::of(level.kind()).fallback_look;
        let source = |look| DecodedSheet { sheet: art.sheets[look].0.clone(), image: image(look) };
        TileSheets {
            own,
            looks: [look_of(level)].into_iter().chain(fallback).map(source).collect(),
            is_first_version: level.format_version() == 1,
        }
    }

    /// Returns the first sheet that has a sprite of this name.
    pub(super) fn sheet_with(&self, name: &str) -> Option<&DecodedSheet> {
        self.own.iter().flatten().chain(&self.looks).find(|it| it.sheet.clips.contains_key(name))
    }

    /// Returns the sheet and the name of a tile's sprite, or `None` if the tile is invisible.
    pub(super) fn sprite<'a>(&self, tile: &'a Tile) -> Option<(&DecodedSheet, &'a str)> {
        let name = self.known_name(tile).or_else(|| tile_aliases::fallback(tile))?;
        Some((self.sheet_with(name)?, name))
    }

    fn known_name<'a>(&self, tile: &'a Tile) -> Option<&'a str> {
        let style = &*tile.style;
        let is_own = self.own.iter().flatten().any(|it| it.sheet.clips.contains_key(style));
        let mut clips = self.looks.iter().filter_map(|look| look.sheet.clips.get(style));
        let is_later = style != tile.behavior.style() && Behavior::is_later_style(style);
        let is_tile =
            clips.any(|it| it.frames[0][2..] == [16, 16]) && !(is_later && self.is_first_version);
        is_own.then_some(style).or(tile_aliases::alias(tile)).or(is_tile.then_some(style))
    }

    pub(super) fn warnings(&self, level: &Level) -> Vec<String> {
        let invalid = self.own.iter().filter_map(|own| own.as_ref().err()).map(|cause| {
            format!(
                "a sprite sheet of the level's is left out: {}",
                printable(cause, MAX_CAUSE_LEN)
            )
        });
        let is_used = |own: &&DecodedSheet| {
            level.tiles().iter().any(|it| own.sheet.clips.contains_key(&it.style))
        };
        let unused = self.own.iter().flatten().filter(|own| !is_used(own)).map(|own| {
            let styles: BTreeSet<_> =
                level.tiles().iter().map(|tile| &tile.style).take(8).collect();
            format!(
                "the sheet of {:?} has none of the level's tiles, such as {styles:?}",
                own.sheet.image
            )
        });
        // If a sheet is invalid, a warning for each of its tiles would only be noise.
        let tiles = if self.own.iter().all(Result::is_ok) { level.tiles() } else { &[] };
        // A Tiled tile that has neither a style nor a picture is called `scenery`.
        let mut reported = BTreeSet::from(["", "scenery"]);
        let unknown = tiles.iter().filter_map(|tile| {
            let sprite =
                tile_aliases::fallback(tile).filter(|_| self.known_name(tile).is_none())?;
            let has_hint = reported.len() < MAX_HINTS;
            reported.insert(&tile.style).then(|| {
                let hint = suggestion(&tile.style, self.tile_names().filter(|_| has_hint));
                match self.sheet_with(sprite) {
                    Some(_) => {
                        format!("unknown sprite {:?} is drawn as {sprite:?}{hint}", tile.style)
                    }
                    None => format!(
                        "this look has no sprite {:?}, so it is not drawn{hint}",
                        tile.style
                    ),
                }
            })
        });
        invalid.chain(unused).chain(unknown).collect()
    }

    /// Returns the names that a level may use as styles.
    fn tile_names(&self) -> impl Iterator<Item = &str> {
        let own = self.own.iter().flatten().flat_map(|it| &it.sheet.clips);
        let built_in = self.looks.iter().flat_map(|it| &it.sheet.clips);
        let tiles = own.chain(built_in.filter(|(_, clip)| clip.frames[0][2..] == [16, 16]));
        tiles.map(|(name, _)| name.as_str()).filter(|name| !name.contains(':'))
    }
}
