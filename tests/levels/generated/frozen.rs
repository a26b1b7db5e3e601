//! Version 1 of the generator is frozen. Players share its seeds and hold records on them, so when
//! one of these tests fails, undo the change and never edit the fixture.

use std::collections::BTreeSet;
use std::fmt::Write;

use sha1::{Digest, Sha1};
use stompede::shared::editing::{Document, Setting};
use stompede::shared::formats::Reader;
use stompede::shared::generator::{Date, Seed, piece_files};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/generated-1.txt");

/// What a document holds, in a form that does not depend on how its file is written.
pub(super) fn contents(document: &Document) -> String {
    let bounds = document.bounds();
    let mut text = format!("{} {} {}", document.kind().name(), bounds.width(), bounds.height());
    for key in [Setting::Title, Setting::Look, Setting::StartWith] {
        write!(text, " {}", document.setting(key)).unwrap();
    }
    for (run, stack) in document.runs_in(bounds) {
        write!(text, "\n{} {} {}", run.start.x, run.start.y, run.len).unwrap();
        for tile in stack.tiles() {
            write!(text, " {} {}", tile.style, tile.behavior.name()).unwrap();
        }
    }
    let mut objects = Vec::from_iter(document.objects().map(|(_, object)| object));
    objects.sort_by_key(|object| object.cell());
    for object in objects {
        let (cell, id) = (object.cell(), object.id.as_deref().unwrap_or_default());
        write!(text, "\n{} {} {} {id}", cell.x, cell.y, object.name).unwrap();
        for (key, prop) in &object.props {
            write!(text, " {key} {prop:?}").unwrap();
        }
    }
    text
}

fn hash(documents: impl Iterator<Item = Document>) -> String {
    let hasher = documents.fold(Sha1::new(), |hasher, it| hasher.chain_update(contents(&it)));
    format!("{:.12x}", hasher.finalize())
}

/// A line of the fixture is a hash, and then a folder of pieces or the names of levels.
/// Returns the number of lines that it checked.
fn assert_unchanged(is_wanted: impl Fn(&str) -> bool, hash_of: impl Fn(&str) -> String) -> usize {
    let fixture = std::fs::read_to_string(FIXTURE).unwrap();
    let lines = fixture.lines().filter_map(|line| line.split_once(' '));
    let lines = Vec::from_iter(lines.filter(|(_, what)| is_wanted(what)));
    let now = lines.iter().map(|(_, what)| format!("{} {what}", hash_of(what)));
    let changed = Vec::from_iter(now.filter(|line| !fixture.contains(line)));
    assert!(changed.is_empty(), "these now differ:\n{}", changed.join("\n"));
    lines.len()
}

#[test]
fn no_piece_of_version_1_has_changed() {
    let checked = assert_unchanged(
        |what| what.ends_with('/'),
        |folder| {
            let files = piece_files().filter(|(path, _)| path.starts_with(folder));
            hash(
                files.map(|(path, text)| Reader::new(path).read_document(text.as_bytes()).unwrap()),
            )
        },
    );
    let folders = piece_files().map(|(path, _)| path.split('/').next().map(String::from));
    assert_eq!(checked, BTreeSet::from_iter(folders).len());
}

#[test]
fn every_seed_of_version_1_gives_the_level_that_it_always_has() {
    let generate = |name: &str| {
        Document::from_reading(&Seed::parse(name, Date::default()).unwrap().unwrap().reading())
    };
    let hash_of = |names: &str| hash(names.split(' ').map(generate));
    assert_eq!(assert_unchanged(|what| what.contains(':'), hash_of), 55);
}
