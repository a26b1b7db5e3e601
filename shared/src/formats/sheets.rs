//! A level's own sprite sheets, which travel with it to the players.

use std::path::{Path, PathBuf};

use super::document::{At, Document};
use super::files::Files;
use super::problem::quoted;
use super::suggestion;
use crate::level::{MAX_FILE_BYTES, MAX_IMAGE_SIDE, MAX_SHEET_BYTES, MAX_SHEETS, OwnSheet};

/// Where a level's own sheet is looked for, counted from the level's folder.
pub(super) const FOLDERS: [&str; 3] = ["../sprites", "sprites", ""];
const IMAGE_KEYS: [&str; 2] = ["imageURL", "tileImgUrl"];
#[rustfmt::skip]
const OTHER_KEYS: [&str; 9] = [
    "version", "tileW", "tileH", "tileWidth", "tileHeight", "tiles", "frames", "animations",
    "recolor",
];
/// The signature of a PNG file, and the length and type of its first chunk.
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

/// Merges sheets into one of 16-pixel tiles, and returns its description and image. It reports each
/// sheet that it leaves out to the callback.
pub type SheetPacker = fn(&[OwnSheet], &mut dyn FnMut(String)) -> (String, Vec<u8>);

/// Adds a sheet to a level's own, unless that takes them past a limit.
pub(super) fn add(sheets: &mut Vec<OwnSheet>, sheet: OwnSheet) -> Result<(), String> {
    if total_bytes(sheets.iter().chain([&sheet])) > MAX_SHEET_BYTES || sheets.len() == MAX_SHEETS {
        let mebibytes = MAX_SHEET_BYTES >> 20;
        return Err(format!(
            "it is past the limit of {MAX_SHEETS} sheets and {mebibytes} MiB in all"
        ));
    }
    sheets.push(sheet);
    Ok(())
}

/// Whether players can be sent these sheets as they are.
pub(super) fn are_within_limits(sheets: &[OwnSheet]) -> bool {
    let is_small = |sheet: &OwnSheet| {
        png_size(&sheet.image).is_some_and(|(width, height)| width.max(height) <= MAX_IMAGE_SIDE)
    };
    sheets.len() <= MAX_SHEETS
        && total_bytes(sheets) <= MAX_SHEET_BYTES
        && sheets.iter().all(is_small)
}

fn total_bytes<'a>(sheets: impl IntoIterator<Item = &'a OwnSheet>) -> usize {
    sheets.into_iter().map(|it| it.description.len() + it.image.len()).sum()
}

/// The sheet of this name, if the level comes with one.
pub(super) fn named(name: &str, files: &mut Files) -> Result<Vec<OwnSheet>, String> {
    let mut places = files.places(name, &FOLDERS)?;
    places.retain(|place| *place != files.level && !name.is_empty());
    let Some((place, bytes)) = files.first_of(&places)? else { return Ok(Vec::new()) };
    let document =
        Document::parse(&place.to_string_lossy(), &bytes).map_err(|it| it.to_string())?;
    // A file of that name with no image is another level.
    let Some(url) = document.root().get_any(&IMAGE_KEYS) else {
        let mut keys = document.root().members().into_iter().flatten();
        let mistyped = keys.find_map(|(key, _)| {
            let hint = suggestion(key, IMAGE_KEYS);
            (!hint.is_empty()).then(|| format!("the key {} is unknown{hint}", quoted(key)))
        });
        return mistyped.map_or(Ok(Vec::new()), Err);
    };
    let image = image(&places_of_image(url, place)?, files)?;
    let mut sheets = Vec::new();
    add(&mut sheets, OwnSheet { description: without_unknown_keys(document)?, image })?;
    Ok(sheets)
}

/// Returns a sheet's text with only the keys of the sheet format. Players are sent this, and any
/// JSON file may happen to have an `imageURL`.
fn without_unknown_keys(document: Document) -> Result<String, String> {
    let text = document.into_text();
    let mut members: serde_json::Map<String, serde_json::Value> =
        json5::from_str(&text).map_err(|error| error.to_string())?;
    let count = members.len();
    members.retain(|key, _| IMAGE_KEYS.iter().chain(&OTHER_KEYS).any(|known| known == key));
    Ok(if members.len() == count { text } else { serde_json::Value::from(members).to_string() })
}

/// Reads the first of these files that exists. It must be a PNG, since players are sent it.
pub(super) fn image(places: &[PathBuf], files: &mut Files) -> Result<Vec<u8>, String> {
    let Some((place, bytes)) = files.first_of(places)? else {
        let hint = files.suggest_file(&places[0]);
        return Err(format!("its image {:?} is not found{hint}", places[0]));
    };
    check_png(&place.file_name().unwrap_or_default().to_string_lossy(), &bytes)?;
    Ok(bytes)
}

pub(super) fn check_png(name: &str, bytes: &[u8]) -> Result<(), String> {
    let name = crate::printable(name, usize::MAX);
    match png_size(bytes) {
        None => Err(format!(
            "{name}: the image is not a sound PNG; convert it to one, and name that file"
        )),
        Some(_) if bytes.len() > MAX_FILE_BYTES => {
            Err(format!("{name} is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20))
        }
        Some(_) => Ok(()),
    }
}

/// Reads the width and height from a PNG's header.
pub(super) fn png_size(bytes: &[u8]) -> Option<(u32, u32)> {
    let (width, rest) = bytes.strip_prefix(PNG_START)?.split_first_chunk()?;
    Some((u32::from_be_bytes(*width), u32::from_be_bytes(*rest.first_chunk()?)))
}

/// As on a web server, `/img/a.png` counts from the folder above the sheet's.
fn places_of_image(url: At, sheet: &Path) -> Result<Vec<PathBuf>, String> {
    let url = url.word().map_err(|problem| problem.to_string())?.replace('\\', "/");
    let beside = |path: &str| sheet.with_file_name(path.trim_start_matches('/'));
    let (from_above, bare) = (format!("..{url}"), url.rsplit('/').next().unwrap_or_default());
    let first = if url.starts_with('/') { &from_above } else { &url };
    Ok(vec![beside(first), beside(bare)])
}
