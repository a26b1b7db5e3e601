//! An arena's rounds and matches: who plays, who wins, the closing walls, and dead players.

use std::collections::BTreeSet;

use stompede::content;
use stompede::harness::{ClientId, EventKind, Game, Keys, Mode, Settings, State};
use stompede::shared::level::LevelKind;
use stompede::shared::{Cell, Phase, Seat, Square};

use crate::support::{ann_in_arena, arena, cells_of, duel, find, position, walk};

const YARD: [&str; 7] =
    ["#######", "#S...S#", "#.....#", "#.....#", "#.....#", "#S...S#", "#######"];

fn run_to_phase(game: &mut Game, phase: Phase) {
    game.run_until(15.0, |game| game.world().phase() == phase);
}

fn is_playing(game: &Game, client: ClientId) -> bool {
    game.world().entity(game.seat(client).id().entity()).is_some()
}

/// Makes these players blow themselves up on the same tick.
fn lose(game: &mut Game, losers: &[ClientId]) {
    run_to_phase(game, Phase::Playing);
    for &loser in losers {
        game.tap(loser, Keys::ACTION);
    }
    game.run_until(3.0, |game| losers.iter().all(|&it| game.player(it).state() == State::Dead));
}

#[test]
fn the_last_one_standing_wins_the_round_and_the_first_to_three_the_match() {
    let (mut game, ann, bob) = duel(&YARD);
    assert_eq!(game.world().mode(), Mode::Bomber);
    for (loser, winner) in [(bob, ann), (ann, bob), (bob, ann), (bob, ann)] {
        assert!(game.world().champion().is_none());
        lose(&mut game, &[loser]);
        assert_eq!(
            (game.world().phase(), game.world().winner()),
            (Phase::Results, Some(game.seat(winner)))
        );
    }
    assert_eq!(game.world().champion().map(Seat::name), Some("Ann"));
    assert_eq!(
        ([ann, bob].map(|it| game.seat(it).wins()), game.world().round_number()),
        ([3, 1], 4)
    );
    run_to_phase(&mut game, Phase::Countdown);
    assert_eq!([ann, bob].map(|it| (game.seat(it).wins(), game.seat(it).score())), [(0, 0); 2]);
    game.agree().unwrap();
}

#[test]
fn a_match_is_over_even_if_its_winner_leaves_at_once() {
    let mut game = Game::new(arena(&YARD));
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| game.join(name));
    for losers in [[ann, cy], [bob, cy], [bob, cy], [bob, cy]] {
        lose(&mut game, &losers);
    }
    game.leave(ann);
    run_to_phase(&mut game, Phase::Countdown);
    assert_eq!((game.seat(bob).wins(), game.world().round_number()), (0, 1));
}

#[test]
fn dying_on_the_same_tick_is_a_draw_and_dying_a_tick_later_is_a_win() {
    let (mut game, ann, bob) = duel(&["S...S"]);
    game.place(bob, 32, 0);
    game.tap(ann, Keys::ACTION);
    run_to_phase(&mut game, Phase::Results);
    assert_eq!((game.world().winner(), game.seat(ann).wins(), game.seat(bob).wins()), (None, 0, 0));

    let (mut game, ann, bob) = duel(&["S...S"]);
    game.tap(ann, Keys::ACTION);
    run_to_phase(&mut game, Phase::Results);
    game.place(bob, 32, 0);
    game.run_seconds(1.0);
    assert_eq!((game.seat(bob).wins(), game.player(bob).state()), (1, State::Idle));
}

