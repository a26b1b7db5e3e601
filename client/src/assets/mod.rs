//! The sprite sheets, and which sprite shows what.

mod atlas;
mod nesting;
mod portrait;
mod sheet;
mod stand_ins;
mod tileset;
mod wardrobe;

pub use portrait::LevelPreview;
#[cfg(feature = "window")]
pub(crate) use sheet::Ramp;
pub(crate) use sheet::{Clip, Region, Sheet};
pub(crate) use tileset::Tileset;

use std::collections::BTreeMap;
use std::io;

use image::{ImageFormat, RgbaImage};
use stompede_shared::Level;
use stompede_shared::formats::{Reading, suggestion};
use stompede_shared::level::{LevelKind, Tile};

use wardrobe::{SIDE, Wardrobe};

/// Each look, with the other names that levels may ask for it by. The first is the default.
type Looks = [(&'static str, &'static [&'static str]); 4];

const PLATFORM_LOOKS: Looks = [
    ("meadow", &["", "overworld", "underwater"]),
    ("cave", &["underworld"]),
    ("sky", &[]),
    ("castle", &[]),
];
const ARENA_LOOKS: Looks = [("garden", &[""]), ("dunes", &[]), ("frost", &[]), ("foundry", &[])];
const OTHER_SHEETS: [&str; 5] = ["hero", "bomber", "things", "blasts", "font"];

/// A file of the art or the sound is missing or wrong.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct ArtError {
    pub(crate) file: String,
    pub(crate) cause: String,
}

/// All sprite sheets, each with the bytes of its PNG.
pub struct Art {
    pub(crate) sheets: BTreeMap<&'static str, (Sheet, Vec<u8>)>,
}

impl Art {
    /// Reads the sheets. `open` gets names such as `sprites/hero.json`.
    pub fn load(mut open: impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<Art, ArtError> {
        let mut sheets = BTreeMap::new();
        for name in looks().chain(OTHER_SHEETS) {
            let file = format!("sprites/{name}.json");
            let sheet = open(&file)
                .map_err(|error| error.to_string())
                .and_then(|bytes| Sheet::parse(&bytes));
            let sheet = sheet.map_err(|cause| ArtError { file, cause })?;
            let file = format!("sprites/{}", sheet.image);
            let image = open(&file).map_err(|error| ArtError { file, cause: error.to_string() })?;
            sheets.insert(name, (sheet, image));
        }
        Ok(Art { sheets })
    }

    pub(crate) fn image(&self, sheet: &str) -> Result<RgbaImage, ArtError> {
        let (sheet, png) = &self.sheets[sheet];
        sheet
            .decode(png)
            .map_err(|cause| ArtError { file: format!("sprites/{}", sheet.image), cause })
    }

    /// One line for each sheet or sprite that a level names and that cannot be drawn.
    pub fn warnings(&self, level: &Level) -> Vec<String> {
        let look = level.own_sheets().is_empty().then(|| unknown_look(level, level.look(), &[]));
        look.flatten().into_iter().chain(Wardrobe::of_names(level, self).warnings(level)).collect()
    }

    /// Like [`Art::warnings`], but checks every name that the level's file gives for a look.
    #[doc(hidden)]
    pub fn reading_warnings(&self, reading: &Reading) -> Vec<String> {
        let Reading { level, look_names, nearby_sheets, .. } = reading;
        let looks = look_names.iter().filter_map(|name| unknown_look(level, name, nearby_sheets));
        looks.chain(Wardrobe::of_names(level, self).warnings(level)).collect()
    }

    /// A PNG of these tiles in one row, as the level draws them.
    pub fn strip(&self, level: &Level, tiles: &[Tile]) -> io::Result<Vec<u8>> {
        let (wardrobe, mut png) = (Wardrobe::new(level, self), io::Cursor::new(Vec::new()));
        let mut strip = RgbaImage::new(SIDE * tiles.len() as u32, SIDE);
        for (x, tile) in (0..).step_by(SIDE as usize).zip(tiles) {
            if let Some((source, name)) = wardrobe.sprite(tile) {
                let picture = source.picture(source.sheet.clips[name].frames[0], tile.flip);
                image::imageops::replace(&mut strip, &picture, x, 0);
            }
        }
        strip.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
        Ok(png.into_inner())
    }
}

pub(crate) fn looks() -> impl Iterator<Item = &'static str> {
    PLATFORM_LOOKS.into_iter().chain(ARENA_LOOKS).map(|(name, _)| name)
}

fn looks_for(level: &Level) -> Looks {
    if level.kind() == LevelKind::Arena { ARENA_LOOKS } else { PLATFORM_LOOKS }
}

fn find_look(level: &Level, asked: &str) -> Option<&'static str> {
    looks_for(level)
        .iter()
        .find(|(name, others)| *name == asked || others.contains(&asked))
        .map(|(name, _)| *name)
}

/// Returns a warning if no look has this name. `sheets` are further names that may have been meant.
fn unknown_look(level: &Level, asked: &str, sheets: &[String]) -> Option<String> {
    let looks = looks_for(level);
    find_look(level, asked).is_none().then(|| {
        let names = looks.map(|(name, _)| name);
        let others = looks.iter().flat_map(|(_, others)| others.iter().copied());
        let known = names.into_iter().chain(others).chain(sheets.iter().map(String::as_str));
        format!(
            "unknown sprite sheet {asked:?} is drawn as {:?}; the looks are {}{}",
            look_of(level),
            names.join(", "),
            suggestion(asked, known.filter(|name| !name.is_empty()))
        )
    })
}

/// The sheet that a level is drawn with.
pub(crate) fn look_of(level: &Level) -> &'static str {
    find_look(level, level.look()).unwrap_or(looks_for(level)[0].0)
}
