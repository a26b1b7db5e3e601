//! A level's own sprite sheets, which travel with it to the players.

use std::path::{Path, PathBuf};

use super::document::{At, Document};
use super::files::Files;
use super::limits::{MOST_SHEET_BYTES, MOST_SHEETS};

/// A sprite sheet as its two files have it. Only whoever draws it looks inside.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnSheet {
    /// The JSON that names the parts of the image.
    pub description: String,
    /// The image, which should be a PNG.
    pub image: Vec<u8>,
}

/// Adds a sheet to a level's own, unless that takes them past a limit.
pub(super) fn add(sheets: &mut Vec<OwnSheet>, sheet: OwnSheet) -> Result<(), String> {
    let bytes = sheets.iter().chain([&sheet]).map(|it| it.description.len() + it.image.len());
    if bytes.sum::<usize>() > MOST_SHEET_BYTES || sheets.len() == MOST_SHEETS {
        let mebibytes = MOST_SHEET_BYTES >> 20;
        return Err(format!(
            "it is past the limit of {MOST_SHEETS} sheets and {mebibytes} MiB in all"
        ));
    }
    sheets.push(sheet);
    Ok(())
}

/// The sheet of this name, if the level comes with one.
pub(super) fn named(name: &str, files: &mut Files) -> Result<Vec<OwnSheet>, String> {
    let mut places = files.places(name, &["../sprites", "sprites", ""])?;
    places.retain(|place| *place != files.level && !name.is_empty());
    let Some((place, bytes)) = files.first_of(&places)? else { return Ok(Vec::new()) };
    let document =
        Document::parse(&place.to_string_lossy(), &bytes).map_err(|it| it.to_string())?;
    // A file of that name with no image is another level.
    let Some(url) = document.root().get_any(&["imageURL", "tileImgUrl"]) else {
        return Ok(Vec::new());
    };
    let image = image(&places_of_image(url, place)?, files)?;
    let mut sheets = Vec::new();
    add(&mut sheets, OwnSheet { description: document.into_text(), image })?;
    Ok(sheets)
}

pub(super) fn image(places: &[PathBuf], files: &mut Files) -> Result<Vec<u8>, String> {
    let found = files.first_of(places)?;
    found.map(|(_, bytes)| bytes).ok_or_else(|| format!("its image {:?} is not found", places[0]))
}

/// As on a web server, `/img/a.png` counts from the folder above the sheet's.
fn places_of_image(url: At, sheet: &Path) -> Result<Vec<PathBuf>, String> {
    let url = url.word().map_err(|problem| problem.to_string())?.replace('\\', "/");
    let beside = |path: &str| sheet.with_file_name(path.trim_start_matches('/'));
    let (from_above, bare) = (format!("..{url}"), url.rsplit('/').next().unwrap_or_default());
    let first = if url.starts_with('/') { &from_above } else { &url };
    Ok(vec![beside(first), beside(bare)])
}
