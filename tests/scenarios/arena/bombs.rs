//! Bombs, flames, crates, power-ups and monsters.

use std::collections::BTreeSet;

use stompede::harness::{EventKind, Game, Keys, Settings, State};
use stompede::shared::{Cell, Item, Phase, Square};

use crate::support::{
    ann_in_arena, ann_near_pickup, ann_with_item, arena, cells_of, duel, find, position, walk,
};

fn square(game: &Game, x: i32, y: i32) -> Square {
    game.world().square(game.level(), Cell { x, y })
}

#[test]
fn a_bomb_explodes_after_150_ticks_in_a_cross_that_walls_stop_and_that_lasts_for_30() {
    let (mut game, ann) = ann_in_arena(&["...#...", "...S...", ".......", ".......", "......."]);
    game.tap(ann, Keys::JUMP);
    game.run_until(1.0, |game| find(game, "bomb").is_some());
    game.place(ann, 0, 0);
    assert_eq!(game.run_until(3.0, |game| find(game, "flame").is_some()), 150);
    assert_eq!(cells_of(&game, "flame"), [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (4, 1), (5, 1)]);
    assert_eq!(game.run_until(1.0, |game| find(game, "flame").is_none()), 30);
    game.agree().unwrap();
}

#[test]
fn a_flame_breaks_only_the_first_crate_even_when_a_second_follows_it() {
    let (mut game, ann, bob) = duel(&["BB.S.S.", "......."]);
    game.place(ann, 32, 0);
    game.place(bob, 32, 0);
    walk(&mut game, ann, &[Keys::ACTION, Keys::DOWN, Keys::RIGHT]);
    walk(&mut game, bob, &[Keys::RIGHT, Keys::ACTION]);
    game.place(bob, 96, 16);
    game.place(ann, 96, 16);
    assert_eq!(cells_of(&game, "bomb"), [(2, 0), (3, 0)]);
    game.run_seconds(3.0);
    assert_eq!([square(&game, 0, 0), square(&game, 1, 0)], [Square::Crate, Square::Open]);
}

#[test]
fn a_flame_sets_off_the_bomb_that_it_reaches_five_ticks_later() {
    let (mut game, ann, bob) = duel(&["S.S....", "......."]);
    walk(&mut game, ann, &[Keys::ACTION, Keys::NONE]);
    walk(&mut game, bob, &[Keys::ACTION]);
    for client in [ann, bob] {
        game.place(client, 96, 16);
    }
    game.run_until(3.0, |game| cells_of(game, "bomb").len() == 1);
    assert!(!cells_of(&game, "flame").contains(&(3, 0)));
    assert_eq!(game.run_until(1.0, |game| cells_of(game, "flame").contains(&(4, 0))), 5);
}

#[test]
fn a_player_can_walk_off_a_bomb_but_not_onto_one() {
    let (mut game, ann, bob) = duel(&["S...S"]);
    game.place(bob, 0, 0);
    walk(&mut game, ann, &[Keys::ACTION, Keys::RIGHT, Keys::LEFT]);
    walk(&mut game, bob, &[Keys::ACTION, Keys::RIGHT]);
    assert_eq!([position(&game, ann), position(&game, bob)], [(16.0, 0.0); 2]);
    walk(&mut game, ann, &[Keys::ACTION]);
    assert_eq!(cells_of(&game, "bomb"), [(0, 0)], "one to a cell, and one to a player");
}

#[test]
fn a_flame_kills_by_the_cell_that_most_of_a_player_is_in_whichever_way_they_go() {
    for (rows, key) in [("S.....", Keys::RIGHT), (".....S", Keys::LEFT)] {
        let survives = |ticks_before: u32| {
            let (mut game, ann) = ann_in_arena(&[rows]);
            walk(&mut game, ann, &[Keys::ACTION, key, key]);
            game.run_until(3.0, |game| find(game, "bomb").unwrap().fuse() == Some(ticks_before));
            game.tap(ann, key);
            game.run_ticks(ticks_before);
            (game.player(ann).state() != State::Dead, position(&game, ann).0 % 16.0)
        };
        let latest = (5..16).map(survives).find(|&(lives, _)| lives);
        assert_eq!(latest, Some((true, 8.0)), "{key:?}");
    }
}

