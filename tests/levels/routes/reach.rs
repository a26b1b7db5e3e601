//! The bound on a player's reach is sound: whatever keys they press, they stay within it.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use serde_json::json;
use stompede::content;
use stompede::shared::bots::{Reach, Route, RouteFinder, Verdict};
use stompede::shared::level::LevelKind;
use stompede::shared::{Input, Keys, Level, Mode, SeatId, State, World, WorldCommand};

const WIDTH: usize = 44;
const HEIGHT: usize = 22;
/// Every tile and creature of a platform level. The digits are in [`random_level`]'s legend.
const PIECES: &str = r"#o^%=B?!*/\uUDdI<>H|:&~wsFKpjc$_kE123456";

fn bound(level: &Level, mode: Mode) -> Reach<'_> {
    Reach::of_lone_player(level, mode, &AtomicBool::new(false)).expect("the level is not huge")
}

fn start(level: &Level, mode: Mode) -> World {
    let mut world = World::in_mode(level, mode);
    world.step(level, &[WorldCommand::Join(SeatId::new(1).unwrap(), "Ann".into())]);
    world
}

/// Steps the world, and returns false if the player has died or finished.
#[track_caller]
fn step_within(reach: &Reach, world: &mut World, level: &Level, keys: Keys) -> bool {
    let mut input = Input::holding(world.players()[0].keys());
    input.hold(keys);
    world.step(level, &[WorldCommand::Input(world.seats()[0].id(), input)]);
    let player = &world.players()[0];
    assert!(
        player.state() == State::Dead || reach.contains(player.bounds()),
        "in {}, the player left the bound at {:?}, moving at {:?}",
        level.title(),
        [player.bounds().left.pixels() / 16.0, player.bounds().bottom.pixels() / 16.0],
        player.velocity(),
    );
    !matches!(player.state(), State::Dead | State::Finished)
}

#[track_caller]
pub(super) fn assert_is_within_bound(route: &Route, level: &Level, mode: Mode) {
    let (reach, mut world) = (bound(level, mode), start(level, mode));
    assert!(reach.has_exit(mode), "{} has a route", level.title());
    for &keys in route.keys() {
        step_within(&reach, &mut world, level, keys);
    }
}

/// Plays random keys, each time on from one of the states found so far, and so pushes at the edges
/// of what a player can reach.
fn explore(level: &Level, mode: Mode, runs: usize, rng: &mut Rng) {
    let (reach, mut worlds, mut known) =
        (bound(level, mode), vec![start(level, mode)], HashMap::new());
    for _ in 0..runs {
        // Later states are rarer, and are picked more often.
        let mut world = worlds[rng.usize(..worlds.len()).max(rng.usize(..worlds.len()))].clone();
        let mut keys = world.players()[0].keys();
        for tick in 0..60 {
            if tick == 0 || rng.u8(..16) == 0 {
                let across = [Keys::RIGHT, Keys::RIGHT, Keys::LEFT, Keys::NONE][rng.usize(..4)];
                let upright = [
                    Keys::JUMP,
                    Keys::JUMP,
                    Keys::JUMP,
                    Keys::NONE,
                    Keys::NONE,
                    Keys::UP,
                    Keys::DOWN,
                    Keys::DOWN | Keys::JUMP,
                ];
                keys = Keys::RUN | across | upright[rng.usize(..upright.len())];
            }
            if !step_within(&reach, &mut world, level, keys) {
                break;
            }
            let player = &world.players()[0];
            let speed = player.velocity().x.pixels_per_second() as i32 / 90;
            let key = (player.position().cell(), speed, player.is_grounded(), player.power() as u8);
            known.entry(key).or_insert_with(|| worlds.push(world.clone()));
        }
    }
}