#[test]
fn after_two_minutes_and_a_warning_the_walls_close_in_a_spiral_until_the_round_is_decided() {
    let (mut game, ann, bob) = duel(&YARD);
    game.place(ann, 48, 48);
    game.place(bob, 32, 48);
    let (corner, warned) =
        (Cell { x: 1, y: 1 }, |game: &Game| game.world().doomed_cells(game.level(), 60).to_vec());
    game.run_until(120.0, |game| !warned(game).is_empty());
    assert_eq!((warned(&game), game.world().ticks_until_walls()), (vec![corner], Some(60)));
    game.run_until(2.0, |game| game.world().square(game.level(), corner) == Square::Closed);
    assert_eq!(game.world().clock(), 7_200);
    let rest = game.world().doomed_cells(game.level(), u32::MAX);
    assert_eq!(
        (rest.len(), rest[0], rest[4], rest[23]),
        (24, Cell { x: 2, y: 1 }, Cell { x: 5, y: 2 }, Cell { x: 3, y: 3 })
    );
    game.run_until(40.0, |game| game.world().phase() == Phase::Results);
    game.run_ticks(5);
    assert_eq!((game.seat(ann).wins(), game.event_kinds(bob, bob)), (1, vec![EventKind::Crushed]));
    game.agree().unwrap();
}

#[test]
fn a_dead_player_is_told_their_killer_and_tosses_bombs_from_the_edge() {
    let mut game = Game::new(arena(&YARD));
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| game.join(name));
    run_to_phase(&mut game, Phase::Playing);
    game.place(ann, 48, 16);
    game.place(bob, 32, 16);
    walk(&mut game, ann, &[Keys::ACTION, Keys::DOWN, Keys::RIGHT]);
    game.run_until(4.0, |game| game.player(bob).is_haunting());
    let [ann_id, bob_id] = [ann, bob].map(|client| game.player(client).id());
    assert_eq!(
        (game.event_kinds(bob, bob), game.player(bob).killer()),
        (vec![EventKind::BlastedBy(ann_id)], Some(ann_id))
    );
    assert_eq!(game.seat(bob).score(), 0, "nobody leads for having died first");
    assert!(game.event_kinds(cy, ann).contains(&EventKind::Defeated(bob_id)));

    walk(&mut game, bob, &[Keys::DOWN, Keys::RIGHT, Keys::ACTION, Keys::RIGHT, Keys::ACTION]);
    assert_eq!((position(&game, bob), game.player(bob).state()), ((64.0, 0.0), State::Dead));
    assert_eq!(cells_of(&game, "bomb"), [(3, 3)], "one at a time");
    game.place(cy, 48, 64);
    run_to_phase(&mut game, Phase::Results);
    assert_eq!((game.player(cy).killer(), game.seat(ann).wins()), (Some(bob_id), 1));
    assert_eq!([ann, cy, bob].map(|client| game.seat(client).score()), [1_050, 700, 550]);
}

#[test]
fn a_player_who_joins_in_the_countdown_plays_and_a_later_one_waits_for_the_next_round() {
    let mut game = Game::new(arena(&YARD));
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| game.join(name));
    run_to_phase(&mut game, Phase::Playing);
    let dee = game.join("Dee");
    game.hold(dee, Keys::RIGHT | Keys::ACTION);
    game.run_seconds(1.0);
    assert!(is_playing(&game, cy) && !is_playing(&game, dee) && game.scene(dee).figures.len() == 3);
    lose(&mut game, &[ann, bob]);
    run_to_phase(&mut game, Phase::Countdown);
    assert!(is_playing(&game, dee) && game.seat(dee).score() == 300);
    game.agree().unwrap();
}

#[test]
fn players_beyond_the_starts_take_turns_and_no_person_waits_for_a_computer_player() {
    let mut game = Game::with(Settings::new(arena(&["S.....S"])).bots(1), 0);
    let clients = ["Ann", "Bob", "Cy", "Dee", "Eve"].map(|name| game.join(name));
    lose(&mut game, &clients[..1]);
    let (mut rounds, mut starts) = ([0; 5], BTreeSet::new());
    for _ in 0..10 {
        run_to_phase(&mut game, Phase::Countdown);
        let playing = Vec::from_iter((0..5).filter(|&index| is_playing(&game, clients[index])));
        for &index in &playing {
            rounds[index] += 1;
        }
        starts
            .extend(playing.iter().map(|&index| (index, position(&game, clients[index]).0 as i32)));
        lose(&mut game, &[clients[playing[0]]]);
    }
    assert_eq!(rounds, [4; 5]);
    assert!(starts.len() > 5, "nobody ever had another start");
}

