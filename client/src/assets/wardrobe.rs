//! The sheets that a level's tiles are drawn from: its own first, and then those of its look.

use std::collections::BTreeSet;

use image::{Rgba, RgbaImage};
use stompede_shared::formats::suggestion;
use stompede_shared::level::{Flip, LevelKind, MAX_IMAGE_SIDE, OwnSheet, Tile};
use stompede_shared::{Level, printable};

use super::{Art, PLATFORM_LOOKS, Region, Sheet, look_of, stand_ins};

/// Of a tile, in pixels.
pub(super) const SIDE: u32 = 16;
const MAX_CAUSE_LEN: usize = 300;
/// How many unknown sprites get a suggestion, each of which takes a search through all names.
const MAX_HINTS: usize = 64;

pub(super) struct Source {
    pub(super) sheet: Sheet,
    pub(super) image: RgbaImage,
}

impl Source {
    pub(super) fn own(own: &OwnSheet, max_side: u32) -> Result<Source, String> {
        let sheet = Sheet::parse(own.description.as_bytes())?;
        let image = sheet
            .decode_up_to(&own.image, max_side)
            .map_err(|cause| format!("{}: {cause}", sheet.image))?;
        Ok(Source { sheet, image })
    }

    /// A part of the image, of any size, as one tile.
    pub(super) fn picture(&self, region: Region, flip: Flip) -> RgbaImage {
        let [left, top, width, height] = region.map(u32::from);
        let mirrored = |at, is_flipped| if is_flipped { SIDE - 1 - at } else { at };
        RgbaImage::from_fn(SIDE, SIDE, |x, y| {
            let (x, y) = (mirrored(x, flip.horizontal), mirrored(y, flip.vertical));
            let (x, y) = if flip.diagonal { (y, x) } else { (x, y) };
            let pixel =
                self.image.get_pixel_checked(left + x * width / SIDE, top + y * height / SIDE);
            pixel.copied().unwrap_or(Rgba([0; 4]))
        })
    }
}

pub(super) struct Wardrobe {
    own: Vec<Result<Source, String>>,
    /// An arena's look has few tiles, and the first platform look follows it for the rest.
    looks: Vec<Source>,
}

impl Wardrobe {
    pub(super) fn new(level: &Level, art: &Art) -> Wardrobe {
        // Whoever draws has already been told if the look's image is unsound.
        Wardrobe::with(level, art, |look| art.image(look).unwrap_or_default())
    }

    /// One that knows which sprites there are, and has not decoded the look's image.
    pub(super) fn of_names(level: &Level, art: &Art) -> Wardrobe {
        Wardrobe::with(level, art, |_| RgbaImage::default())
    }

    fn with(level: &Level, art: &Art, image: impl Fn(&str) -> RgbaImage) -> Wardrobe {
        let own = level.own_sheets().iter().map(|own| Source::own(own, MAX_IMAGE_SIDE)).collect();
        let spare = (level.kind() == LevelKind::Arena).then_some(PLATFORM_LOOKS[0].0);
        let source = |look| Source { sheet: art.sheets[look].0.clone(), image: image(look) };
        Wardrobe { own, looks: [look_of(level)].into_iter().chain(spare).map(source).collect() }
    }

    /// The first sheet that has a sprite of this name.
    pub(super) fn source_of(&self, name: &str) -> Option<&Source> {
        self.own.iter().flatten().chain(&self.looks).find(|it| it.sheet.clips.contains_key(name))
    }

    /// The sprite that shows a tile, unless it is see-through.
    pub(super) fn sprite<'a>(&self, tile: &'a Tile) -> Option<(&Source, &'a str)> {
        let name = self.intended(tile).or_else(|| stand_ins::guessed(tile))?;
        Some((self.source_of(name)?, name))
    }

    fn intended<'a>(&self, tile: &'a Tile) -> Option<&'a str> {
        let style = &*tile.style;
        let is_own = self.own.iter().flatten().any(|it| it.sheet.clips.contains_key(style));
        let mut clips = self.looks.iter().filter_map(|look| look.sheet.clips.get(style));
        let is_tile = clips.any(|it| it.frames[0][2..] == [16, 16]);
        is_own.then_some(style).or(stand_ins::chosen(tile)).or(is_tile.then_some(style))
    }

    pub(super) fn warnings(&self, level: &Level) -> Vec<String> {
        let unsound = self.own.iter().filter_map(|own| own.as_ref().err()).map(|cause| {
            format!(
                "a sprite sheet of the level's is left out: {}",
                printable(cause, MAX_CAUSE_LEN)
            )
        });
        let is_used =
            |own: &&Source| level.tiles().iter().any(|it| own.sheet.clips.contains_key(&it.style));
        let unused = self.own.iter().flatten().filter(|own| !is_used(own)).map(|own| {
            let styles: BTreeSet<_> =
                level.tiles().iter().map(|tile| &tile.style).take(8).collect();
            format!(
                "the sheet of {:?} has none of the level's tiles, such as {styles:?}",
                own.sheet.image
            )
        });
        // The tiles of a sheet that is left out get no warnings of their own.
        let tiles = if self.own.iter().all(Result::is_ok) { level.tiles() } else { &[] };
        // A Tiled tile that has neither a style nor a picture is called `scenery`.
        let mut named = BTreeSet::from(["", "scenery"]);
        let stand_ins = tiles.iter().filter_map(|tile| {
            let sprite = stand_ins::guessed(tile).filter(|_| self.intended(tile).is_none())?;
            let has_hint = named.len() < MAX_HINTS;
            named.insert(&tile.style).then(|| {
                let hint = suggestion(&tile.style, self.tile_names().filter(|_| has_hint));
                format!("unknown sprite {:?} is drawn as {sprite:?}{hint}", tile.style)
            })
        });
        unsound.chain(unused).chain(stand_ins).collect()
    }

    /// Returns the names that a level may use as styles.
    fn tile_names(&self) -> impl Iterator<Item = &str> {
        let own = self.own.iter().flatten().flat_map(|it| &it.sheet.clips);
        let built_in = self.looks.iter().flat_map(|it| &it.sheet.clips);
        let tiles = own.chain(built_in.filter(|(_, clip)| clip.frames[0][2..] == [16, 16]));
        tiles.map(|(name, _)| name.as_str()).filter(|name| !name.contains(':'))
    }
}
