//! How enemies move, and what happens when a player touches one.

use serde_json::json;
use stompede::harness::{EventKind, Game, Keys, State};
use stompede::shared::formats::Reader;
use stompede::shared::{Cell, Entity, Facing};

use crate::support::{ann_in, find, level_with, position};

fn walker(game: &Game) -> Option<&Entity> {
    find(game, "walker")
}

#[test]
fn a_walker_turns_round_at_walls() {
    let (mut game, _) = ann_in(&["S#.w.#G", "#######"]);
    game.run_until(2.0, |game| walker(game).unwrap().facing() == Facing::Right);
    assert_eq!(walker(&game).unwrap().bounds().left.pixels(), 32.0);
    game.run_until(2.0, |game| walker(game).unwrap().facing() == Facing::Left);
    assert_eq!(walker(&game).unwrap().bounds().right.pixels(), 80.0);
}

#[test]
fn landing_on_a_walker_squashes_it_bounces_and_scores() {
    let (mut game, ann) = ann_in(&["......", "......", "S#w#.G", "######"]);
    let victim = walker(&game).unwrap().id();
    game.place(ann, 33, 0);
    game.run_until(1.0, |game| walker(game).unwrap().state() == State::Dead);
    assert_eq!((game.player(ann).state(), game.seat(ann).score()), (State::Jump, 50));
    game.run_until(1.0, |game| walker(game).is_none());
    assert_eq!(game.event_kinds(ann, ann), [EventKind::Stomped(victim)]);
}

#[test]
fn two_who_land_on_one_walker_together_both_bounce() {
    let (mut game, ann) = ann_in(&["......", "......", "S#w#.G", "######"]);
    let bob = game.join("Bob");
    game.place(ann, 33, 0);
    game.place(bob, 33, 0);
    game.run_until(1.0, |game| walker(game).unwrap().state() == State::Dead);
    assert_eq!([ann, bob].map(|client| game.player(client).state()), [State::Jump; 2]);
}

#[test]
fn a_walker_kills_from_the_side_but_not_in_the_first_two_seconds_of_a_life() {
    let (mut game, ann) = ann_in(&["Sw#G", "####"]);
    let killer = walker(&game).unwrap().id();
    game.run_until(4.0, |game| game.player(ann).state() == State::Dead);
    game.run_until(1.5, |game| game.player(ann).state() != State::Dead);
    assert_eq!(position(&game, ann), (1.0, 0.0));
    assert_eq!(game.run_until(3.0, |game| !game.player(ann).is_shielded()), 120);
    assert_eq!(
        game.event_kinds(ann, ann)[..2],
        [EventKind::KilledBy(killer), EventKind::Respawned]
    );
}

#[test]
fn a_distant_walker_sleeps_until_a_player_comes_near() {
    let (mut game, ann) = ann_in(&[format!("S{:.>70}..G", "w"), "#".repeat(74)]);
    let home = walker(&game).unwrap().position().x;
    game.run_seconds(2.0);
    assert_eq!(walker(&game).unwrap().position().x, home);
    game.hold(ann, Keys::RIGHT | Keys::RUN);
    game.run_until(5.0, |game| walker(game).unwrap().position().x < home);
    assert!(home.pixels() - position(&game, ann).0 >= 640.0, "it woke within sight");
}

#[test]
fn a_walker_that_walks_into_a_pit_is_gone() {
    let (mut game, _) = ann_in(&["S..wG", "#..##"]);
    game.run_until(3.0, |game| walker(game).is_none());
    game.agree().unwrap();
}

fn state(game: &Game, kind: &str) -> Option<State> {
    find(game, kind).map(Entity::state)
}

#[test]
fn a_stomped_shell_hides_and_comes_out_again_if_left_alone() {
    let (mut game, ann) = ann_in(&["......", "......", "S#s#.G", "######"]);
    game.place(ann, 33, 0);
    game.run_until(1.0, |game| state(game, "shell") == Some(State::Hide));
    game.place(ann, 0, 32);
    assert_eq!(game.run_until(8.0, |game| state(game, "shell") == Some(State::Run)), 420);
}

