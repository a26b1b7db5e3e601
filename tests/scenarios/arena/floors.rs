//! Ice, conveyors and teleporters.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stompede::harness::{EventKind, Game, Keys, Lag, Player, State, World};
use stompede::shared::protocol::{Decoder, Encoder, Welcome};
use stompede::shared::{Cell, HiddenLoot, Input, SeatId, Square, WorldCommand};

use crate::support::{ann_in_arena, arena, arena_with, cells_of, find, position, walk};

/// The ticks that Ann takes from her first movement to this `x`, with a key held.
fn ticks_to(x: f64, key: Keys, rows: &[&str]) -> u32 {
    let (mut game, ann) = ann_in_arena(rows);
    game.hold(ann, key);
    game.run_until(1.0, |game| game.player(ann).state() == State::Walk);
    1 + game.run_until(5.0, |game| position(game, ann).0 == x)
}

#[test]
fn a_player_slides_over_ice_to_the_first_plain_floor_or_obstacle() {
    for (row, end) in [("SIII..", 64.0), ("SIII#.", 48.0)] {
        let (mut game, ann) = ann_in_arena(&[row]);
        walk(&mut game, ann, &[Keys::RIGHT]);
        assert_eq!(game.player(ann).state(), State::Slide);
        game.run_seconds(2.0);
        assert_eq!((position(&game, ann).0, game.player(ann).state()), (end, State::Idle));
    }
}

#[test]
fn a_sliding_player_can_steer_and_is_not_stopped_by_pushing_at_a_wall() {
    let (mut game, ann) = ann_in_arena(&["SIIII.", "###.##"]);
    walk(&mut game, ann, &[Keys::RIGHT]);
    game.hold(ann, Keys::DOWN);
    game.run_seconds(2.0);
    assert_eq!(position(&game, ann), (48.0, 16.0));
}

#[test]
fn any_player_can_kick_a_bomb_that_lies_on_ice_and_no_other() {
    for (row, end) in [("SI#", 1), ("S.#", 1), ("SIIII.", 5), ("S.III.", 1)] {
        let (mut game, ann) = ann_in_arena(&[row]);
        game.place(ann, 16, 0);
        walk(&mut game, ann, &[Keys::JUMP, Keys::LEFT, Keys::RIGHT, Keys::NONE, Keys::NONE]);
        assert_eq!(cells_of(&game, "bomb"), [(end, 0)], "{row}");
    }
}

#[test]
fn conveyors_carry_a_player_in_all_four_directions_and_stop_at_a_crate() {
    let (mut game, ann) = ann_in_arena(&["S>>V", "#B#V", "#A<<"]);
    walk(&mut game, ann, &[Keys::RIGHT]);
    game.run_seconds(3.0);
    assert_eq!((position(&game, ann), game.player(ann).state()), ((16.0, 32.0), State::Idle));
}

#[test]
fn a_step_along_a_conveyor_is_quicker_and_a_step_against_it_slower() {
    let times = ["S....", "S>>>.", "S<<<."].map(|row| ticks_to(64.0, Keys::RIGHT, &[row]));
    assert_eq!(times, [4 * 16, 16 + 3 * 11, 16 + 3 * 32]);
}

#[test]
fn a_conveyor_carries_a_bomb_into_a_teleporter() {
    let (mut game, ann) = ann_in_arena(&["S>>T#T", "..####"]);
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| game.player(ann).cell().x == 1);
    game.hold(ann, Keys::NONE);
    walk(&mut game, ann, &[Keys::JUMP | Keys::DOWN]);
    game.run_seconds(1.5);
    assert_eq!((cells_of(&game, "bomb"), position(&game, ann)), (vec![(5, 0)], (16.0, 16.0)));
}

#[test]
fn the_first_teleporter_leads_to_the_last_and_a_player_does_not_bounce_back() {
    let (mut game, ann) = ann_in_arena(&["ST#T.", "#####", ".T#T."]);
    walk(&mut game, ann, &[Keys::RIGHT, Keys::NONE, Keys::NONE]);
    assert_eq!(position(&game, ann), (48.0, 32.0));
    assert_eq!(game.event_kinds(ann, ann), [EventKind::Teleported(Cell { x: 1, y: 0 })]);
    walk(&mut game, ann, &[Keys::RIGHT, Keys::LEFT]);
    assert_eq!(position(&game, ann), (16.0, 0.0));
}

