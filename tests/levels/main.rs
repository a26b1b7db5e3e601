//! Tests of level files: reading JSON and Tiled maps, their errors and limits, and finding routes.

mod arenas;
mod built_in;
mod campaign;
mod catalog;
mod checkpoints;
mod devices;
mod dialects;
mod documents;
mod entities;
mod errors;
mod generated;
mod limits;
mod map_builder;
mod own;
mod preview;
mod routes;
mod sheets;
mod start_and_goal;
mod suggestions;
mod third_party;
mod tiled;
mod versions;
mod versus;

use stompede::shared::formats::{Reader, Reading};

fn read(text: &str) -> Reading {
    Reader::new("test.json").read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn error(text: &str) -> String {
    Reader::new("test.json").read(text.as_bytes()).expect_err("the level is wrong").to_string()
}

fn warnings(text: &str) -> Vec<String> {
    read(text).warnings.iter().map(ToString::to_string).collect()
}
