//! Lifts and springs.

use serde_json::json;
use stompede::harness::{EventKind, Game, Keys, Lag, Player, State};

use crate::support::{ann_in, find, level_with, position};

#[test]
fn a_lift_carries_a_standing_player_every_way_with_no_correction_at_250_ms() {
    for props in [json!({"right": 5}), json!({"down": -3}), json!({"right": 4, "down": 1})] {
        let rows = [
            "............",
            "............",
            "............",
            "S.L........G",
            "#..........#",
            "#..........#",
        ];
        let mut game =
            Game::new(level_with(json!({"L": {"entity": "lift", "props": props}}), &rows));
        let ann = game.join(Player::named("Ann").lag(Lag::millis(250)));
        let lift = |game: &Game| find(game, "lift").unwrap().position();
        game.place(ann, lift(&game).x.pixels() as i32 + 17, lift(&game).y.pixels() as i32 - 18);
        game.run_seconds(1.5);
        let on_lift = |game: &Game| {
            (
                position(game, ann).0 - lift(game).x.pixels(),
                lift(game).y.pixels() - position(game, ann).1,
            )
        };
        let (spot, corrections) = (on_lift(&game), game.session(ann).stats().corrections);
        assert_eq!(spot.1, 16.0, "{props}");
        for _ in 0..400 {
            game.run_ticks(1);
            assert_eq!((on_lift(&game), game.player(ann).state()), (spot, State::Idle), "{props}");
        }
        game.tap(ann, Keys::JUMP);
        game.run_until(0.5, |game| game.player(ann).state() == State::Jump);
        assert_eq!(game.session(ann).stats().corrections, corrections, "{props}");
    }
}

#[test]
fn a_wall_pushes_a_rider_off_a_lift() {
    let (mut game, ann) = ann_in(&["....#....", "SL......G", "#.......#", "#########"]);
    game.place(ann, 40, 0);
    game.run_until(2.0, |game| position(game, ann) == (50.0, 0.0));
    game.run_until(2.0, |game| position(game, ann) == (50.0, 32.0));
}

#[test]
fn a_spring_throws_a_player_seven_cells_high() {
    let (mut game, ann) = ann_in(&["S.j#G", "#####"]);
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| find(game, "spring").unwrap().state() == State::Sprung);
    game.hold(ann, Keys::NONE);
    game.run_until(1.0, |game| game.player(ann).state() == State::Fall);
    assert!((7.0..7.5).contains(&(-position(&game, ann).1 / 16.0)), "{:?}", position(&game, ann));
    assert_eq!(
        game.event_kinds(ann, ann),
        [EventKind::Sprang(find(&game, "spring").unwrap().id())]
    );
}