#[test]
fn a_bomb_on_a_teleporter_shuts_its_other_end() {
    let (mut game, ann) = ann_in_arena(&["ST#T."]);
    walk(&mut game, ann, &[Keys::RIGHT, Keys::JUMP]);
    game.place(ann, 0, 0);
    walk(&mut game, ann, &[Keys::RIGHT]);
    assert_eq!((cells_of(&game, "bomb"), position(&game, ann)), (vec![(3, 0)], (16.0, 0.0)));
}

#[test]
fn monsters_ignore_the_floors() {
    let (mut game, _) = ann_in_arena(&["S#mT#T"]);
    for _ in 0..200 {
        game.run_ticks(1);
        assert!(find(&game, "slime").unwrap().cell().x < 4);
    }
}

#[test]
fn at_250_ms_an_undisturbed_player_is_never_corrected_on_any_floor() {
    let rows = ["SIIIT.", "I>>VII", "IATVI.", "IA<<IT", "T.III."];
    let mut game = Game::new(arena_with("glove kick", &rows));
    let ann = game.join(Player::named("Ann").lag(Lag::millis(250)));
    game.run_seconds(1.0);
    let keys = [Keys::LEFT, Keys::RIGHT, Keys::UP, Keys::DOWN, Keys::NONE, Keys::ACTION];
    let (mut rng, mut carried_on) =
        (fastrand::Rng::with_seed(1), std::collections::BTreeSet::new());
    for _ in 0..300 {
        game.hold(ann, keys[rng.usize(..keys.len())]);
        game.run_ticks(rng.u32(2..25));
        let player = game.player(ann);
        if player.state() == State::Slide {
            carried_on.insert(game.level().behavior(player.cell()).name());
        }
    }
    let teleports =
        game.events(ann).iter().filter(|it| matches!(it.deed, EventKind::Teleported(_)));
    let floors = ["ice", "conveyor-left", "conveyor-right", "conveyor-up", "conveyor-down"];
    assert!(
        teleports.count() > 3 && floors.iter().all(|it| carried_on.contains(it)),
        "{carried_on:?}"
    );
    assert_eq!(game.session(ann).stats().corrections, 0);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::with_cases(60) })]

    #[test]
    fn nobody_ends_inside_a_wall_or_a_crate_and_all_of_it_reaches_a_client(
        rows in vec("[S.][.IT<>AV#B]{3}[S.][.IT<>AVBBm]{3}", 3..7), is_equipped: bool, seed: u64,
    ) {
        let level = if is_equipped { arena_with("glove kick line remote pierce shield speed", &rows) } else { arena(&rows) };
        let (mut world, mut rng) = (World::new(&level), fastrand::Rng::with_seed(seed));
        let (mut encoder, mut decoder) = (Encoder::default(), Decoder::default());
        let mut players = [1, 2, 3].map(|number| (SeatId::new(number).unwrap(), Input::default()));
        world.step(&level, &players.map(|(seat, _)| WorldCommand::Join(seat, String::new())));
        encoder.advance(&world, &[]);
        decoder.read(&Welcome::new(vec![]).encode())?;
        decoder.read(&encoder.full().frame(world.tick()))?;
        let keys = [Keys::LEFT, Keys::RIGHT, Keys::UP, Keys::DOWN, Keys::NONE, Keys::JUMP, Keys::ACTION];
        for _ in 0..900 {
            let mut commands = vec![WorldCommand::Reveal(HiddenLoot::with_every_pickup(seed))];
            for (seat, input) in &mut players {
                if rng.u8(..8) == 0 {
                    input.hold(keys[rng.usize(..keys.len())]);
                }
                commands.push(WorldCommand::Input(*seat, input.take()));
            }
            let events = world.step(&level, &commands);
            for entity in world.entities().iter().filter(|it| it.flame().is_none() && it.state() != State::Dead) {
                prop_assert!(entity.bounds().cells().all(|cell| world.square(&level, cell) == Square::Open), "{entity:?}");
            }
            decoder.read(&encoder.advance(&world, &events).frame(world.tick()))?;
            prop_assert_eq!(decoder.world(), Some(&world));
        }
    }
}
