//! Reading levels: the four public forms, our additions, landmarks, and files that are wrong.

mod arenas;
mod built_in;
mod copies;
mod entities;
mod errors;
mod forms;
mod landmarks;
mod limits;
mod maps;
mod others;
mod routes;
mod sheets;
mod suggestions;
mod tiled;
mod tiled_art;
mod tiled_collision;
mod tiled_optional;
mod traps;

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
