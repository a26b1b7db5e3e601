//! The catalogue of entities and tiles, from which the tileset and the schema are built.

use std::{env, fs};

use serde_json::Value;
use stompede::shared::formats::catalog;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/maker/catalog.json");

/// Returns the names of the creatures that belong in this kind of level.
pub(crate) fn creatures_of(level_kind: &str) -> Vec<String> {
    let catalog: Value = serde_json::from_str(&catalog()).unwrap();
    let creatures = catalog["creatures"].as_array().unwrap().iter();
    let creatures = creatures.filter(|creature| creature["level_kind"] == level_kind);
    creatures.map(|creature| creature["name"].as_str().unwrap().into()).collect()
}

#[test]
fn the_committed_catalog_matches_the_recipes_and_the_tile_table() {
    if env::var_os("STOMPEDE_UPDATE_CATALOG").is_some() {
        fs::write(FILE, catalog()).unwrap();
    }
    // Git may check the file out with CRLF line endings.
    let committed = fs::read_to_string(FILE).unwrap_or_default().replace("\r\n", "\n");
    assert!(
        committed == catalog(),
        "assets/maker/catalog.json is stale: run \
         `STOMPEDE_UPDATE_CATALOG=1 cargo test --test levels catalog`, and then \
         `python3 assets/source/build.py`"
    );
}