#[test]
fn a_person_who_comes_during_the_countdown_takes_a_computer_players_start() {
    let mut game = Game::with(Settings::new(arena(&YARD)).bots(3), 0);
    let clients = ["Ann", "Bob", "Cy"].map(|name| game.join(name));
    assert!(clients.iter().all(|&client| is_playing(&game, client)));
    assert_eq!(cells_of(&game, "bomber"), [(1, 1), (1, 5), (5, 1), (5, 5)]);
    game.agree().unwrap();
}

#[test]
fn an_arena_with_too_few_starts_is_skipped_for_one_that_has_more() {
    let mut game = Game::with(Settings::new(arena(&["S.....S"])).then(arena(&YARD)), 0);
    let [ann, bob, _] = ["Ann", "Bob", "Cy"].map(|name| game.join(name));
    lose(&mut game, &[ann]);
    for _ in 0..2 {
        run_to_phase(&mut game, Phase::Countdown);
        assert_eq!(game.world().players().len(), 3);
        lose(&mut game, &[ann, bob]);
    }
}

#[test]
fn a_new_player_lives_two_seconds_with_a_bomb_on_their_start_and_a_monster_beside_it() {
    let mut game = Game::new(arena(&["S.###", "..#mS"]));
    let ann = game.join("Ann");
    game.place(ann, 64, 16);
    game.tap(ann, Keys::ACTION);
    game.run_until(3.0, |game| find(game, "bomb").is_some_and(|bomb| bomb.fuse() < Some(10)));
    let bob = game.join("Bob");
    run_to_phase(&mut game, Phase::Playing);
    assert_eq!((position(&game, bob), position(&game, ann)), ((64.0, 16.0), (0.0, 0.0)));
    assert!(find(&game, "bomb").or(find(&game, "flame")).is_none());
    let mut was_touched = false;
    for _ in 1..119 {
        game.run_ticks(1);
        was_touched |= cells_of(&game, "slime") == [(4, 1)];
        assert_eq!(game.player(bob).state(), State::Idle);
    }
    assert!(was_touched, "the shield was not needed");
}

#[test]
fn in_every_built_in_arena_a_newcomer_outlives_a_camper_and_can_walk_out() {
    for name in content::names_of(LevelKind::Arena) {
        let mut game = Game::new(content::level(name).unwrap().level);
        let ann = game.join("Ann");
        let first = game.level().start().cell();
        let (x, y) = (game.level().width() - 1 - first.x, game.level().height() - 1 - first.y);
        game.place(ann, 16 * x, 16 * y);
        game.steer(ann, |session| [Keys::ACTION, Keys::NONE][session.ticks_played() as usize % 2]);
        game.run_seconds(2.3);
        let bob = game.join("Bob");
        run_to_phase(&mut game, Phase::Playing);
        game.run_seconds(2.0);
        assert_eq!(
            (game.player(bob).cell(), game.player(bob).state()),
            (Cell { x, y }, State::Idle)
        );
        game.hold(bob, Keys::UP | Keys::LEFT);
        game.run_until(0.4, |game| game.player(bob).cell() != Cell { x, y });
    }
}

#[test]
fn a_rival_who_leaves_loses_the_round_and_the_one_who_stays_goes_back_to_practice() {
    let (mut game, ann, bob) = duel(&YARD);
    game.leave(bob);
    run_to_phase(&mut game, Phase::Results);
    assert_eq!(game.seat(ann).wins(), 1);
    run_to_phase(&mut game, Phase::Waiting);
    assert_eq!(game.seat(ann).wins(), 0);
}

#[test]
fn a_lone_player_stays_where_they_are_when_their_arena_is_saved() {
    let (mut game, ann) = ann_in_arena(&["S...S"]);
    walk(&mut game, ann, &[Keys::RIGHT]);
    for (rows, x) in [("S.B.S", 16.0), ("SB..S", 0.0)] {
        game.revise_levels(&Settings::new(arena(&[rows])));
        game.run_ticks(10);
        assert_eq!(position(&game, ann), (x, 0.0));
    }
    game.agree().unwrap();
}
