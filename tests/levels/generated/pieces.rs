//! The drawn pieces, each on its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use stompede::shared::bots::{RouteFinder, Verdict, check_level, prove_gems};
use stompede::shared::editing::Document;
use stompede::shared::formats::Reader;
use stompede::shared::generator::{piece_files, piece_on_its_own};
use stompede::shared::{Cell, Mode};

use super::frozen::contents;
use crate::read;

fn open(text: &str) -> Document {
    Reader::new("piece.json").read_document(text.as_bytes()).unwrap()
}

fn platform_pieces() -> impl Iterator<Item = (String, &'static str)> {
    piece_files().filter(|(path, _)| !path.starts_with("arena"))
}

#[test]
fn the_generator_has_every_file_in_the_folder_of_pieces() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("shared/pieces/1");
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let files = BTreeSet::from_iter(list(&root).flat_map(|folder| list(&folder)));
    assert_eq!(files, piece_files().map(|(path, _)| root.join(path)).collect());
    assert!(files.len() >= 80);
}

#[test]
fn a_piece_is_an_ordinary_level_that_loses_nothing_when_the_editor_saves_it() {
    for (path, text) in piece_files() {
        let reading = read(text);
        assert!(reading.warnings.is_empty() && reading.guesses.is_empty(), "{path}");
        assert_eq!(contents(&open(&open(text).to_json())), contents(&open(text)), "{path}");
    }
}

#[test]
fn a_piece_begins_and_ends_on_plain_ground_at_the_height_of_its_start_and_its_goal() {
    for (path, text) in platform_pieces() {
        let piece = open(text);
        let end = piece.bounds().end;
        for (marker, x) in [("start", 0), ("goal", end.x - 1)] {
            let (_, marker) = piece.objects().find(|(_, it)| it.name == marker).unwrap();
            let behavior = |y| piece.stack(Cell { x, y }).behavior().name();
            let y = marker.cell().y;
            assert!(
                (y - 2..=y).all(|y| !piece.stack(Cell { x, y }).behavior().is_solid()),
                "{path}"
            );
            assert!((y + 1..end.y).all(|y| behavior(y) == "ground"), "{path}");
        }
    }
}

#[test]
fn each_idea_has_a_landmark_of_rank_1_2_and_4() {
    for rank in [1, 2, 4] {
        let name = format!("/{rank}-landmark-");
        let ideas = piece_files().filter_map(|it| Some(it.0.split_once(&name)?.0.to_string()));
        assert_eq!(BTreeSet::from_iter(ideas).len(), 19, "rank {rank}");
    }
}

#[test]
fn each_secret_each_piece_for_friends_and_each_landmark_of_an_idea_has_one_gem() {
    let kinds = ["secret/", "friends/", "-landmark-"];
    let pieces = piece_files().filter(|(path, _)| kinds.iter().any(|it| path.contains(it)));
    for (path, text) in pieces {
        assert_eq!(super::count(&open(text), "gem"), 1, "{path}");
    }
}

/// A piece's surroundings differ by look: it may be under a roof, over lava, or an island.
#[test]
fn each_piece_has_a_route_no_trap_and_nothing_out_of_reach_in_each_of_its_looks() {
    for (path, _) in platform_pieces() {
        let mut maps = BTreeSet::new();
        for level in piece_on_its_own(&path).iter().map(|text| read(text).level) {
            if maps.insert(Vec::from_iter(level.map_rows())) {
                let check = check_level(&level, &false.into()).unwrap();
                assert!(check.passes && check.marks.is_empty(), "{path} in {}", level.look());
                assert!(level.spawn_warnings().is_empty(), "{path} in {}", level.look());
            }
        }
    }
}

#[test]
#[ignore = "slow: each gem for friends is first searched for alone"]
fn each_pieces_gem_can_be_taken() {
    for (path, _) in platform_pieces() {
        let level = read(&piece_on_its_own(&path)[0]).level;
        let Verdict::Found(route) = RouteFinder::new(&level, Mode::Coop).finish() else {
            panic!("{path} has no route");
        };
        assert!(prove_gems(&level, &route).iter().all(|(_, proof)| proof.is_some()), "{path}");
    }
}
