//! A gap or a wall that nothing could pass is reported at once, with no search.

use stompede::shared::bots::{RouteFinder, Verdict};
use stompede::shared::{Cell, Level, Mode};

const WIDTH: usize = 350;
/// The column at which the obstacle begins.
const EDGE: usize = 300;
/// The row that players walk in.
const WALK: usize = 12;

/// Flat ground with enemies, springs, blocks and small pits, up to 20 cells before the obstacle.
fn course() -> Vec<Vec<char>> {
    let mut rows = vec![vec!['.'; WIDTH]; WALK + 1];
    rows.extend([vec!['#'; WIDTH], vec!['#'; WIDTH]]);
    for x in (0..EDGE - 40).step_by(40) {
        put(&mut rows, x + 8, WALK, "w..s...j....#..w..#");
        put(&mut rows, x + 10, WALK - 4, "B!B?");
        put(&mut rows, x + 30, WALK + 1, "...");
        put(&mut rows, x + 30, WALK + 2, "...");
    }
    (rows[WALK][1], rows[WALK][WIDTH - 2]) = ('S', 'G');
    rows
}

fn put(rows: &mut [Vec<char>], x: usize, y: usize, text: &str) {
    rows[y].splice(x..x + text.len(), text.chars());
}

fn with_gap(width: usize) -> Vec<Vec<char>> {
    let mut rows = course();
    rows[WALK + 1..].iter_mut().for_each(|row| row[EDGE..EDGE + width].fill('.'));
    rows
}

fn with_wall(height: usize, tile: char) -> Vec<Vec<char>> {
    let mut rows = course();
    rows[WALK + 1 - height..=WALK].iter_mut().for_each(|row| row[EDGE] = tile);
    rows
}

/// The furthest cell, if the finder gives up before it has searched at all.
fn refusal(rows: &[Vec<char>]) -> Option<Cell> {
    let level = Level::from_rows(&Vec::from_iter(rows.iter().map(String::from_iter))).unwrap();
    let mut finder = RouteFinder::new(&level, Mode::Coop);
    match finder.advance() {
        Some(Verdict::NotFound { furthest }) if finder.spent() == 0.0 => Some(furthest),
        _ => None,
    }
}

const OVER_THE_EDGE: Option<Cell> = Some(Cell { x: EDGE as i32, y: WALK as i32 });
const AT_THE_FOOT: Option<Cell> = Some(Cell { x: EDGE as i32 - 1, y: WALK as i32 });

#[test]
fn a_gap_of_twelve_cells_or_more_is_refused_at_its_edge() {
    assert_eq!(refusal(&with_gap(11)), None);
    for width in 12..=20 {
        assert_eq!(refusal(&with_gap(width)), OVER_THE_EDGE, "{width}");
    }
}

#[test]
fn a_wall_of_six_cells_or_more_is_refused_at_its_foot() {
    assert_eq!(refusal(&with_wall(5, '#')), None);
    for height in 6..=WALK + 1 {
        assert_eq!(refusal(&with_wall(height, '#')), AT_THE_FOOT, "{height}");
    }
}

#[test]
fn a_wall_of_bricks_is_refused_unless_a_shell_can_be_kicked_into_it() {
    let mut rows = with_wall(8, 'B');
    put(&mut rows, EDGE - 20, WALK, "#");
    rows[WALK].iter_mut().filter(|it| **it == 's').for_each(|it| *it = 'w');
    assert_eq!(refusal(&rows), AT_THE_FOOT);
    put(&mut rows, EDGE - 8, WALK, "s");
    assert_eq!(refusal(&rows), None);
}

#[test]
fn a_pool_of_lava_is_a_gap() {
    let mut rows = course();
    put(&mut rows, EDGE, WALK + 1, &"%".repeat(12));
    assert_eq!(refusal(&rows), OVER_THE_EDGE);
}

/// Asserts the least size of an obstacle that is refused, with a piece at some columns from it.
#[track_caller]
fn assert_least(size: usize, obstacle: fn(usize) -> Vec<Vec<char>>, piece: &str, columns: i32) {
    let is_refused = |&size: &usize| {
        let mut rows = obstacle(size);
        let beyond = if columns > 0 { size as i32 } else { 0 };
        put(&mut rows, (EDGE as i32 + beyond + columns) as usize, WALK, piece);
        refusal(&rows).is_some()
    };
    assert_eq!((5..=20).find(is_refused), Some(size), "{piece} at {columns}");
}

#[test]
fn an_enemy_or_a_spring_beside_a_gap_adds_only_what_it_might_give() {
    assert_least(12, with_gap, "w", -4);
    assert_least(12, with_gap, "j", -4);
    assert_least(12, with_gap, "j", -1);
    assert_least(14, with_gap, "s", -4);
    // It walks off the far edge, where a player might bounce off it.
    assert_least(17, with_gap, "w", 4);
}

#[test]
fn an_enemy_or_a_spring_before_a_wall_adds_only_what_it_might_give() {
    let wall = |height| with_wall(height, '#');
    assert_least(6, wall, "w..s", -6);
    assert_least(9, wall, "j", -3);
    assert_least(6, wall, "j", -12);
}

#[test]
fn a_door_whose_switch_is_behind_it_is_refused() {
    let mut rows = with_wall(WALK + 1, '#');
    put(&mut rows, EDGE, WALK - 1, ".");
    put(&mut rows, EDGE, WALK, "E.k");
    assert_eq!(refusal(&rows), AT_THE_FOOT);
    put(&mut rows, EDGE - 2, WALK, "k.E..");
    assert_eq!(refusal(&rows), None);
}
