//! The bound on a player's reach is sound: whatever keys they press, they stay within it.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use serde_json::json;
use stompede::content;
use stompede::shared::bots::{Reach, Route, RouteFinder, Verdict};
use stompede::shared::level::LevelKind;
use stompede::shared::{Entity, Input, Keys, Level, Mode, SeatId, State, World, WorldCommand};

const WIDTH: usize = 44;
const HEIGHT: usize = 22;
/// Every tile and creature of a platform level. The digits are in [`read`]'s legend.
const PIECES: &str = r"#o^%=B?!*/\uUDdI<>H|:&~wsFKpjc$_kE123456";
/// The creatures that follow a script, and the tiles that they meet.
const SCRIPTED_PIECES: &str = r"ahbvnqgxzteO890B=/\>";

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

/// Plays random keys, each time on from one of the states found so far. It mostly runs one way and
/// holds its jumps, and so pushes at the edges of what a player can reach.
fn explore(level: &Level, mode: Mode, runs: usize, rng: &mut Rng) {
    let (reach, mut worlds, mut known) =
        (bound(level, mode), vec![start(level, mode)], HashSet::new());
    let ways = [Keys::RIGHT, Keys::RIGHT, Keys::RIGHT, Keys::LEFT, Keys::LEFT, Keys::NONE];
    let moves = [Keys::JUMP, Keys::JUMP, Keys::JUMP, Keys::UP, Keys::DOWN, Keys::DOWN | Keys::JUMP];
    for _ in 0..runs {
        // Later states are rarer, and are picked more often.
        let mut world = worlds[rng.usize(..worlds.len()).max(rng.usize(..worlds.len()))].clone();
        let (mut way, mut upright, patience) = (ways[rng.usize(..6)], Keys::NONE, rng.u8(4..40));
        for _ in 0..90 {
            if rng.u8(..2 * patience) == 0 && patience < 20 {
                way = ways[rng.usize(..6)];
            }
            upright = match upright {
                Keys::NONE if rng.u8(..8) == 0 => moves[rng.usize(..6)],
                _ if rng.u8(..patience) == 0 => Keys::NONE,
                held => held,
            };
            if !step_within(&reach, &mut world, level, Keys::RUN | way | upright) {
                break;
            }
            let player = &world.players()[0];
            let speed = player.velocity().x.pixels_per_second() as i32 / 60;
            let is_held =
                player.is_grounded() || !matches!(player.state(), State::Jump | State::Fall);
            let progress = |it: &Entity| it.state() as i32 + it.position().cell().x / 2;
            let others = world.entities()[1..].iter().map(progress).sum::<i32>();
            if is_held
                && known.insert((player.position().cell(), speed, player.power() as u8, others))
            {
                worlds.push(world.clone());
            }
        }
    }
}

fn read(title: &str, rows: &[String], rng: &mut Rng) -> Level {
    let mut path = || json!({"right": rng.i32(0..9) * i32::from(rng.bool()), "up": rng.i32(0..7)});
    let legend = json!({
        "1": {"entity": "lift", "props": path()},
        "2": {"entity": "flyer", "props": path()},
        "3": {"entity": "cannon", "props": {"dir": "right"}},
        "4": {"entity": "shell", "props": {"dir": "right"}},
        "5": {"entity": "walker", "props": {"dir": "right"}},
        "6": {"entity": "pipe", "props": {"to": "end"}},
        "7": {"entity": "pipe", "id": "end"},
        "8": {"entity": "raft", "props": {"right": 9, "up": 4}},
        "9": {"entity": "puffer", "props": {"right": 3, "up": 2}},
        "0": {"entity": "boulder", "props": {"dir": "right"}},
    });
    crate::read(&json!({"version": 2, "title": title, "legend": legend, "rows": rows}).to_string())
        .level
}

