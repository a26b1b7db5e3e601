//! The boss.

use stompede::harness::{EventKind, Game, Keys, State};

use crate::support::{ann_in, find, level};

const HALL: [&str; 8] = [
    "..........#....",
    "..........#....",
    "..........#....",
    "..........#....",
    "..........#....",
    "..........#....",
    "S.......K.#...G",
    "###############",
];

#[test]
fn the_boss_takes_more_hits_the_more_players_there_are() {
    let mut game = Game::new(level(&HALL));
    let hit_points = [1, 1, 1, 5, 24].map(|more| {
        for _ in 0..more {
            game.join("Ann");
        }
        find(&game, "boss").unwrap().wounds().unwrap().1
    });
    assert_eq!(hit_points, [3, 4, 5, 10, 13]);
}

#[test]
fn the_boss_spits_leaps_and_kills_a_player_who_stands_still() {
    let (mut game, ann) = ann_in(&HALL);
    game.run_until(3.0, |game| find(game, "ember").is_some());
    game.run_until(3.0, |game| find(game, "boss").unwrap().state() == State::Jump);
    assert!(game.event_kinds(ann, ann).iter().any(|kind| matches!(kind, EventKind::KilledBy(_))));
}

#[test]
fn the_boss_keeps_the_goal_shut_until_the_third_stomp() {
    let (mut game, ann) = ann_in(&HALL);
    let boss = find(&game, "boss").unwrap().id();
    for _ in 0..3 {
        game.place(ann, 200, 96);
        game.hold(ann, Keys::RIGHT);
        game.run_seconds(1.3);
        game.hold(ann, Keys::NONE);
        game.run_until(2.0, |game| find(game, "boss").unwrap().is_grounded());
        assert_eq!(game.player(ann).state(), State::Idle);
        let at = find(&game, "boss").unwrap().position();
        game.place(ann, at.x.pixels() as i32 + 7, at.y.pixels() as i32 - 17);
        game.run_ticks(8);
    }
    game.place(ann, 225, 96);
    game.run_ticks(5);
    use EventKind::*;
    assert_eq!(game.event_kinds(ann, ann), [Wounded(boss), Wounded(boss), Stomped(boss), Finished]);
}
