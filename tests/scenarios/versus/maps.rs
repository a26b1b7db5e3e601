//! The built-in versus maps.

use std::collections::BTreeSet;

use stompede::content;
use stompede::shared::level::LevelKind;
use stompede::shared::{Cell, Mode, SeatId, World, WorldCommand};

/// Swaps the names of tiles that are each other's mirror images.
fn mirrored(name: &str) -> &str {
    let pairs = [
        ["slope-up", "slope-down"],
        ["slope-up-1", "slope-down-2"],
        ["slope-up-2", "slope-down-1"],
        ["conveyor-left", "conveyor-right"],
    ];
    let both_ways = pairs.into_iter().flat_map(|[one, other]| [(one, other), (other, one)]);
    both_ways.into_iter().find(|it| it.0 == name).map_or(name, |it| it.1)
}

#[test]
fn there_is_a_mirror_symmetric_versus_map_with_eight_starts_in_each_look() {
    let mut looks = BTreeSet::new();
    for name in content::names_of(LevelKind::Versus) {
        let level = content::level(name).unwrap().level;
        let opposite = |cell: Cell| Cell { x: level.width() - 1 - cell.x, ..cell };
        for cell in (0..level.width()).flat_map(|x| (0..level.height()).map(move |y| Cell { x, y }))
        {
            let [here, there] = [cell, opposite(cell)].map(|it| level.behavior(it).name());
            assert_eq!(here, mirrored(there), "{name}, {cell:?}");
        }
        let starts = BTreeSet::from_iter(level.checkpoints().iter().map(|it| it.position.cell()));
        assert_eq!(starts.len(), 8, "{name}");
        assert!(starts.iter().all(|&it| starts.contains(&opposite(it))), "{name}");
        looks.insert(level.look().to_string());
    }
    assert_eq!(looks.len(), 7);
}

#[test]
fn rivals_begin_at_mirrored_starts() {
    let level = content::level("frost-hollow").unwrap().level;
    for mode in [Mode::Crown, Mode::Flags] {
        let seats = (1..=4).filter_map(SeatId::new);
        let mut world = World::in_mode(&level, mode);
        world.step(&level, &Vec::from_iter(seats.map(|it| WorldCommand::Join(it, "Ann".into()))));
        for pair in world.players().chunks(2) {
            let [one, other] = [0, 1].map(|index| pair[index].position().cell());
            assert_eq!(other, Cell { x: level.width() - 1 - one.x, ..one }, "{mode:?}");
        }
    }
}
