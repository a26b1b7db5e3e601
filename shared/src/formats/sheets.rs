//! The limits on a level's own sprite sheets, which are sent to players with the level.

use std::path::PathBuf;

use super::files::Files;
use crate::level::{MAX_FILE_BYTES, MAX_IMAGE_SIDE, MAX_SHEET_BYTES, MAX_SHEETS, OwnSheet};

/// The signature of a PNG file, and the length and type of its first chunk.
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

/// Merges sheets into one of 16-pixel tiles, and returns its description and image. It reports each
/// sheet that it leaves out to the callback.
pub type SheetPacker = fn(&[OwnSheet], &mut dyn FnMut(String)) -> (String, Vec<u8>);

/// Adds a sheet to a level's own, unless that would exceed a limit.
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

/// Reads the first of these files that exists. It must be a PNG, so that a level cannot make the
/// server send players an arbitrary file.
pub(super) fn read_image(paths: &[PathBuf], files: &mut Files) -> Result<Vec<u8>, String> {
    let Some((path, bytes)) = files.read_first(paths)? else {
        let hint = files.suggest_file(&paths[0]);
        return Err(format!("its image {:?} is not found{hint}", paths[0]));
    };
    check_png(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes)?;
    Ok(bytes)
}

pub(super) fn check_png(name: &str, bytes: &[u8]) -> Result<(), String> {
    let name = crate::core::printable(name, usize::MAX);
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
