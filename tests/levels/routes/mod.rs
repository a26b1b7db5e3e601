//! The route finder. Most levels here have one route, and are tested again without what it needs.

mod check;
mod gems;
mod obstacles;
mod reach;
mod special_tiles;
mod traps;
mod unreachable;
mod wide_levels;

use serde_json::json;
use stompede::shared::bots::{Route, RouteFinder, Verdict};
use stompede::shared::{Cell, Input, Level, Mode, SeatId, World, WorldCommand};

fn level(rows: &[impl AsRef<str>]) -> Level {
    let legend = json!({
        "U": {"entity": "pipe", "props": {"to": "v"}},
        "V": {"entity": "pipe", "id": "v"},
        "L": {"entity": "lift", "props": {"right": 14}},
        "f": {"entity": "flyer", "props": {"down": 1}},
    });
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    crate::read(&json!({"version": 1, "legend": legend, "rows": rows}).to_string()).level
}

/// Searches with 1% of the finder's budget, and returns a route or the furthest cell reached.
pub(crate) fn search(level: &Level) -> Result<Route, Cell> {
    let mut finder = RouteFinder::new(level, Mode::Coop);
    loop {
        match finder.advance() {
            Some(Verdict::Found(route)) => {
                reach::assert_is_within_bound(&route, level, Mode::Coop);
                return Ok(route);
            }
            None if finder.spent() < 0.01 => {}
            _ => return Err(finder.furthest()),
        }
    }
}

/// Asserts that a route is found, and that its keys finish the level in a new world.
#[track_caller]
fn assert_has_a_route(rows: &[&str]) {
    let level = level(rows);
    let route = search(&level).unwrap();
    let (seat, mut world, mut input) =
        (SeatId::new(1).unwrap(), World::new(&level), Input::default());
    world.step(&level, &[WorldCommand::Join(seat, "Ann".into())]);
    for &keys in route.keys() {
        input.hold(keys);
        world.step(&level, &[WorldCommand::Input(seat, input.take())]);
    }
    assert_eq!(world.seats()[0].time(), Some(route.keys().len() as u32 + 1));
}

/// Asserts that the level has a route, and has none once `symbol` is removed.
#[track_caller]
fn assert_needs(symbol: char, rows: &[&str]) {
    assert_has_a_route(rows);
    let without: Vec<String> = rows.iter().map(|row| row.replace(symbol, ".")).collect();
    assert!(search(&level(&without)).is_err());
}

#[test]
fn the_finder_goes_back_for_a_run_up() {
    assert_has_a_route(&["......S.........G", "#######........##"]);
}

#[test]
fn a_gap_that_is_too_wide_is_reported_at_its_edge() {
    assert_eq!(
        search(&level(&["S.................G", "###..............##"])),
        Err(Cell { x: 3, y: 0 })
    );
}

#[test]
fn the_finder_doubles_back_and_climbs() {
    let wall = "..........#.";
    let mut rows = vec!["...........G", "......######", wall, wall, wall, "==........#."];
    rows.extend([wall, wall, ".........S#.", "############"]);
    assert_needs('=', &rows);
}

#[test]
fn a_goal_on_a_platform_is_not_reached_from_under_it() {
    let mut rows = vec!["....G", "...=="];
    rows.extend(
        ["....."; 3].into_iter().chain(["BB..."]).chain(["....."; 2]).chain(["..S..", "#####"]),
    );
    assert_needs('B', &rows);
}

#[test]
fn the_finder_takes_a_spring() {
    let mut rows = vec!["......G"];
    rows.extend([".....##"; 6].into_iter().chain(["S.j..##", "#######"]));
    assert_needs('j', &rows);
}

#[test]
fn the_finder_rides_a_lift() {
    assert_needs('L', &["S........................G", "##L.....................##"]);
}

#[test]
fn the_finder_waits_for_a_lift_in_any_phase_of_its_path() {
    for approach in (0..120).step_by(15) {
        let (air, floor) = (".".repeat(approach), "#".repeat(approach));
        let rows = [
            format!("S{air}........................G"),
            format!("{floor}##L.....................##"),
        ];
        assert_has_a_route(&[&rows[0], &rows[1]]);
    }
}

#[test]
fn the_finder_goes_through_a_pipe() {
    assert_needs('U', &["SU..#V..G", "#########"]);
}

#[test]
fn the_finder_swims_up_a_shaft() {
    let mut rows = vec!["....G"];
    rows.extend(["#~~##"; 8].into_iter().chain(["S~~##", "#####"]));
    assert_needs('~', &rows);
}

#[test]
fn the_finder_bounces_off_an_enemy() {
    assert_needs(
        'f',
        &["S....................G", "#######......f......##", "......................"],
    );
}

#[test]
fn the_finder_takes_a_power_up_to_break_through_bricks() {
    let rows = [
        "......G....",
        "#####BB####",
        "...........",
        ".!.........",
        "...........",
        "..S........",
        "###########",
    ];
    assert_needs('!', &[&["..........."][..], &rows].concat());
}

#[test]
fn a_wall_that_is_too_high_is_reported_at_its_foot_and_not_at_an_earlier_step() {
    for step_height in 0..=3 {
        let mut rows = vec!["......................".to_string(), "....................G.".into()];
        rows.extend((0..9).rev().map(|height| {
            format!(".....{}............####", if height < step_height { '#' } else { '.' })
        }));
        rows.push("#".repeat(22));
        assert_eq!(search(&level(&rows)), Err(Cell { x: 17, y: 10 }), "{step_height}");
    }
}
