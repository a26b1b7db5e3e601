//! Finds and reads the sprite sheet that a level names with `spriteSheet`.

use std::path::{Path, PathBuf};

use super::document::{Document, JsonNode};
use crate::formats::files::Files;
use crate::formats::problem::quoted;
use crate::formats::warnings::Warnings;
use crate::formats::{Problem, sheets, suggestion};
use crate::level::OwnSheet;

/// The folders that are searched for a level's own sheet, relative to the level's folder.
pub(super) const FOLDERS: [&str; 3] = ["../sprites", "sprites", ""];
const IMAGE_KEYS: [&str; 2] = ["imageURL", "tileImgUrl"];
#[rustfmt::skip]
const OTHER_KEYS: [&str; 9] = [
    "version", "tileW", "tileH", "tileWidth", "tileHeight", "tiles", "frames", "animations",
    "recolor",
];

/// A sheet that cannot be used is only a warning, because the level can use the built-in art.
pub(super) fn read(
    level: JsonNode,
    files: &mut Files,
    warnings: &mut Warnings,
) -> Result<Vec<OwnSheet>, Problem> {
    let Some(node) = level.get("spriteSheet") else { return Ok(Vec::new()) };
    let name = node.word()?;
    Ok(find(name, files).unwrap_or_else(|cause| {
        warnings.add(node, format!("the sprite sheet {} is left out: {cause}", quoted(name)));
        Vec::new()
    }))
}

/// Returns the sheet of this name, or no sheet if the level comes with none.
fn find(name: &str, files: &mut Files) -> Result<Vec<OwnSheet>, String> {
    let mut paths = files.json_paths(name, &FOLDERS)?;
    paths.retain(|path| *path != files.level && !name.is_empty());
    let Some((path, bytes)) = files.read_first(&paths)? else { return Ok(Vec::new()) };
    let document = Document::parse(&path.to_string_lossy(), &bytes).map_err(|it| it.to_string())?;
    // A file of that name with no image is another level.
    let Some(url) = document.root().get_any(&IMAGE_KEYS) else {
        let mut keys = document.root().members().into_iter().flatten();
        let mistyped = keys.find_map(|(key, _)| {
            let hint = suggestion(key, IMAGE_KEYS);
            (!hint.is_empty()).then(|| format!("the key {} is unknown{hint}", quoted(key)))
        });
        return mistyped.map_or(Ok(Vec::new()), Err);
    };
    let image = sheets::read_image(&image_paths(url, path)?, files)?;
    let mut sheets = Vec::new();
    sheets::add(&mut sheets, OwnSheet { description: without_unknown_keys(document)?, image })?;
    Ok(sheets)
}

/// Returns a sheet's text with only the keys of the sheet format. Players are sent this text, and
/// an unrelated JSON file with an `imageURL` must not leak its other keys.
fn without_unknown_keys(document: Document) -> Result<String, String> {
    let text = document.into_text();
    let mut members: serde_json::Map<String, serde_json::Value> =
        json5::from_str(&text).map_err(|error| error.to_string())?;
    let count = members.len();
    members.retain(|key, _| IMAGE_KEYS.iter().chain(&OTHER_KEYS).any(|known| known == key));
    Ok(if members.len() == count { text } else { serde_json::Value::from(members).to_string() })
}

/// As on a web server, `/img/a.png` is relative to the parent of the sheet's folder.
fn image_paths(url: JsonNode, sheet: &Path) -> Result<Vec<PathBuf>, String> {
    let url = url.word().map_err(|problem| problem.to_string())?.replace('\\', "/");
    let beside = |path: &str| sheet.with_file_name(path.trim_start_matches('/'));
    let (from_above, file_name) = (format!("..{url}"), url.rsplit('/').next().unwrap_or_default());
    let first = if url.starts_with('/') { &from_above } else { &url };
    Ok(vec![beside(first), beside(file_name)])
}