/// A ledge with the start on it, a far goal, and patches of a few kinds of piece. With few kinds,
/// the bound is tight enough for each of them to matter.
fn random_level(seed: u64) -> Level {
    let (mut rng, mut rows) = (Rng::with_seed(seed), vec![vec!['.'; WIDTH]; HEIGHT]);
    let pieces = Vec::from_iter(PIECES.chars());
    let mut any_piece = || pieces[rng.usize(..pieces.len())];
    let kinds = [pieces[seed as usize % pieces.len()], any_piece(), any_piece(), '#'];
    let (ledge, floor) = (rng.usize(8..16), rng.usize(10..HEIGHT));
    rows[floor][..ledge].fill('#');
    for _ in 0..rng.usize(4..14) {
        let piece = kinds[rng.usize(..kinds.len())];
        let is_entity = "wsFKpjc$_kE123456".contains(piece);
        let (width, height) = if is_entity { (1, 1) } else { (rng.usize(1..5), rng.usize(1..5)) };
        let (left, top) = match rng.bool() {
            true => (rng.usize(2..ledge + 4), floor - rng.usize(0..5)),
            false => (rng.usize(..WIDTH - 10), rng.usize(..HEIGHT)),
        };
        for (step, row) in rows[top..].iter_mut().take(height).enumerate() {
            match piece {
                '\\' | 'D' | 'd' => row[left + step] = piece,
                '/' | 'u' | 'U' => row[left + height - step] = piece,
                _ => row[left..left + width].fill(piece),
            }
        }
    }
    let (goal, row) = (rng.usize(ledge + 8..WIDTH), rng.usize(2..HEIGHT - 1));
    (rows[row][goal], rows[row + 1][goal], rows[floor - 1][0]) = ('G', '#', 'S');
    rows[rng.usize(1..HEIGHT)][rng.usize(1..WIDTH)] = if kinds.contains(&'6') { '7' } else { '.' };
    let mut path = || json!({"right": rng.i32(0..9) * i32::from(rng.bool()), "up": rng.i32(0..7)});
    let legend = json!({
        "1": {"entity": "lift", "props": path()},
        "2": {"entity": "flyer", "props": path()},
        "3": {"entity": "cannon", "props": {"facing": "right"}},
        "4": {"entity": "shell", "props": {"facing": "right"}},
        "5": {"entity": "walker", "props": {"facing": "right"}},
        "6": {"entity": "pipe", "props": {"to": "end"}},
        "7": {"entity": "pipe", "id": "end"},
    });
    let rows = Vec::from_iter(rows.iter().map(String::from_iter));
    let text =
        json!({"version": 2, "title": format!("seed {seed}"), "legend": legend, "rows": rows});
    crate::read(&text.to_string()).level
}

/// Returns how many of the levels have a route, and how many the bound proves to have none.
fn test_random_levels(seeds: std::ops::Range<u64>, runs: usize) -> (usize, usize) {
    let (mut routes, mut refusals) = (0, 0);
    for seed in seeds {
        let (level, mode) =
            (random_level(seed), [Mode::Coop, Mode::Race][(seed / 40 % 2) as usize]);
        explore(&level, mode, runs, &mut Rng::with_seed(seed));
        refusals += usize::from(!bound(&level, mode).has_exit(mode));
        let mut finder = RouteFinder::without_bound(&level, mode);
        if let Some(Verdict::Found(route)) = (0..runs / 200).find_map(|_| finder.advance()) {
            assert_is_within_bound(&route, &level, mode);
            routes += 1;
        }
    }
    (routes, refusals)
}

#[test]
fn in_random_levels_neither_random_keys_nor_a_route_leave_the_bound() {
    let (routes, refusals) = test_random_levels(0..120, 400);
    assert!(routes >= 15 && refusals >= 30, "{routes} routes and {refusals} refusals");
}

#[test]
#[ignore = "takes minutes"]
fn nor_do_they_in_thousands_of_random_levels() {
    let (routes, refusals) = test_random_levels(120..3_120, 1_000);
    println!("{routes} routes and {refusals} refusals");
}

#[test]
fn in_the_built_in_levels_neither_random_keys_nor_a_route_leave_the_bound() {
    for name in content::names_of(LevelKind::Platform) {
        let level = content::level(name).unwrap().level;
        let Verdict::Found(route) = RouteFinder::without_bound(&level, Mode::Coop).finish() else {
            panic!("{name} has no route")
        };
        assert_is_within_bound(&route, &level, Mode::Coop);
        explore(&level, Mode::Coop, 500, &mut Rng::with_seed(1));
    }
}
