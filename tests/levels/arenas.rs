//! Arenas: the built-in ones, what their files can hold, and the flaws that are reported.

use std::collections::BTreeSet;

use serde_json::json;
use stompede::content;
use stompede::shared::Flaw;
use stompede::shared::formats::{Reader, Reading};
use stompede::shared::level::LevelKind;
use stompede::shared::{Cell, Level, SeatId, World, WorldCommand};

fn built_in() -> impl Iterator<Item = Level> {
    content::names_of(LevelKind::Arena).map(|name| content::level(name).unwrap().level)
}

fn read(kind: &str, rows: &[&str]) -> Result<Reading, String> {
    let file = json!({"version": 1, "kind": kind, "rows": rows}).to_string();
    Reader::new("a.json").read(file.as_bytes()).map_err(|error| error.to_string())
}

fn flaws(rows: &[&str]) -> Vec<Flaw> {
    Level::arena_from_rows(rows).unwrap().flaws()
}

/// Counts the cells that can be reached from `start` without breaking a crate.
fn open_area(level: &Level, start: Cell) -> usize {
    let (mut cells, mut frontier) = (BTreeSet::from([start]), vec![start]);
    while let Some(cell) = frontier.pop() {
        let around = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| cell.offset(x, y));
        frontier
            .extend(around.into_iter().filter(|&next| !level.is_solid(next) && cells.insert(next)));
    }
    cells.len()
}

#[test]
fn the_twelve_built_in_arenas_have_up_to_16_starts_four_looks_monsters_and_no_flaw() {
    assert!(
        built_in().map(|level| level.starts().len()).eq([4, 8, 12, 16, 8, 8, 8, 8, 8, 8, 8, 4])
    );
    assert_eq!(BTreeSet::from_iter(built_in().map(|level| level.look().to_string())).len(), 4);
    assert!(
        built_in()
            .all(|level| level.flaws().is_empty() && !World::new(&level).entities().is_empty())
    );
}

#[test]
fn each_built_in_arena_is_symmetric_and_its_starts_are_equally_good() {
    for level in built_in() {
        assert_is_fair(&level);
    }
}

pub(crate) fn assert_is_fair(level: &Level) {
    let (right, bottom) = (level.width() - 1, level.height() - 1);
    for (x, y) in (0..=right).flat_map(|x| (0..=bottom).map(move |y| (x, y))) {
        let at = |x, y| {
            (level.behavior(Cell { x, y }).name(), level.starts().any(|it| it == Cell { x, y }))
        };
        let (name, is_start) = at(x, y);
        let mirrored = |[one, other]: [&'static str; 2]| {
            (
                if name == one {
                    other
                } else if name == other {
                    one
                } else {
                    name
                },
                is_start,
            )
        };
        let expected = [["conveyor-left", "conveyor-right"], ["conveyor-up", "conveyor-down"]];
        assert_eq!(
            [at(right - x, y), at(x, bottom - y)],
            expected.map(mirrored),
            "{}",
            level.name()
        );
    }
    let nearest = |start: Cell| {
        let others = level.starts().filter(|&other| other != start);
        others.map(|other| other.x.abs_diff(start.x) + other.y.abs_diff(start.y)).min()
    };
    let start_conditions =
        BTreeSet::from_iter(level.starts().map(|start| (open_area(level, start), nearest(start))));
    assert_eq!(start_conditions.len(), 1, "{}: {start_conditions:?}", level.name());
}

#[test]
fn any_even_number_of_players_begin_opposite_each_other() {
    for level in built_in() {
        for count in (2..=level.starts().len() as u16).step_by(2) {
            let mut world = World::new(&level);
            let joins = (1..=count)
                .map(|seat| WorldCommand::Join(SeatId::new(seat).unwrap(), String::new()));
            world.step(&level, &Vec::from_iter(joins));
            let cells = BTreeSet::from_iter(world.players().iter().map(|player| player.cell()));
            let opposite =
                |it: &Cell| Cell { x: level.width() - 1 - it.x, y: level.height() - 1 - it.y };
            assert_eq!((cells.len(), cells.iter().map(opposite).collect()), (count.into(), cells));
        }
    }
}

#[test]
fn a_start_needs_room_to_bomb_a_crate_and_survive() {
    let first = Cell { x: 0, y: 0 };
    assert_eq!(flaws(&["S...B...S"]), []);
    assert_eq!(flaws(&["SB...S"]), [Flaw::NoEscape(first)]);
    assert_eq!(flaws(&["S..B...S"]), [Flaw::NoEscape(first)]);
    assert_eq!(flaws(&["S.B...S", ".######"]), [Flaw::Cramped(first)]);
}

#[test]
fn every_start_must_reach_the_others_through_crates_and_there_must_be_two() {
    assert_eq!(flaws(&["S...#...S"]), [Flaw::CutOff(Cell { x: 8, y: 0 }, Cell { x: 0, y: 0 })]);
    assert_eq!(flaws(&["S...."]), [Flaw::LoneStart]);
}

#[test]
fn a_teleporter_joins_starts_and_is_a_way_out_of_a_flame() {
    assert_eq!(flaws(&["ST#TS"]), []);
    assert!(flaws(&["ST#.S"]).iter().any(|it| matches!(it, Flaw::CutOff(..))));
}

#[test]
fn a_lone_teleporter_and_an_unknown_starting_power_up_get_a_warning() {
    let file =
        json!({"version": 2, "kind": "arena", "startWith": "bomb, glov", "rows": ["STIT>TS"]});
    let reading = Reader::new("a.json").read(file.to_string().as_bytes()).unwrap();
    let warnings = Vec::from_iter(reading.warnings.iter().map(|it| it.message()));
    assert_eq!(warnings.len(), 2, "{warnings:?}");
    assert!(warnings.iter().any(|it| it.starts_with("the teleporter at (3, 0) has no partner")));
    assert!(warnings.iter().any(|it| it.contains(r#""glov""#) && it.contains(r#""glove""#)));
}

#[test]
fn what_belongs_to_the_other_kind_of_level_is_left_out_with_a_warning() {
    let reading = read("arena", &["S.wCG%?m.S"]).unwrap();
    let mut warnings = Vec::from_iter(reading.warnings.iter().map(|it| it.message()));
    warnings.sort();
    assert_eq!(
        warnings,
        [
            r#""checkpoint" has no place in an arena; it is left out"#,
            r#""goal" has no place in an arena; it is left out"#,
            r#""walker" has no place in an arena; it is left out"#,
            r#"in an arena, "lava" is only scenery"#,
            r#"in an arena, "prize" is a wall"#,
        ]
    );
    assert_eq!((World::new(&reading.level).entities().len(), reading.level.goal()), (1, None));
    let warnings = read("platform", &["S.m.G", "#####"]).unwrap().warnings;
    assert_eq!(
        warnings[0].message(),
        r#""slime" has no place in a platform level; it is left out"#
    );
}

#[test]
fn an_arena_past_64_cells_a_side_is_refused() {
    assert!(read("arena", &[&format!("{:.<63}S", "S")]).is_ok());
    let error = read("arena", &[&format!("{:.<64}S", "S")]).unwrap_err();
    assert!(
        error.ends_with("this arena is 65 by 1 cells, and the limit is 64 each way"),
        "{error}"
    );
}
