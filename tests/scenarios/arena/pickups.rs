//! The glove, the remote, piercing, the shield, the line and the curse.

use std::collections::BTreeMap;

use stompede::harness::{ClientId, EventKind, Game, Keys, Lag, Player, Settings, State};
use stompede::shared::{Cell, Curse, Entity, Item, Phase, Square};

use crate::support::{ann_near_pickup, arena, arena_with, cells_of, find, position, record, walk};

/// Ann, alone with these power-ups, once her spawn protection has run out.
fn ann_with(items: &str, rows: &[&str]) -> (Game, ClientId) {
    let mut game = Game::new(arena_with(items, rows));
    let ann = game.join("Ann");
    game.run_ticks(120);
    (game, ann)
}

fn bomb(game: &Game) -> &Entity {
    find(game, "bomb").unwrap()
}

#[test]
fn a_thrown_bomb_flies_three_cells_or_on_to_a_free_one_or_falls_short_at_the_edge() {
    for (row, end) in [("S#....", 3), ("S#.#B.", 5), ("S#.#", 2), ("S##", 0)] {
        let (mut game, ann) = ann_with("glove", &[row]);
        walk(&mut game, ann, &[Keys::RIGHT, Keys::ACTION, Keys::ACTION]);
        assert_eq!((bomb(&game).cell().x, bomb(&game).flight().is_some()), (end, end > 0), "{row}");
        game.run_ticks(20);
        assert_eq!((bomb(&game).cell().x, bomb(&game).flight()), (end, None), "{row}");
    }
}

#[test]
fn a_bomb_in_flight_is_still_its_owners_only_one_and_its_fuse_waits() {
    let (mut game, ann) = ann_with("glove", &["S#....", ".#####"]);
    walk(&mut game, ann, &[Keys::RIGHT, Keys::JUMP]);
    game.run_until(3.0, |game| bomb(game).fuse() == Some(10));
    game.tap(ann, Keys::ACTION);
    game.run_until(1.0, |game| bomb(game).flight().is_some());
    game.tap(ann, Keys::JUMP);
    assert_eq!(game.run_until(1.0, |game| bomb(game).flight().is_none()), 24);
    assert_eq!((cells_of(&game, "bomb"), bomb(&game).fuse()), (vec![(3, 0)], Some(30)));
}

#[test]
fn a_thrown_bomb_bounces_off_one_that_was_laid_where_it_lands() {
    let (mut game, ann) = ann_with("glove bomb", &["S#......"]);
    walk(&mut game, ann, &[Keys::RIGHT, Keys::JUMP]);
    game.tap(ann, Keys::ACTION);
    game.run_until(1.0, |game| bomb(game).flight().is_some());
    game.place(ann, 48, 0);
    walk(&mut game, ann, &[Keys::JUMP, Keys::NONE, Keys::NONE]);
    assert_eq!(cells_of(&game, "bomb"), [(3, 0), (6, 0)]);
}

#[test]
fn the_action_key_sets_off_the_oldest_remote_bomb_but_not_one_underfoot() {
    let (mut game, ann) = ann_with("remote bomb", &["S.......", "........"]);
    walk(&mut game, ann, &[Keys::JUMP, Keys::ACTION]);
    assert!(bomb(&game).is_remote_bomb());
    walk(
        &mut game,
        ann,
        &[[Keys::RIGHT; 4].as_slice(), &[Keys::JUMP, Keys::DOWN, Keys::RIGHT]].concat(),
    );
    game.run_seconds(1.0);
    assert_eq!(cells_of(&game, "bomb"), [(0, 0), (4, 0)]);
    game.tap(ann, Keys::ACTION);
    game.run_until(1.0, |game| !bomb(game).is_remote_bomb());
    assert_eq!(game.run_until(1.0, |game| find(game, "flame").is_some()), 30);
    assert_eq!(cells_of(&game, "bomb"), [(4, 0)]);
    game.run_until(7.0, |game| find(game, "bomb").is_none());
}

#[test]
fn at_250_ms_a_victim_sees_a_throw_and_a_remote_blast_coming_and_is_not_corrected() {
    let mut game = Game::new(arena_with("glove remote", &["S#..S", ".####"]));
    let [ann, bob] = ["Ann", "Bob"].map(|it| game.join(Player::named(it).lag(Lag::millis(250))));
    game.run_until(7.0, |game| {
        game.world().phase() == Phase::Playing && game.world().clock() == 120
    });
    let (thrower, victim) = if position(&game, ann).0 == 0.0 { (ann, bob) } else { (bob, ann) };
    let seen = record(&mut game, victim, |session| {
        let world = session.scene()?.world;
        let bomb = world.entities().iter().find(|it| it.fuse().is_some())?;
        Some((bomb.flight().map(|it| it.1), bomb.is_remote_bomb(), bomb.fuse()?))
    });
    walk(
        &mut game,
        thrower,
        &[Keys::RIGHT, Keys::JUMP, Keys::ACTION, Keys::NONE, Keys::NONE, Keys::ACTION],
    );
    game.run_until(2.0, |game| game.player(victim).state() == State::Dead);
    game.run_seconds(0.5);
    let flight_seen = seen.borrow().iter().find_map(|it| it.0).unwrap();
    let warning = seen.borrow().iter().find(|it| !it.1).unwrap().2;
    assert!((1.0 - flight_seen) * 24.0 >= 2.0 && warning >= 2, "{flight_seen} {warning}");
    assert_eq!(game.session(victim).stats().corrections, 0);
}

