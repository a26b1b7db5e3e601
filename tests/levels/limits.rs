//! Levels past the limits are refused, and levels much larger than real ones still load.

use crate::{error, read};

fn assert_refused(text: &str, expected: &str) {
    let error = error(text);
    assert!(error.contains(expected), "{error}");
}

/// Patterns `p0` to `p{depth}`, where each stamps the next over `range`.
fn chain(depth: usize, range: &str, last: &str) -> String {
    let link = |n| format!("p{n}: {{tiles: [{{pattern: 'p{}', ranges: [{range}]}}]}},", n + 1);
    let patterns: String = (0..depth).map(link).collect();
    format!(
        "{{patterns: {{{patterns} p{depth}: {last}}}, layers: [{{tiles: [{{pattern: 'p0', ranges: [[0, 0]]}}]}}]}}"
    )
}

const ONE_TILE: &str = "{tiles: [{name: 'a', ranges: [[0, 0]]}]}";

#[test]
fn the_largest_real_level_loads_with_room_to_spare() {
    let layer = "{tiles: [{name: 'sky', ranges: [[0, 4096, 0, 600]]}]},";
    let level = read(&format!("{{layers: [{}]}}", layer.repeat(4))).level;
    assert_eq!((level.width(), level.height()), (4096, 600));
}

#[test]
fn a_huge_file_is_refused() {
    assert_refused(&" ".repeat((4 << 20) + 1), "larger than the limit of 4 MiB");
    assert_refused(&format!("{{junk: [{}]}}", "0,".repeat(300_000)), "more than 300000 values");
}

#[test]
fn deep_brackets_do_not_overflow_the_stack() {
    assert_refused(&"[".repeat(1_000_000), "1:34: brackets are nested more than 32 deep");
}

#[test]
fn a_huge_level_is_refused() {
    assert_refused("{tiles: [{ranges: [[16384, 0]]}]}", "makes the level 16385 by 1 cells");
    assert_refused("{tiles: [{ranges: [[0, 4096]]}]}", "makes the level 1 by 4097 cells");
    assert_refused("{tiles: [{ranges: [[2000, 2000]]}]}", "4000000 cells");
    assert_refused("{tiles: [{ranges: [[0, 1e18, 0, 1e18]]}]}", "past the limit of 1000000");
    assert_refused(&format!("{{layers: [{}]}}", "{},".repeat(65)), "limit of 64 layers");
    assert_refused(
        &format!("{{layers: [{}]}}", "{tiles: [{ranges: [[999, 999]]}]},".repeat(17)),
        "941176 cells",
    );
}

#[test]
fn patterns_that_multiply_each_other_are_refused_even_if_they_paint_nothing() {
    for last in [ONE_TILE, "{}"] {
        assert_refused(&chain(30, "[0, 0], [0, 0]", last), "more than the limit of 10000000 cells");
        assert_refused(
            &chain(5, "[-99, 99, -99, 99]", last),
            "more than the limit of 10000000 cells",
        );
    }
}

#[test]
fn painting_the_same_cells_again_and_again_is_refused() {
    let ranges = "[0, 1000, 0, 1000],".repeat(11);
    assert_refused(
        &format!("{{tiles: [{{ranges: [{ranges}]}}]}}"),
        "more than the limit of 10000000 cells",
    );
}

#[test]
fn patterns_nest_32_deep_and_no_deeper() {
    assert_eq!(read(&chain(31, "[1, 0]", ONE_TILE)).level.width(), 32);
    assert_refused(&chain(32, "[1, 0]", ONE_TILE), "nested more than the limit of 32 deep");
}

#[test]
fn too_many_entities_are_refused() {
    assert_refused(
        "{tiles: [{entity: 'walker', ranges: [[0, 10001, 0]]}]}",
        "limit of 10000 entities",
    );
    assert_refused(
        "{tiles: [{entity: 'walker', ranges: [[0, 1000, 0, 1000]]}]}",
        "limit of 10000 entities",
    );
    assert_refused(
        "{tiles: [{entity: 'checkpoint', ranges: [[0, 1024, 0]]}]}",
        "limit of 1024 checkpoints",
    );
}

#[test]
fn long_props_are_not_copied_for_each_entity_that_an_entry_places() {
    let long = "x".repeat(100_000);
    let walkers = serde_json::json!({"entity": "walker", "id": long, "props": {"note": long, "to": long}, "ranges": [[0, 100, 0]]});
    let file = serde_json::json!({"rows": [".", "#".repeat(100)], "tiles": [walkers]});
    assert!(crate::read(&file.to_string()).to_json().len() < 100 * 400);
}

#[test]
fn ten_thousand_doors_on_as_many_channels_load() {
    let door = |n: i32| {
        format!("{{name: 'door', pos: [{}, 16], props: {{channel: {n}}}}}", 24 * n + 32 - n % 2 * 8)
    };
    let doors = Vec::from_iter((0..9_999).rev().map(door)).join(",");
    let reading = read(&format!(
        "{{tiles: [{{behavior: 'ground', ranges: [[0, 16000, 2]]}}], entities: [{doors}]}}"
    ));
    assert_eq!(reading.level.format_version(), 2);
    assert_eq!(reading.warnings.last().unwrap().message(), "further warnings are left out");
}
