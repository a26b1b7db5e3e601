//! Finding traps: places that a player can enter and never leave.

use serde_json::json;
use stompede::shared::bots::traps;
use stompede::shared::{Cell, Level};

use crate::routes::search;

fn level(rows: &[String]) -> Level {
    let legend = json!({
        "U": {"entity": "pipe", "props": {"to": "v"}},
        "V": {"entity": "pipe", "id": "v"},
        "L": {"entity": "lift", "props": {"up": 6}},
    });
    crate::read(&json!({"version": 1, "legend": legend, "rows": rows}).to_string()).level
}

/// A shaft between the start and the goal, whose last rows are `bottom`.
fn well(depth: usize, bottom: &[&str]) -> Vec<String> {
    let width = bottom[0].len();
    let air = ".".repeat(width);
    let shaft = std::iter::repeat_n(&*air, depth - bottom.len()).chain(bottom.iter().copied());
    let mut rows = vec![format!("SV.{air}..G")];
    rows.extend(shaft.map(|row| format!("###{row}###")));
    rows.push("#".repeat(width + 6));
    rows
}

#[test]
fn a_well_is_a_trap_only_if_the_finder_cannot_get_out_of_it_either() {
    for depth in 4..=7 {
        let mut rows = well(depth, &[".........."]);
        let found = traps(&level(&rows), &[]);
        assert_eq!(found, Vec::from_iter((depth > 5).then_some(Cell { x: 3, y: depth as i32 })));
        rows[0] = rows[0].replace('S', ".");
        rows[depth].replace_range(3..4, "S");
        assert_eq!(search(&level(&rows)).is_err(), depth > 5, "{depth}");
    }
}

#[test]
fn a_well_with_any_way_out_is_not_a_trap() {
    for bottom in [
        &["..j"][..],
        &["L.."],
        &["U.."],
        &["..^"],
        &["%%%"],
        &["..w"],
        &["~~~", "~~~", "~~~"],
        &["=..", "...", "..."],
        &["B..", "...", "..."],
    ] {
        assert_eq!(traps(&level(&well(7, bottom)), &[]), [], "{bottom:?}");
    }
    let mut bottomless = well(7, &["..."]);
    bottomless.pop();
    assert_eq!(traps(&level(&bottomless), &[]), []);
}

#[test]
fn a_ladder_a_grip_wall_or_a_crumbling_floor_over_a_pit_is_a_way_out_of_a_well() {
    for bottom in [&["H.."; 4][..], &["|.."; 9]] {
        assert_eq!(traps(&level(&well(9, bottom)), &[]), [], "{bottom:?}");
    }
    let mut rows = well(9, &["..."]);
    rows[10] = "###:::###".into();
    assert_eq!(traps(&level(&rows), &[]), []);
}

#[test]
fn a_gem_or_a_device_is_no_way_out_of_a_well() {
    for bottom in ["..$", "..k", ".._"] {
        assert_eq!(traps(&level(&well(7, &[bottom])), &[]), [Cell { x: 3, y: 7 }], "{bottom}");
    }
}

#[test]
fn a_well_under_a_crumbling_block_is_a_trap() {
    let mut rows = well(9, &["..."]);
    rows[1] = "####:####".into();
    assert_eq!(traps(&level(&rows), &[]), [Cell { x: 3, y: 9 }]);
}

#[test]
fn a_well_behind_a_door_is_a_trap_only_if_the_door_can_be_opened() {
    for (start, expected) in [("G.S.k.E...", &[Cell { x: 8, y: 9 }][..]), ("G.S...E...", &[])] {
        let mut rows = vec!["##########", "..........", start];
        rows.extend(["########.."; 7].into_iter().chain(["##########"]));
        let rows = Vec::from_iter(rows.into_iter().map(String::from));
        assert_eq!(traps(&level(&rows), &[]), expected, "{start}");
    }
}

#[test]
fn a_sealed_room_is_a_trap_only_if_a_pipe_leads_there() {
    let rooms = |top: &str| [top, "#######", "#V...##", "#######"].map(String::from);
    assert_eq!(traps(&level(&rooms("S.....G")), &[]), []);
    assert_eq!(traps(&level(&rooms("S.U...G")), &[]), [Cell { x: 1, y: 2 }]);
}

#[test]
fn each_trap_is_reported_once_and_none_beyond_the_goal() {
    let mut rows = vec!["S...........G....".to_string()];
    rows.extend(std::iter::repeat_n("##..###...####..#".into(), 8).chain(["#".repeat(17)]));
    assert_eq!(traps(&level(&rows), &[]), [2, 7].map(|x| Cell { x, y: 8 }));
}
