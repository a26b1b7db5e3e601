//! Generated levels: their names, their pieces, what every one has, and that none ever changes.

mod frozen;
mod names;
mod pieces;

use std::collections::BTreeSet;

use stompede::content::{self, Report};
use stompede::shared::bots::RouteFinder;
use stompede::shared::editing::Document;
use stompede::shared::generator::Seed;
use stompede::shared::level::LevelKind;
use stompede::shared::{Cell, Level, Mode};

use crate::arenas::assert_is_fair;

fn seeds(kind: LevelKind, difficulty: u8, count: u64) -> impl Iterator<Item = Seed> {
    (0..count).map(move |number| Seed::new(number, difficulty, kind).unwrap())
}

fn count(document: &Document, name: &str) -> usize {
    document.objects().filter(|(_, object)| object.name == name).count()
}

fn cells(level: &Level) -> impl Iterator<Item = Cell> {
    (0..level.width()).flat_map(|x| (0..level.height()).map(move |y| Cell { x, y }))
}

#[test]
fn a_generated_level_of_each_difficulty_passes_the_check_and_takes_over_20_seconds() {
    for seed in Seed::DIFFICULTIES.flat_map(|it| seeds(LevelKind::Platform, it, 1)) {
        let search = |level: &Level| RouteFinder::new(level, Mode::Coop).finish();
        let report = Report::of(seed.to_string().as_ref(), search).unwrap();
        assert!(report.passes() && report.warnings.is_empty(), "{seed}: {:?}", report.warnings);
        assert!(report.route().unwrap().keys().len() > 20 * 60, "{seed}");
    }
}

#[test]
fn every_platform_level_has_three_gems_checkpoints_a_power_up_and_a_gatehouse() {
    let (mut looks, mut titles) = (BTreeSet::new(), BTreeSet::new());
    for seed in Seed::DIFFICULTIES.flat_map(|it| seeds(LevelKind::Platform, it, 8)) {
        let reading = seed.reading();
        let (document, level) = (Document::from_reading(&reading), &reading.level);
        assert_eq!((count(&document, "gem"), &*reading.warnings), (3, &[][..]), "{seed}");
        assert!((2..=4).contains(&count(&document, "checkpoint")), "{seed}");
        assert!(level.tiles().iter().any(|tile| tile.behavior.name() == "prize-power"), "{seed}");
        assert!(level.tiles().iter().any(|tile| tile.style == "castle-window"), "{seed}");
        looks.insert(level.look().to_string());
        titles.insert(level.title().to_string());
    }
    assert_eq!((looks.len(), titles.len()), (7, 40));
}

#[test]
fn platform_levels_differ_widely_in_length_and_in_height_and_none_is_short() {
    let levels = Vec::from_iter(seeds(LevelKind::Platform, 2, 40).map(|seed| seed.level()));
    let range = |size: fn(&Level) -> i32| {
        (levels.iter().map(size).min().unwrap(), levels.iter().map(size).max().unwrap())
    };
    let ((shortest, longest), (lowest, tallest)) = (range(Level::width), range(Level::height));
    assert!(shortest > 280 && 2 * longest > 3 * shortest, "{shortest} to {longest} columns");
    assert!(tallest > 2 * lowest, "{lowest} to {tallest} rows");
}

#[test]
fn a_higher_difficulty_has_more_ways_to_die() {
    let deadly_columns = |seed: Seed| {
        let level = seed.level();
        let is_deadly = |cell: &Cell| match level.behavior(*cell).name() {
            "spikes" | "lava" => true,
            _ => cell.y == 0 && (0..level.height()).all(|y| !level.is_solid(Cell { y, ..*cell })),
        };
        cells(&level).filter(is_deadly).count()
    };
    let totals =
        Seed::DIFFICULTIES.map(|it| seeds(LevelKind::Platform, it, 12).map(deadly_columns));
    let totals = Vec::from_iter(totals.map(Iterator::sum::<usize>));
    assert!(totals.is_sorted_by(|a, b| a < b) && totals[4] > 3 * totals[0], "{totals:?}");
}

#[test]
fn every_generated_arena_is_fair_and_has_no_flaw_and_few_are_alike() {
    let mut maps = BTreeSet::new();
    for seed in Seed::DIFFICULTIES.flat_map(|it| seeds(LevelKind::Arena, it, 60)) {
        let reading = seed.reading();
        assert_eq!((reading.level.flaws(), &*reading.warnings), (vec![], &[][..]), "{seed}");
        assert_is_fair(&reading.level);
        maps.insert(Vec::from_iter(reading.level.map_rows()));
    }
    assert!(maps.len() > 220, "only {} of 300 differ", maps.len());
}

#[test]
fn a_generated_level_that_a_player_keeps_from_a_game_plays_the_same() {
    for name in ["seed:1", "seed:2:5", "seed:3:4", "seed:4:1", "seed:1:4:arena"] {
        let level = content::level(name).unwrap().level;
        let kept = Document::from_level(&level).to_level().unwrap().level;
        assert!(kept.canonical_bytes() == level.canonical_bytes(), "{name}");
        assert_eq!((kept.title(), kept.look()), (level.title(), level.look()));
    }
}
