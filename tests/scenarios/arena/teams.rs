//! Teams in an arena.

use stompede::content;
use stompede::harness::{ClientId, EventKind, Game, Keys, Level, Options, Settings, Skill, State};
use stompede::shared::{Cell, EntityId, HouseRules, Phase};

use crate::support::arena;

const YARD: [&str; 5] = ["S.....S", ".......", ".......", ".......", "S.....S"];

fn in_teams(count: u8, level: Level) -> Settings {
    let mut rules = HouseRules::default();
    rules.set("teams", &count.to_string()).unwrap();
    Settings::new(level).house_rules(rules)
}

/// Ann and Cy against Bob and Di.
fn two_against_two() -> (Game, [ClientId; 4]) {
    let mut game = Game::with(in_teams(2, arena(&YARD)), 0);
    let players = ["Ann", "Bob", "Cy", "Di"].map(|name| game.join(name));
    (game, players)
}

fn lose(game: &mut Game, loser: ClientId) {
    game.run_until(15.0, |game| game.world().phase() == Phase::Playing);
    game.tap(loser, Keys::JUMP);
    game.run_until(3.0, |game| game.player(loser).state() == State::Dead);
}

#[test]
fn the_last_team_standing_wins_and_all_its_members_are_paid_once() {
    let (mut game, players @ [ann, bob, _, di]) = two_against_two();
    lose(&mut game, ann);
    lose(&mut game, bob);
    assert_eq!(game.world().phase(), Phase::Playing);
    lose(&mut game, di);
    game.run_seconds(1.0);
    let results = players.map(|it| (game.seat(it).wins(), game.seat(it).score()));
    assert_eq!(results, [(1, 1_000), (0, 700), (1, 1_000), (0, 700)]);
    game.agree().unwrap();
}

#[test]
fn teammates_need_not_fight_and_three_wins_take_the_match() {
    let (mut game, [ann, bob, cy, di]) = two_against_two();
    for _ in 0..3 {
        assert!(game.world().champion().is_none());
        lose(&mut game, bob);
        lose(&mut game, di);
        assert_eq!(game.world().phase(), Phase::Results);
    }
    assert_eq!(game.world().champion().unwrap().team(), game.seat(ann).team());
    assert_eq!([ann, cy].map(|it| game.seat(it).wins()), [3, 3]);
}

#[test]
fn a_team_wins_when_its_rivals_leave_but_a_round_that_began_with_one_team_is_each_against_all() {
    let (mut game, [ann, bob, cy, di]) = two_against_two();
    game.run_until(5.0, |game| game.world().phase() == Phase::Playing);
    game.leave(bob);
    game.leave(di);
    game.run_until(1.0, |game| game.world().phase() == Phase::Results);
    assert_eq!([ann, cy].map(|it| game.seat(it).wins()), [1, 1]);

    let (mut game, [ann, bob, cy, di]) = two_against_two();
    game.leave(bob);
    game.leave(di);
    lose(&mut game, ann);
    assert_eq!([ann, cy].map(|it| game.seat(it).wins()), [0, 1]);
}

#[test]
fn blowing_up_a_teammate_scores_nothing_beyond_the_points_for_the_place() {
    let (mut game, [ann, _, cy, _]) = two_against_two();
    game.run_until(5.0, |game| game.world().phase() == Phase::Playing);
    game.place(ann, 48, 32);
    game.place(cy, 48, 32);
    lose(&mut game, ann);
    assert_eq!((game.player(cy).state(), game.seat(ann).score()), (State::Dead, 700));
}

#[test]
fn a_full_arena_takes_as_many_from_each_team_and_each_starts_opposite_a_rival() {
    let mut game = Game::with(in_teams(2, arena(&YARD)).bots(7).skill(Skill::Hard), 0);
    game.join(Options::spectator());
    for _ in 0..4 {
        game.run_until(170.0, |game| game.world().phase() == Phase::Results);
        game.run_until(10.0, |game| game.world().phase() == Phase::Countdown);
        let world = game.world();
        let team_in = |cell| {
            let player = world.players().iter().find(|it| it.cell() == cell).unwrap();
            world.seat(player.id().seat().unwrap()).unwrap().team()
        };
        for Cell { x, y } in game.level().starts() {
            assert_ne!(team_in(Cell { x, y }), team_in(Cell { x: 6 - x, y: 4 - y }));
        }
    }
}

#[test]
fn computer_players_do_not_hunt_their_teammates() {
    let level = content::level("hedge-garden").unwrap().level;
    let mut game = Game::with(in_teams(2, level).bots(4).skill(Skill::Hard), 0);
    let [ann, _] = ["Ann", "Bob"].map(|name| game.join(name));
    game.run_until(170.0, |game| game.world().phase() == Phase::Results);
    game.run_seconds(0.2);
    let world = game.world();
    let team = |id: EntityId| world.seat(id.seat()?)?.team();
    let blasts = Vec::from_iter(game.events(ann).iter().filter_map(|event| match event.deed {
        EventKind::BlastedBy(owner) if owner != event.who => Some((team(owner), team(event.who))),
        _ => None,
    }));
    assert!(
        !blasts.is_empty() && blasts.iter().all(|(killer, victim)| killer != victim),
        "{blasts:?}"
    );
}