#[test]
fn a_kicked_shell_knocks_over_enemies_and_bricks_for_the_kicker_and_hurts_on_the_way_back() {
    let (mut game, ann) =
        ann_in(&["................", "................", "#S.s.....w.wB.#G", "################"]);
    let shell = find(&game, "shell").unwrap().id();
    game.place(ann, 40, 8);
    game.run_until(1.0, |game| state(game, "shell") == Some(State::Hide));
    game.place(ann, 17, 32);
    game.run_seconds(0.5);
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| state(game, "shell") == Some(State::Slide));
    game.hold(ann, Keys::NONE);
    game.run_until(4.0, |game| game.player(ann).state() == State::Dead);
    game.run_ticks(2);
    let events = game.event_kinds(ann, ann);
    assert!(
        matches!(events[..], [EventKind::Stomped(_), EventKind::Kicked(_), EventKind::Defeated(_), EventKind::Defeated(_), EventKind::KilledBy(by)] if by == shell),
        "{events:?}"
    );
    assert!(game.world().is_broken(Cell { x: 12, y: 2 }));
    assert_eq!(game.seat(ann).score(), 150);
}

#[test]
fn a_flyer_follows_its_path_and_can_be_stomped() {
    let legend = json!({"v": {"entity": "flyer", "props": {"down": -2}}});
    let mut game = Game::new(level_with(legend, &["....", "....", "..v.", "....", "S..G", "####"]));
    let ann = game.join("Ann");
    let heights: Vec<f64> = (0..140)
        .map(|_| {
            game.run_ticks(1);
            find(&game, "flyer").unwrap().position().y.pixels()
        })
        .collect();
    let (top, bottom) = heights.iter().fold((99.0, 0.0), |(a, b), &y| (y.min(a), y.max(b)));
    assert_eq!((top.round(), bottom), (2.0, 34.0));
    game.place(ann, 33, -30);
    game.run_until(1.0, |game| state(game, "flyer") == Some(State::Dead));
    assert_eq!(game.player(ann).state(), State::Jump);
}

#[test]
fn a_plant_kills_a_player_who_lands_on_it_but_stays_hidden_under_one_who_stands_there() {
    let rows = ["..........", "......p...", "......##..", "S.....##.G", "##########"];
    let (mut game, ann) = ann_in(&rows);
    game.run_until(4.0, |game| state(game, "plant") == Some(State::Hide));
    assert_eq!(find(&game, "plant").unwrap().position().y.pixels(), 32.0);
    game.place(ann, 105, 16);
    game.run_seconds(6.0);
    assert_eq!((state(&game, "plant"), game.player(ann).state()), (Some(State::Hide), State::Idle));
    game.place(ann, 0, 48);
    game.run_until(1.0, |game| find(game, "plant").unwrap().bounds().bottom.pixels() == 32.0);
    game.place(ann, 105, -20);
    game.run_until(1.0, |game| game.player(ann).state() == State::Dead);
}

#[test]
fn a_cannon_can_be_stood_on_and_fires_balls_that_walls_stop() {
    let (mut game, ann) = ann_in(&["............", "S#.......c.G", "############"]);
    game.place(ann, 145, -8);
    game.run_until(3.0, |game| find(game, "ball").is_some());
    assert_eq!((position(&game, ann), game.player(ann).state()), ((145.0, 0.0), State::Idle));
    game.run_until(1.5, |game| find(game, "ball").is_none());
    game.place(ann, 40, 16);
    game.run_until(3.0, |game| game.player(ann).state() == State::Dead);
}

#[test]
fn a_fish_stays_in_its_water_and_cannot_be_stomped() {
    let file = br##"{version: 1, layers: [
        {rows: ["", "..~~~~~", "..~~~~~"]}, {rows: ["S........G", "#...F....#", "#........#", '##########']}]}"##;
    let mut game = Game::new(Reader::new("pond").read(file).unwrap().level);
    let ann = game.join("Ann");
    let mut turns = 0;
    for _ in 0..600 {
        let before = find(&game, "fish").unwrap().facing();
        game.run_ticks(1);
        let fish = find(&game, "fish").unwrap();
        turns += u32::from(fish.facing() != before);
        assert!(fish.bounds().left.pixels() >= 30.0 && fish.bounds().right.pixels() <= 114.0);
    }
    assert!(turns >= 5, "{turns}");
    let fish = find(&game, "fish").unwrap().position();
    game.place(ann, fish.x.pixels() as i32, fish.y.pixels() as i32 - 16);
    game.run_until(1.0, |game| game.player(ann).state() == State::Dead);
}
