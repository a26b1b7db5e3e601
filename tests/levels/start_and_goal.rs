//! Placing the start and the goal, whether or not a level marks them.

use stompede::shared::{Cell, Level, Point};

use crate::{read, warnings};

const YARD: &str =
    "rows: ['#...................#..', '#...................#..', '#######################']";

fn yard(extra: &str) -> Level {
    read(&format!("{{{YARD}, {extra}}}")).level
}

fn goal_column(level: &Level) -> i32 {
    level.goal().unwrap().cells().next().unwrap().x
}

#[test]
fn the_start_is_the_first_checkpoint_or_else_the_leftmost_floor() {
    assert_eq!(yard("checkpoints: [[40, 3], [90, 16]]").start(), Point::from_pixels(40, 3));
    assert_eq!(yard("").start(), Point::from_pixels(16, 16));
}

#[test]
fn a_start_in_a_wall_or_outside_moves_to_the_nearest_free_place() {
    assert_eq!(yard("checkpoints: [[48, 30]]").start(), Point::from_pixels(48, 16));
    assert_eq!(yard("checkpoints: [[-500, 0]]").start(), Point::from_pixels(16, 0));
    assert_eq!(yard("checkpoints: [[48, 9000]]").start(), Point::from_pixels(48, 16));
}

#[test]
fn the_goal_is_a_pole_else_a_painted_pole_else_a_far_trigger_else_the_far_end() {
    let pole = "entities: [{name: 'flag-pole', pos: [80, 0]}],";
    let painted = "tiles: [{name: 'flag-body', ranges: [[9, 0], [7, 1, 0, 2]]}],";
    let triggers = "triggers: [{type: 'goto', pos: [64, 0]}, {type: 'goto', pos: [192, 0]}],";
    assert_eq!(goal_column(&yard(&[pole, painted, triggers].concat())), 5);
    assert_eq!(goal_column(&yard(&[painted, triggers].concat())), 7);
    assert_eq!(goal_column(&yard(triggers)), 12);
    // The two cells behind the wall are not connected to the start.
    assert_eq!(goal_column(&yard("")), 19);
}

#[test]
fn a_level_never_starts_on_its_goal() {
    assert_eq!(goal_column(&Level::from_rows(&["...S", "####"]).unwrap()), 0);
    assert_eq!(Level::from_rows(&["#S#", "###"]).unwrap().goal(), None);
}

#[test]
fn the_sides_are_walls_and_the_top_row_continues_upward() {
    let level = yard("");
    let solid = |x, y| level.is_solid(Cell { x, y });
    assert_eq!([solid(-1, 1), solid(23, 9), solid(20, -50)], [true; 3]);
    assert_eq!([solid(19, -1), solid(19, 3)], [false; 2]);
}

#[test]
fn an_entity_outside_the_level_is_left_out_with_a_warning() {
    assert_eq!(
        warnings(&format!("{{{YARD}, entities: [{{name: 'goomba', pos: [9000, 14]}}]}}")),
        [
            "test.json: [9000, 14] is outside the level or deep in a wall; it is left out (at entities[0])"
        ]
    );
}

#[test]
fn other_games_names_for_a_start_and_a_goal_count_where_ours_are_absent() {
    let theirs = "{name: 'Player Start', pos: [64, 16]}, {name: 'exit', pos: [160, 16]}";
    let reading = read(&format!("{{{YARD}, entities: [{theirs}]}}"));
    assert_eq!(
        (reading.level.start(), goal_column(&reading.level)),
        (Point::from_pixels(64, 16), 10)
    );
    assert_eq!([reading.warnings, reading.guesses].concat(), []);

    let ours = "{name: 'start', pos: [32, 16]}, {name: 'goal', pos: [128, 16]}";
    let level = yard(&format!("entities: [{theirs}, {ours}]"));
    assert_eq!((level.start(), goal_column(&level)), (Point::from_pixels(32, 16), 8));
}
