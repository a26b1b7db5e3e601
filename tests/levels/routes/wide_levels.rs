//! The route finder on levels so wide that it sets the distant creatures aside.

use serde_json::json;
use stompede::shared::bots::{Route, RouteFinder, Verdict};
use stompede::shared::{Level, Mode};

use super::reach::assert_is_within_bound;

/// Returns the route, which must also finish the whole world, and the share of the budget it took.
fn solve(rows: &[String], mode: Mode) -> (Route, f64) {
    let legend = json!({
        "U": {"entity": "pipe", "props": {"to": "v"}},
        "V": {"entity": "pipe", "id": "v"},
        "L": {"entity": "lift", "props": {"right": 14}},
    });
    let level: Level =
        crate::read(&json!({"version": 2, "legend": legend, "rows": rows}).to_string()).level;
    let mut finder = RouteFinder::new(&level, mode);
    let Some(Verdict::Found(route)) = std::iter::repeat_with(|| finder.advance()).flatten().next()
    else {
        panic!("there is no route past {:?}", finder.furthest())
    };
    assert_is_within_bound(&route, &level, mode);
    (route, finder.spent())
}

fn repeated(times: usize) -> [String; 3] {
    [
        format!("...{}..", ".....o.o.o..........................................".repeat(times)),
        format!(".S.{}.G", "..#..w..s..w..#......w..#...........................".repeat(times)),
        format!("###{}##", "############################L....................###".repeat(times)),
    ]
}

#[test]
fn a_level_five_times_as_wide_takes_about_five_times_the_effort() {
    let [short, long] = [8, 40].map(|times| solve(&repeated(times), Mode::Coop).1);
    assert!(long < 8.0 * short, "{short} and {long}");
}

#[test]
fn a_route_can_go_far_back_among_enemies_for_a_switch() {
    let crowd = "..#..w..s..#....".repeat(12);
    let walk = format!("k{crowd}S..E..G");
    let (wall, air) = ("#".repeat(walk.len()), ".".repeat(walk.len()));
    let over_door = format!("{}#...", ".".repeat(walk.len() - 4));
    for mode in [Mode::Coop, Mode::Race] {
        let rows = [&over_door, &over_door, &air, &walk, &wall].map(String::clone);
        assert!(solve(&rows, mode).0.keys().len() > 2 * crowd.len() * 16 / 3);
    }
}

#[test]
fn the_enemies_at_the_far_end_of_a_pipe_wake_on_time() {
    let crowd = "..w..s..w..#".repeat(6);
    let walk = format!("S.U..#{}V.{crowd}..G", ".".repeat(300));
    let over_wall = format!(".....#{}", ".".repeat(walk.len() - 6));
    let floor = "#".repeat(walk.len());
    solve(&[over_wall.clone(), over_wall, walk, floor], Mode::Coop);
}
