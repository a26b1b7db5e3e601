//! Recognises other editors' files, so that the error can say how to convert them.

use std::path::Path;

/// Returns advice for a file that failed to load as a JSON level, if it is in a known format.
pub(super) fn conversion_hint(file: &Path, bytes: &[u8]) -> Option<&'static str> {
    let text = String::from_utf8_lossy(bytes);
    let has_key = |key: &str| text.contains(&format!("\"{key}\""));
    let has_extension =
        |extension| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
    if ["ldtk", "ldtkl"].into_iter().any(has_extension)
        || ["LDtk", "layerInstances"].into_iter().any(has_key)
    {
        Some(
            "this is an LDtk file; turn on the export to Tiled in LDtk's project settings, save, \
             and use a .tmx file that it writes",
        )
    } else if !has_key("tiledversion") && has_key("tilesets") && has_key("orientation") {
        Some(TILED_JSON)
    } else if text.trim_start_matches(['\u{feff}', ' ', '\r', '\n']).starts_with('<') {
        Some("this is XML; a Tiled map is read only from a file whose name ends in .tmx")
    } else {
        None
    }
}

pub(super) const TILED_JSON: &str = "this is Tiled's own JSON; save the map as a .tmx file";
