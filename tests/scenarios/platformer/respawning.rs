//! Where players appear, and going back to the checkpoint on purpose.

use serde_json::json;
use stompede::harness::{
    Chair, ClientId, EventKind, Game, Keys, Lag, Mode, Options, Phase, Player,
};
use stompede::harness::{Settings, State};
use stompede::shared::Cell;

use crate::support::{ann_in, duel, find, jump, level, level_with, position};

const WELL: [&str; 9] = [
    "S.C......G",
    "####.#####",
    "####.#####",
    "####.#####",
    "####.#####",
    "####.#####",
    "####.#####",
    "####.#####",
    "##########",
];

fn deaths(game: &Game, client: ClientId) -> usize {
    game.event_kinds(client, client).into_iter().filter(|kind| kind.is_death()).count()
}

fn cell(game: &Game, client: ClientId) -> (i32, i32) {
    let cell = game.player(client).cell();
    (cell.x, cell.y)
}

#[test]
fn a_player_who_spawns_at_a_checkpoint_over_a_hazard_lands_on_the_near_side() {
    for floor in ["#####%%%#######", "#####...#######", "#####^^^#######"] {
        let bottom = if floor.contains("...") { floor } else { "###############" };
        let mut game = Game::new(level(&["S.....C.......G", floor, bottom]));
        let ann = game.join(Player::named("Ann").lag(Lag::millis(100)));
        game.place(ann, 6 * 16, 0);
        game.run_seconds(15.0);
        let bob = game.join("Bob");
        game.run_seconds(5.0);
        assert_eq!([ann, bob].map(|it| deaths(&game, it)), [1, 0], "{floor}");
        assert_eq!([ann, bob].map(|it| cell(&game, it)), [(4, 0); 2], "{floor}");
        assert_eq!(game.player(ann).checkpoint(), 1);
        game.agree().unwrap();
    }
}

