//! The files of a copy of a level: its own, and those of its pictures if it has any.

use serde_json::Value;
use stompede_shared::editing::{Area, Change, Document, Setting};

use super::{Art, look_of};

/// What the name of a copy's sprite sheet ends in, before its extension.
pub const SHEET_SUFFIX: &str = ".sheet";

/// Returns the name and the content of each file for a level of this name, the level's own last.
pub fn level_files(document: &Document, name: &str) -> Vec<(String, Vec<u8>)> {
    let (mut document, mut files) = (document.clone(), Vec::new());
    // Both would otherwise follow the names of the files.
    let mut settings =
        vec![Change::Setting(Setting::Title, document.setting(Setting::Title).into())];
    if !document.own_sheets().is_empty() {
        let look = look_of(&document.preview(Area::sized(1, 1)));
        settings.push(Change::Setting(Setting::Look, look.into()));
        // A level file has one sheet, and a Tiled map up to eight.
        let (description, image) = Art::pack_sheets(document.own_sheets(), &mut drop);
        let mut description: Value = description.parse().expect("a packed sheet is JSON");
        let sheet = format!("{name}{SHEET_SUFFIX}");
        description["imageURL"] = format!("{sheet}.png").into();
        files.push((format!("{sheet}.png"), image));
        files.push((format!("{sheet}.json"), description.to_string().into()));
        document.set_sprite_sheet(&sheet);
    }
    let _ = document.replay(&settings);
    files.push((format!("{name}.json"), document.to_json().into()));
    files
}
