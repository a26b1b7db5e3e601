//! Reading channels and doors, and placing things beside slopes, ladders, doors and covers.

use stompede::shared::level::Behavior;
use stompede::shared::{Cell, Input, Keys, Level, SeatId, World, WorldCommand};

use crate::versions::creatures;
use crate::{read, warnings};

fn with_devices(devices: &[(&str, i32, &str)]) -> String {
    let entity = |(name, x, channel): &(&str, i32, &str)| {
        format!("{{name: '{name}', pos: [{}, 16], props: {{channel: {channel}}}}}", x * 16)
    };
    let entities = Vec::from_iter(devices.iter().map(entity)).join(",");
    format!("{{rows: ['', 'S.....#.G', '#########'], entities: [{entities}]}}")
}

fn level(rows: &[&str]) -> Level {
    Level::from_rows(rows).unwrap()
}

#[test]
fn a_channel_with_one_end_gets_a_warning_that_suggests_the_other() {
    let list = warnings(&with_devices(&[
        ("plate", 1, "'gate'"),
        ("door", 3, "'gaet'"),
        ("switch", 4, "9"),
    ]));
    assert_eq!(
        list,
        [
            r#"test.json: the channel "9" has a plate or a switch, and no door (at entities[2].props.channel)"#,
            r#"test.json: the channel "gaet" has a door, and no plate or switch to open it; did you mean "gate"? (at entities[1].props.channel)"#,
            r#"test.json: the channel "gate" has a plate or a switch, and no door; did you mean "gaet"? (at entities[0].props.channel)"#,
        ]
    );
    assert!(warnings(&with_devices(&[("plate", 1, "2"), ("door", 3, "'2'")])).is_empty());
}

#[test]
fn a_door_replaces_a_wall_and_is_left_out_if_it_has_no_room() {
    let reading = read(&with_devices(&[
        ("plate", 1, "1"),
        ("door", 6, "1"),
        ("door", 6, "1"),
        ("door", 40, "1"),
    ]));
    let messages = Vec::from_iter(reading.warnings.iter().map(|it| it.message()));
    assert!(messages[0].starts_with("the door at cell (6, 1) is in a wall"), "{messages:?}");
    assert!(
        messages[1].contains("overlaps another door") && messages[2].contains("outside the level")
    );
    assert_eq!(creatures(&reading.level), ["plate", "door"]);
    assert_eq!(reading.level.tile_at(0, Cell { x: 6, y: 1 }), None);
}

/// Returns the furthest column that a player gets to by holding this key, after entering at `column`.
fn walks_to(rows: &[&str], column: i32, key: Keys) -> i32 {
    let entities = format!(
        "[{{name: 'pipe', pos: [0, 16], props: {{to: 'in'}}}}, {{name: 'pipe', id: 'in', pos: [{}, 16]}}]",
        column * 16
    );
    let level = read(&format!("{{rows: {rows:?}, entities: {entities}}}")).level;
    let (seat, mut world, mut input) =
        (SeatId::new(1).unwrap(), World::new(&level), Input::default());
    world.step(&level, &[WorldCommand::Join(seat, "Ann".into())]);
    for tick in 0..500 {
        input.hold(match tick {
            0..4 => Keys::RIGHT,
            4..120 => Keys::DOWN,
            _ => key,
        });
        world.step(&level, &[WorldCommand::Input(seat, input.take())]);
        if tick == 119 {
            assert_eq!(world.players()[0].position().cell().x, column, "the pipe was entered");
        }
    }
    world.players()[0].bounds().middle().cell().x
}

#[test]
fn the_doors_of_rooms_with_no_checkpoint_can_be_pushed_only_back_towards_the_start() {
    let rows = ["..............", "S..EE..E...E.G", "##############"];
    assert_eq!(walks_to(&rows, 8, Keys::LEFT), 0);
    assert_eq!(walks_to(&rows, 8, Keys::RIGHT), 10);
    assert_eq!(walks_to(&rows, 5, Keys::RIGHT), 6);
}

#[test]
fn the_guessed_goal_is_beyond_a_door() {
    assert_eq!(level(&["", "S_.E...", "#######"]).goal().unwrap().middle().cell().x, 6);
}

#[test]
fn a_checkpoint_stands_on_a_slope_and_on_the_top_of_a_ladder() {
    let level = level(&["S.C.C.G", "##/.H.#", "....H..", "....#.."]);
    let feet = level.checkpoints()[1..].iter().map(|it| it.area.bottom.pixels());
    assert_eq!(Vec::from_iter(feet), [24.0, 16.0]);
}

#[test]
fn what_is_placed_in_a_slopes_cell_rests_on_the_slope() {
    for name in ["walker", "spring", "gem", "plate"] {
        let text = format!(
            "{{version: 2, rows: ['', 'S.u#.G', '######'], entities: [{{name: '{name}', pos: [32, 16]}}]}}"
        );
        let body = World::new(&read(&text).level).entities()[0].bounds();
        let rise = (body.right.pixels() - 32.0) / 2.0;
        assert_eq!((body.left.pixels(), body.bottom.pixels()), (32.0, 32.0 - rise), "{name}");
    }
}

#[test]
fn a_cover_on_its_own_layer_never_erases_what_it_hides() {
    // With no version, the last layer would win.
    for version in ["", "version: 1,"] {
        let level = read(&format!(
            "{{{version} layers: [{{rows: ['So^H=/#.G', '#########']}}, {{rows: ['.&&&&&&&']}}], \
             entities: [{{name: 'coin', pos: [112, 0]}}]}}"
        ))
        .level;
        let row = || (1..8).map(|x| Cell { x, y: 0 });
        let names = Vec::from_iter(row().map(|cell| level.behavior(cell).name()));
        assert_eq!(names, ["coin", "spikes", "ladder", "platform", "slope-up", "ground", "coin"]);
        assert!(row().all(|cell| level.tile_at(1, cell).is_some()));
        assert!(row().take(6).all(|cell| level.tile_at(0, cell).is_some()));
    }
}

#[test]
fn an_arenas_floors_stay_in_an_arena_and_lie_under_its_crates() {
    let side = read("{rows: ['S.T.A.G', '#######']}");
    assert_eq!(side.level.canonical_bytes(), level(&["S.....G", "#######"]).canonical_bytes());
    assert_eq!(side.warnings[1].message(), r#"outside an arena, "teleporter" is only scenery"#);

    let arena = read("{version: 2, kind: 'arena', layers: [{rows: ['STIIT']}, {rows: ['...B']}]}");
    let row = [2, 3, 4].map(|x| arena.level.behavior(Cell { x, y: 0 }));
    assert_eq!(
        (row, arena.warnings),
        ([Behavior::Ice, Behavior::Brick, Behavior::Teleporter], vec![])
    );
}