/// A ledge with the start on it, a far goal, and patches of a few kinds of piece. With few kinds,
/// the bound is tight enough for each of them to matter.
fn random_level(pieces: &str, seed: u64) -> Level {
    let (mut rng, mut rows) = (Rng::with_seed(seed), vec![vec!['.'; WIDTH]; HEIGHT]);
    let pieces = Vec::from_iter(pieces.chars());
    let mut any_piece = || pieces[rng.usize(..pieces.len())];
    let kinds = [pieces[seed as usize % pieces.len()], any_piece(), any_piece(), '#'];
    let (ledge, floor) = (rng.usize(6..12), rng.usize(10..HEIGHT));
    rows[floor][..ledge].fill('#');
    for _ in 0..rng.usize(4..14) {
        let piece = kinds[rng.usize(..kinds.len())];
        let is_entity = "wsFKpjc$_kE123456ahbvnqgxzteO890".contains(piece);
        let (width, height) = if is_entity { (1, 1) } else { (rng.usize(1..5), rng.usize(1..5)) };
        let (left, top) = match rng.bool() {
            true => (rng.usize(2..ledge + 4), floor - rng.usize(0..5)),
            false => (rng.usize(..ledge + 14), rng.usize(floor - 10..HEIGHT)),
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
    read(&format!("seed {seed}"), &Vec::from_iter(rows.iter().map(String::from_iter)), &mut rng)
}

/// Returns how many of the levels have a route, and how many the bound proves to have none.
fn test_random_levels(pieces: &str, seeds: std::ops::Range<u64>, runs: usize) -> (usize, usize) {
    let (mut routes, mut refusals) = (0, 0);
    for seed in seeds {
        let (level, mode) =
            (random_level(pieces, seed), [Mode::Coop, Mode::Race][(seed / 40 % 2) as usize]);
        explore(&level, mode, runs, &mut Rng::with_seed(seed));
        refusals += usize::from(!bound(&level, mode).has_exit(mode));
        let mut finder = RouteFinder::without_bound(&level, mode);
        if let Some(Verdict::Found(route)) = (0..runs / 300).find_map(|_| finder.advance()) {
            assert_is_within_bound(&route, &level, mode);
            routes += 1;
        }
    }
    (routes, refusals)
}

#[test]
fn in_random_levels_neither_random_keys_nor_a_route_leave_the_bound() {
    let (routes, refusals) = test_random_levels(PIECES, 0..80, 300);
    assert!(routes >= 10 && refusals >= 20, "{routes} routes and {refusals} refusals");
}

#[test]
fn nor_do_they_among_the_creatures_that_follow_a_script() {
    let (routes, refusals) = test_random_levels(SCRIPTED_PIECES, 0..60, 300);
    assert!(routes >= 5 && refusals >= 10, "{routes} routes and {refusals} refusals");
}

#[test]
#[ignore = "takes a minute or two"]
fn nor_do_they_in_hundreds_of_random_levels() {
    let (routes, refusals) = test_random_levels(PIECES, 80..480, 600);
    assert!(routes >= 50 && refusals >= 100, "{routes} routes and {refusals} refusals");
}

#[test]
fn in_the_built_in_levels_neither_random_keys_nor_a_route_leave_the_bound() {
    for name in content::names_of(LevelKind::Platform) {
        let level = content::level(name).unwrap().level;
        let Verdict::Found(route) = RouteFinder::without_bound(&level, Mode::Coop).finish() else {
            panic!("{name} has no route")
        };
        assert_is_within_bound(&route, &level, Mode::Coop);
        explore(&level, Mode::Coop, 200, &mut Rng::with_seed(1));
    }
}

/// Each of these takes a player beyond a plain jump in one way, with open air all round.
#[test]
fn no_trick_takes_a_player_out_of_the_bound() {
    let tricks: [(&str, &[&str]); _] = [
        ("a late jump", &["S", "######"]),
        ("a belt's last push", &["S", ">>>>>>"]),
        ("a clipped corner", &[".........#", "........#", ".......#", "", "S", "######"]),
        ("a slide", &["S", r"#\", r"##\", r"###\", "#######"]),
        ("a slide on ice", &["S", r"#\", r"##\", r"###\", "###IIIIIIIIII"]),
        ("a slope's foot", &["......./", "", "", "", "", "", "S", "######"]),
        ("a spring under water", &["..~~~", "..~~~", "..~~~", "..~~~", "..~~~", "S.~j~", "#####"]),
        ("a spring's side", &["S.....j", "####"]),
        ("a walker from above", &["...5", "...##", "", "", "", "", "", "S", "########"]),
        ("a walker from the far side", &["S................w", "####.........######", "", ""]),
        ("a kicked shell", &["S..........s...BB", "#################", "#################"]),
        ("the boss", &["S...K..#", "########"]),
        ("the tusker", &["S.......J...#", "#############"]),
        ("the digger", &["S.......N...#", "#############"]),
        ("the roc", &["S", "###", "", "", "", "........R...#", "#############"]),
        ("the scorpion", &["S.......X...#", "#############"]),
        ("the mammoth", &["S.......Y...#", "#############"]),
        ("a cannon ball", &["S.3", "####"]),
        ("a flyer", &["S.......2", "####"]),
        ("a lift", &["S", "####..1"]),
        ("a ladder", &[".......H", "", "", "S", "####"]),
        (
            "a big head at a grip wall",
            &["................|", "", "", "", "", "..!", "", "S", "##################"],
        ),
        ("bricks", &["..!", "", "S", "#####BBB", "#####BBB", "", "", "########"]),
        ("a door", &["#########", "", "S.k..E", "#########"]),
        ("a pipe", &["....................7", "", "S.6", "####"]),
        ("a frog in the air", &["S.....a", "#######"]),
        ("a bat", &["........v", "", "", "S", "#####"]),
        ("a spider", &[".......e", "", "", "S", "######"]),
        ("a puffer", &["S", "####...9"]),
        ("a geyser", &["S...g", "#####"]),
        ("a press", &["....x", "", "", "", "", "S", "######"]),
        ("a raft", &["S", "####8"]),
        ("a tortoise", &["S..t", "######"]),
        ("a boar's bricks", &["......#", "......B", "S..b..B", "############"]),
        (
            "a boulder's bricks",
            &["##########", "........B", "........B", "S0......B", "############"],
        ),
        ("the edge of lava", &["S.......%%", "####....##"]),
    ];
    for (name, rows) in tricks {
        let mut all = vec![format!("{:.>WIDTH$}", "G"), format!("{:.>WIDTH$}", "#")];
        all.extend(
            [""; 12].iter().chain(rows).chain(&[""; 4]).map(|row| format!("{row:.<WIDTH$}")),
        );
        let mut rng = Rng::with_seed(1);
        explore(&read(name, &all, &mut rng), Mode::Coop, 2_000, &mut rng);
    }
}