#[test]
fn a_piercing_flame_burns_every_crate_in_its_range_and_stops_at_a_wall() {
    let (mut game, ann) = ann_with("pierce range", &["SBBBB", ".####", "#####", "B####"]);
    walk(&mut game, ann, &[Keys::JUMP]);
    game.run_seconds(3.0);
    let squares = [(1, 0), (3, 0), (4, 0), (0, 3)]
        .map(|(x, y)| game.world().square(game.level(), Cell { x, y }));
    assert_eq!(squares, [Square::Open, Square::Open, Square::Crate, Square::Crate]);
}

#[test]
fn a_shield_absorbs_one_blast_and_comes_back_with_the_next_life() {
    let (mut game, ann) = ann_with("shield", &["S"]);
    let has_shield = |game: &Game| game.player(ann).bomber_stats().unwrap().has_shield;
    game.tap(ann, Keys::JUMP);
    game.run_seconds(3.5);
    assert!(game.event_kinds(ann, ann).ends_with(&[EventKind::Blocked]) && !has_shield(&game));
    game.tap(ann, Keys::JUMP);
    game.run_until(3.0, |game| game.player(ann).state() == State::Dead);
    game.run_until(2.0, has_shield);
}

#[test]
fn a_second_press_lays_the_remaining_bombs_in_a_line_up_to_an_obstacle() {
    for (row, end) in [("S.......", 4), ("S..B....", 2)] {
        let (mut game, ann) = ann_with("line bomb bomb", &[row]);
        walk(&mut game, ann, &[Keys::RIGHT, Keys::JUMP]);
        assert_eq!(cells_of(&game, "bomb"), [(1, 0)]);
        walk(&mut game, ann, &[Keys::JUMP]);
        assert_eq!(cells_of(&game, "bomb"), Vec::from_iter((1..=end).map(|x| (x, 0))));
    }
}

#[test]
fn a_line_stops_before_a_flame() {
    let (mut game, ann) = ann_with("line bomb bomb bomb", &["S........"]);
    game.place(ann, 96, 0);
    walk(&mut game, ann, &[Keys::JUMP]);
    game.place(ann, 0, 0);
    walk(&mut game, ann, &[Keys::RIGHT, Keys::JUMP]);
    game.run_until(3.0, |game| find(game, "flame").is_some());
    game.tap(ann, Keys::JUMP);
    game.run_ticks(4);
    assert_eq!(cells_of(&game, "bomb"), [(1, 0), (2, 0), (3, 0)]);
}

#[test]
fn each_curse_handicaps_a_player_for_ten_seconds() {
    let mut outcomes = BTreeMap::new();
    for delay in 0..16 {
        let (mut game, ann) = ann_near_pickup(Item::Curse, &["S.B....", ".", ".", "."]);
        game.run_ticks(delay);
        game.place(ann, 32, 0);
        game.run_ticks(35);
        let (curse, _) = game.player(ann).curse().unwrap();
        walk(&mut game, ann, &[Keys::JUMP | Keys::RIGHT]);
        let (x, range) =
            (position(&game, ann).0, find(&game, "bomb").and_then(Entity::blast_range));
        outcomes.insert(curse.name(), (if x % 16.0 == 0.0 { Some(x) } else { None }, range));
        game.place(ann, 0, 48);
        assert!(
            (540..560).contains(&game.run_until(10.0, |game| game.player(ann).curse().is_none()))
        );
        if outcomes.len() == 4 {
            break;
        }
    }
    let expected = [
        (Curse::Slow, (None, Some(2))),
        (Curse::Weak, (Some(48.0), Some(1))),
        (Curse::Reversed, (Some(16.0), Some(2))),
        (Curse::Unarmed, (Some(48.0), None)),
    ];
    assert_eq!(outcomes, expected.map(|(curse, outcome)| (curse.name(), outcome)).into());
}

#[test]
fn a_curse_spreads_by_touch_and_acts_late_enough_that_its_victim_is_not_corrected() {
    let with_seed = |seed| {
        let mut game =
            Game::with(Settings::new(arena(&["S.B.S", ".####", ".####", ".####"])), seed);
        let [ann, bob] =
            ["Ann", "Bob"].map(|it| game.join(Player::named(it).lag(Lag::millis(250))));
        game.run_until(5.0, |game| game.world().phase() == Phase::Playing);
        let (first, second) = if position(&game, ann).0 == 0.0 { (ann, bob) } else { (bob, ann) };
        walk(&mut game, first, &[Keys::JUMP, Keys::DOWN, Keys::DOWN, Keys::DOWN]);
        game.run_seconds(2.4);
        (find(&game, "pickup")?.pickup() == Some(Item::Curse)).then_some((game, first, second))
    };
    let (mut game, carrier, victim) = (0..200).find_map(with_seed).unwrap();
    game.place(carrier, 32, 0);
    game.run_seconds(1.0);
    assert!(game.player(carrier).curse().is_some() && game.player(victim).curse().is_none());
    game.place(carrier, 64, 0);
    for key in [Keys::LEFT, Keys::RIGHT].repeat(4) {
        walk(&mut game, victim, &[key]);
    }
    assert_eq!(game.player(victim).curse(), game.player(carrier).curse());
    assert_eq!(game.event_kinds(victim, victim), [EventKind::CursedBy(game.player(carrier).id())]);
    assert_eq!(game.session(victim).stats().corrections, 0);
    game.run_until(10.0, |game| {
        [carrier, victim].iter().all(|&it| game.player(it).curse().is_none())
    });
}