#[test]
fn a_start_over_a_pit_moves_to_safe_ground_in_each_round_and_never_to_the_goal() {
    let rows = ["......SG...", "##.....####"];
    let mut game = Game::with(Settings::new(level(&rows)).mode(Mode::Race), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.run_seconds(8.0);
    assert_eq!(game.world().phase(), Phase::Playing);
    assert_eq!([ann, bob].map(|it| (deaths(&game, it), cell(&game, it))), [(0, (1, 0)); 2]);
}

#[test]
fn a_checkpoint_whose_bricks_are_broken_is_no_longer_used() {
    let rows = [
        "...........",
        "...........",
        "......C...G",
        ".!...#B####",
        "...........",
        "...........",
        ".S.........",
        "######.####",
    ];
    let (mut game, ann) = ann_in(&rows);
    jump(&mut game, ann);
    // Move Ann to the power-up, then the checkpoint, then the edge of the pit under its bricks.
    for (x, y) in [(16, 2 * 16), (6 * 16 + 1, 2 * 16), (6 * 16 + 4, 6 * 16)] {
        game.place(ann, x, y);
        game.run_seconds(0.2);
    }
    game.hold(ann, Keys::JUMP);
    game.run_until(2.0, |game| game.world().is_broken(Cell { x: 6, y: 3 }));
    game.hold(ann, Keys::NONE);
    game.session_mut(ann).respawn(Chair::default());
    game.run_seconds(6.0);
    assert_eq!((deaths(&game, ann), cell(&game, ann)), (1, (5, 2)));
}

#[test]
fn a_start_on_a_lift_is_used_only_while_the_lift_is_sure_to_be_there() {
    for (path, later) in [(0, (4, 0)), (1, (4, 0)), (4, (1, 0))] {
        let legend = json!({"L": {"entity": "lift", "props": {"right": path}}});
        let mut game = Game::new(level_with(legend, &["....S.........G", "##.L.........##"]));
        let ann = game.join("Ann");
        assert_eq!(cell(&game, ann), (4, 0));
        game.run_seconds(1.0);
        let bob = game.join("Bob");
        assert_eq!(cell(&game, bob), later);
    }
}

#[test]
fn dying_is_no_way_across_a_lake() {
    let lake = |top: &str, lift: &str| {
        let legend = json!({"L": {"entity": "lift", "props": {"right": 23}}});
        Game::new(level_with(legend, &[top, lift, "#%%%%%%%%%%%%%%%%%%%%%%%%%%%%###"]))
    };
    let mut game = lake("S.......................C......G", "");
    let ann = game.join("Ann");
    game.place(ann, 24 * 16, 16);
    game.run_seconds(5.0);
    assert_eq!(
        (deaths(&game, ann), game.player(ann).checkpoint(), cell(&game, ann)),
        (1, 1, (0, 1))
    );

    let mut game = lake("......S........................G", ".....L");
    let ann = game.join("Ann");
    game.run_seconds(1.0);
    game.session_mut(ann).respawn(Chair::default());
    game.run_seconds(3.0);
    let (lift, player) = (find(&game, "lift").unwrap().bounds(), game.player(ann).bounds());
    assert!(lift.left < player.left && player.right < lift.right && player.bottom == lift.top);
    assert_eq!(deaths(&game, ann), 1);
}

#[test]
fn a_player_in_a_well_goes_back_to_the_checkpoint_at_the_cost_of_a_death() {
    let mut game = Game::new(level(&WELL));
    let ann = game.join(Player::named("Ann").lag(Lag::millis(250)));
    game.hold(ann, Keys::RIGHT);
    game.run_until(2.0, |game| game.player(ann).checkpoint() == 1);
    game.hold(ann, Keys::NONE);
    game.run_seconds(0.5);
    game.place(ann, 4 * 16 + 1, 7 * 16);
    game.run_seconds(1.0);
    for _ in 0..3 {
        game.session_mut(ann).respawn(Chair::default());
    }
    game.run_until(0.5, |game| game.player(ann).state() == State::Dead);
    let ticks_dead = game.run_until(2.0, |game| game.player(ann).state() != State::Dead);
    game.run_seconds(1.0);
    assert_eq!((ticks_dead, cell(&game, ann)), (59, (2, 0)));
    let deaths = game.event_kinds(ann, ann).into_iter().filter(|kind| kind.is_death());
    assert_eq!(Vec::from_iter(deaths), [EventKind::GaveUp]);
    game.agree().unwrap();
}

#[test]
fn only_the_chair_that_asks_respawns() {
    let mut game = Game::new(level(&WELL));
    let couch = game.join(Options::player("Ann").and_player("Bob"));
    game.session_mut(couch).respawn(Chair::ALL[1]);
    game.session_mut(couch).respawn(Chair::ALL[3]);
    game.run_ticks(5);
    let states = game.world().players().iter().map(|player| player.state());
    assert_eq!(Vec::from_iter(states), [State::Idle, State::Dead]);
}

#[test]
fn nobody_respawns_in_a_countdown_after_finishing_in_a_vote_or_in_an_arena() {
    let assert_ignored = |game: &mut Game, client| {
        let before = position(game, client);
        game.session_mut(client).respawn(Chair::default());
        game.run_seconds(1.5);
        assert_eq!((deaths(game, client), position(game, client)), (0, before));
    };
    let mut race = Game::with(Settings::new(level(&["S..G", "####"])).mode(Mode::Race), 0);
    let (ann, _) = (race.join("Ann"), race.join("Bob"));
    assert_ignored(&mut race, ann);
    race.hold(ann, Keys::RIGHT);
    race.run_until(4.0, |game| game.seat(ann).time().is_some());
    assert_ignored(&mut race, ann);

    let mut party = Game::with(Settings::new(level(&WELL)).mode(Mode::Party), 0);
    let ann = party.join("Ann");
    assert_ignored(&mut party, ann);

    let (mut arena, ann, _) = duel(&["S......S"]);
    assert_ignored(&mut arena, ann);
}
