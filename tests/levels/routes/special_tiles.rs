//! The route finder and bots of each skill, on slopes, special tiles and doors.

use std::sync::Arc;

use serde_json::json;
use stompede::shared::bots::{Guide, Pilot, RouteFinder, Skill, Verdict};
use stompede::shared::{Cell, Input, Level, Mode, SeatId, State, World, WorldCommand};

/// `1` and `2` are switches for the doors `X` and `Y`.
fn level(rows: &[impl AsRef<str>]) -> Level {
    let device = |entity, channel| json!({"entity": entity, "props": {"channel": channel}});
    let legend = json!({
        "1": device("switch", "x"), "X": device("door", "x"),
        "2": device("switch", "y"), "Y": device("door", "y"),
    });
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    crate::read(&json!({"version": 1, "legend": legend, "rows": rows}).to_string()).level
}

/// Searches with a share of the finder's budget. Returns the share that it needed, or else the
/// furthest cell.
fn search(level: &Level, share: f64) -> Result<f64, Cell> {
    let mut finder = RouteFinder::new(level, Mode::Coop);
    loop {
        match finder.advance() {
            Some(Verdict::Found(route)) => {
                super::reach::assert_is_within_bound(&route, level, Mode::Coop);
                return Ok(finder.spent());
            }
            None if finder.spent() < share => {}
            _ => return Err(finder.furthest()),
        }
    }
}

/// Whether a lone bot finishes within 90 s, without a death.
fn bot_finishes(level: &Level, skill: Skill) -> bool {
    let (guide, seat) = (Guide::new(Arc::new(level.clone()), Mode::Coop), SeatId::new(1).unwrap());
    let (mut world, mut pilot) = (World::new(level), Pilot::new(skill, 1));
    let mut input = Input::default();
    world.step(level, &[WorldCommand::Join(seat, "Pip".into())]);
    while world.clock() < 90 * 60 {
        if let Some(job) = pilot.observe(&world, seat, &guide) {
            job.finish();
        }
        input.hold(pilot.keys(world.tick().after(1)));
        world.step(level, &[WorldCommand::Input(seat, input.take())]);
        if let end @ (State::Dead | State::Finished) = world.players()[0].state() {
            return end == State::Finished;
        }
    }
    false
}

/// Returns the share of its budget that the finder needed.
#[track_caller]
fn assert_everyone_finishes(rows: &[impl AsRef<str>]) -> f64 {
    let level = level(rows);
    let needed = search(&level, 0.01).unwrap();
    for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
        assert!(bot_finishes(&level, skill), "{skill:?}");
    }
    needed
}

/// Also asserts that twice that effort finds no route once `symbol` is replaced with `plain`.
#[track_caller]
fn assert_needs(symbol: char, plain: &str, rows: &[impl AsRef<str>]) {
    let needed = assert_everyone_finishes(rows);
    let without = Vec::from_iter(rows.iter().map(|row| row.as_ref().replace(symbol, plain)));
    assert!(search(&level(&without), 2.0 * needed).is_err());
}

/// A corridor two cells high, so that a door fills it.
fn corridor(row: &str) -> [String; 4] {
    ["#".repeat(row.len()), ".".repeat(row.len()), row.into(), "#".repeat(row.len())]
}

#[test]
fn everyone_crosses_hills() {
    assert_everyone_finishes(&[
        r"..................................",
        r"....../##\.......uU##Dd...........",
        r".S.../####\.w..uU######Dd........G",
        r"##########################...#####",
    ]);
}

#[test]
fn everyone_crosses_islands_of_ice_conveyors_and_crumbling_blocks() {
    for floor in ["I", "<", ">", ":"] {
        let islands = format!("{}....", floor.repeat(9)).repeat(4);
        assert_everyone_finishes(&[format!("{:.<58}G", ".S"), format!("####{islands}###")]);
    }
}

#[test]
fn everyone_climbs_up_one_ladder_and_down_another() {
    let mut rows = vec!["...........", "...........", "...H###H###"];
    rows.extend(["...H###H###"; 11].into_iter().chain(["S..H###H..G", "###########"]));
    assert_needs('H', ".", &rows);
}

#[test]
fn everyone_jumps_up_a_shaft_of_grip_walls() {
    let mut rows = vec!["..........", ".........G"];
    rows.extend(["##|...|###"; 16].into_iter().chain(["S.....|###", "##########"]));
    assert_needs('|', "#", &rows);
}

#[test]
fn everyone_waits_for_a_floor_to_crumble() {
    assert_needs(':', "#", &["S.........", "######::##", "..........", "G.........", "##########"]);
}

#[test]
fn everyone_takes_a_power_up_and_pounds_through_bricks() {
    let mut rows = vec!["..........."; 3];
    rows.extend(["..!........", "...........", "...........", "S..........", "######BB###"]);
    rows.extend(["######BB###", "...........", "...........", "G..........", "###########"]);
    assert_needs('!', ".", &rows);
}

#[test]
fn everyone_goes_back_for_a_switch_far_behind_the_start() {
    assert_needs('1', ".", &corridor(&format!("1{0}S{0}X..G", ".".repeat(40))));
}

#[test]
fn everyone_opens_a_door_to_get_at_the_switch_of_another() {
    assert_needs('1', ".", &corridor(&format!("2..X{0}S{0}1{0}Y..G", ".".repeat(15))));
}

#[test]
fn everyone_runs_from_a_near_plate_through_its_door() {
    assert_needs('_', ".", &corridor("S........_......E.........G"));
}

#[test]
fn a_door_that_a_lone_player_cannot_open_ends_the_search_in_front_of_it() {
    for row in ["S.............E..G", "S_............E..G", "S.............Ek.G"] {
        assert_eq!(search(&level(&corridor(row)), 0.001), Err(Cell { x: 13, y: 2 }), "{row}");
    }
}