#[test]
fn no_client_can_tell_what_a_crate_holds_until_it_has_burnt() {
    let play = |seed| {
        let mut game = Game::with(Settings::new(arena(&["S.B", ".", ".", "."])), seed);
        let ann = game.join("Ann");
        game.run_until(1.0, |game| game.world().tick().0 == 30);
        walk(&mut game, ann, &[Keys::ACTION, Keys::DOWN, Keys::DOWN, Keys::DOWN]);
        game.run_until(3.0, |game| {
            game.world().flame_in(Cell { x: 2, y: 0 }).is_some_and(|it| it.spent > 0.95)
        });
        let predicted = game.scene(ann).world;
        assert!(predicted.is_broken(Cell { x: 2, y: 0 }) && predicted.entities().len() == 1);
        assert!(find(&game, "pickup").is_none());
        game.run_ticks(1);
        game.agree().unwrap();
        find(&game, "pickup").and_then(|pickup| pickup.pickup()).map(Item::name)
    };
    let mut found = BTreeSet::new();
    for seed in 0..400 {
        if found.insert(play(seed)) && found.len() == 11 {
            break;
        }
    }
    let all = "bomb kick range speed glove remote pierce shield curse line".split(' ');
    assert_eq!(found, all.map(Some).chain([None]).collect());
}

#[test]
fn power_ups_give_a_longer_flame_and_a_second_bomb() {
    const ROWS: [&str; 4] = ["S.B......", ".", ".", "."];
    let (mut game, ann) = ann_with_item(Item::Range, &ROWS);
    assert!(find(&game, "pickup").is_none());
    game.tap(ann, Keys::ACTION);
    game.run_until(3.0, |game| find(game, "flame").is_some());
    assert_eq!(cells_of(&game, "flame").last(), Some(&(5, 0)));

    let (mut game, ann) = ann_with_item(Item::Bomb, &ROWS);
    walk(&mut game, ann, &[Keys::ACTION, Keys::RIGHT].repeat(3));
    assert_eq!(cells_of(&game, "bomb"), [(2, 0), (3, 0)]);
}

#[test]
fn a_kicked_bomb_slides_until_something_is_in_its_way() {
    let (mut game, ann) = ann_with_item(Item::Kick, &["S.B.....B", ".", ".", "."]);
    walk(&mut game, ann, &[Keys::ACTION, Keys::LEFT, Keys::RIGHT, Keys::NONE, Keys::NONE]);
    assert_eq!((position(&game, ann), cells_of(&game, "bomb")), ((16.0, 0.0), vec![(7, 0)]));
    assert_eq!(find(&game, "bomb").unwrap().position().x.pixels(), 112.0);
}

#[test]
fn a_flame_burns_a_power_up_that_lies_in_its_way() {
    let (mut game, ann) = ann_near_pickup(Item::Bomb, &["S.B", ".", ".", "."]);
    game.place(ann, 0, 0);
    walk(&mut game, ann, &[Keys::ACTION, Keys::DOWN, Keys::DOWN, Keys::DOWN]);
    assert_eq!(cells_of(&game, "pickup"), [(2, 0)]);
    game.run_until(2.0, |game| find(game, "flame").is_some());
    assert_eq!(cells_of(&game, "pickup"), []);
}

#[test]
fn monsters_roam_every_open_cell_and_kill_by_touch() {
    let (mut game, ann) = ann_in_arena(&["S#m....", "##.#.#.", "##....M"]);
    let mut visited = [BTreeSet::new(), BTreeSet::new()];
    game.run_until(180.0, |game| {
        visited[0].extend(cells_of(game, "slime"));
        visited[1].extend(cells_of(game, "beetle"));
        visited.iter().all(|cells| cells.len() == 13)
    });
    game.place(ann, 64, 0);
    game.run_until(60.0, |game| game.player(ann).state() == State::Dead);
    game.run_seconds(1.1);
    assert!(matches!(
        game.event_kinds(ann, ann)[..],
        [EventKind::KilledBy(_), EventKind::Respawned]
    ));
    assert!(game.player(ann).is_shielded() && position(&game, ann) == (0.0, 0.0));
}

#[test]
fn a_lone_player_who_clears_the_monsters_has_finished_the_arena() {
    let (mut game, ann) = ann_in_arena(&["SBm", ".##", ".##", ".##"]);
    walk(&mut game, ann, &[Keys::ACTION, Keys::DOWN, Keys::DOWN, Keys::DOWN]);
    game.run_until(3.0, |game| square(game, 1, 0) == Square::Open);
    game.place(ann, 0, 0);
    walk(&mut game, ann, &[Keys::ACTION]);
    game.place(ann, 0, 48);
    game.run_until(3.0, |game| game.world().phase() == Phase::Results);
    assert_eq!((game.seat(ann).score(), game.seat(ann).time()), (50, Some(game.world().clock())));
}
