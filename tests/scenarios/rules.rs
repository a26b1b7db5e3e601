//! Guards the two versions that a change to `World::step` can affect: `RULES_VERSION`, which
//! prediction needs, and `LEADERBOARD_VERSION`, which decides whether a best time is still valid.

use std::fmt::Write;

use sha1::{Digest, Sha1};
use stompede::content;
use stompede::shared::protocol::RULES_VERSION;
use stompede::shared::{
    Event, HiddenLoot, Input, Keys, Level, Mode, Phase, SeatId, World, WorldCommand,
};

/// A line for each rules version and level: the version, the level, and the hash of scripted play.
const HASHES: &str = include_str!("../fixtures/rules-hashes.txt");
/// A line for each run: the level, the mode, the hash that the level's records are filed under, the
/// time in ticks, and the keys as `KEY+KEY:TICKS`.
const RELEASED_RUNS: &str = include_str!("../fixtures/runs-version-1.txt");

const KEYS: [Keys; 7] =
    [Keys::RIGHT, Keys::LEFT, Keys::JUMP, Keys::RUN, Keys::UP, Keys::DOWN, Keys::ACTION];

struct Run {
    level: &'static str,
    mode: Mode,
    fingerprint: &'static str,
    ticks: u32,
    keys: Vec<Keys>,
}

fn released_runs() -> impl Iterator<Item = Run> {
    let hold = |word: &str| {
        let (names, ticks) = word.split_once(':').unwrap();
        let keys = names.split_terminator('+').map(|name| Keys::named(name).unwrap());
        std::iter::repeat_n(keys.fold(Keys::NONE, |all, key| all | key), ticks.parse().unwrap())
    };
    RELEASED_RUNS.lines().map(move |line| {
        let words = Vec::from_iter(line.split(' '));
        Run {
            level: words[0],
            mode: Mode::named(words[1]).unwrap(),
            fingerprint: words[2],
            ticks: words[3].parse().unwrap(),
            keys: words[4..].iter().copied().flat_map(hold).collect(),
        }
    })
}

/// A linear congruential generator, so that no library's upgrade can change the script.
struct Random(u64);

impl Random {
    fn below(&mut self, end: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) % end
    }

    fn keys(&mut self) -> Keys {
        let percent_down = [65, 20, 40, 50, 15, 15, 20];
        let down = KEYS.into_iter().zip(percent_down).filter(|&(_, it)| self.below(100) < it);
        down.fold(Keys::NONE, |all, (key, _)| all | key)
    }
}

/// Writes out the state that players can observe. It leaves out the layout of `World` and of
/// snapshots, which may change while the rules do not.
fn describe(text: &mut String, world: &World, events: &[Event]) -> std::fmt::Result {
    write!(text, "{} {} {:?};", world.phase().name(), world.clock(), world.ticks_left())?;
    for seat in world.seats() {
        let stats = (seat.score(), seat.coins(), seat.time(), seat.wins(), seat.vote());
        write!(text, "{stats:?};")?;
    }
    for it in world.entities() {
        let (area, speed) = (it.bounds(), it.velocity());
        let edges = [area.left, area.top, area.bottom].map(|edge| edge.pixels().to_bits());
        let speed = [speed.x, speed.y].map(|part| part.pixels_per_second().to_bits());
        let status = (it.state(), it.facing(), it.power(), it.is_shielded(), it.checkpoint());
        write!(text, "{} {edges:?} {speed:?} {status:?};", it.kind().name())?;
    }
    events.iter().try_for_each(|event| write!(text, "{:?} {:?};", event.who, event.deed))
}

/// Hashes `ticks` ticks of play by four players, who change their keys at random but never press
/// `unused`. The first follows `route` instead, if there is one. The third respawns twice. The last
/// is away for a while, and then leaves and joins again.
fn play(
    hash: &mut Sha1,
    level: &Level,
    mut world: World,
    route: &[Keys],
    unused: Keys,
    ticks: u32,
) {
    let seats = [1, 2, 3, 4].map(|number| SeatId::new(number).unwrap());
    let (mut random, mut inputs, mut text) = (Random(1), [Input::default(); 4], String::new());
    for tick in 0..ticks {
        let mut commands = match tick {
            0 => seats.map(|seat| WorldCommand::Join(seat, "Ann".into())).into(),
            600 | 800 => vec![WorldCommand::Away(seats[3], tick == 600)],
            300 | 900 => vec![WorldCommand::Respawn(seats[2])],
            1_000 => vec![WorldCommand::Leave(seats[3])],
            1_500 => vec![WorldCommand::Join(seats[3], "Bob".into())],
            _ => Vec::new(),
        };
        commands.push(WorldCommand::Reveal(HiddenLoot::new(7)));
        for (seat, input) in seats.into_iter().zip(&mut inputs) {
            if seat == seats[0] && !route.is_empty() {
                let step = world.clock().checked_sub(1).and_then(|it| route.get(it as usize));
                input.hold(step.copied().unwrap_or_default());
            } else if random.below(12) == 0 {
                input.hold(random.keys().without(unused));
            }
            commands.push(WorldCommand::Input(seat, input.take()));
        }
        let events = world.step(level, &commands);
        describe(&mut text, &world, &events).unwrap();
        hash.update(std::mem::take(&mut text));
        if world.is_over() {
            world = world.moved_to(level);
        }
    }
}

fn hash_of_play_on(name: &str) -> String {
    let (level, mut hash) = (content::level(name).unwrap().level, Sha1::new());
    if Mode::Bomber.suits(level.kind()) {
        // With no bombs, a round lasts until the walls close.
        for (unused, ticks) in [(Keys::NONE, 6_000), (Keys::JUMP | Keys::ACTION, 10_000)] {
            play(&mut hash, &level, World::in_mode(&level, Mode::Bomber), &[], unused, ticks);
        }
    } else {
        for mode in [Mode::Coop, Mode::Race] {
            let run = released_runs().find(|run| run.level == name && run.mode == mode);
            let route = run.map(|run| run.keys).unwrap_or_default();
            play(&mut hash, &level, World::in_mode(&level, mode), &route, Keys::NONE, 5_400);
        }
    }
    let (vote_level, vote) = World::in_mode(&level, Mode::Party).at_vote(&["A", "B", "C"]);
    play(&mut hash, &vote_level, vote, &[], Keys::NONE, 300);
    format!("{:x}", hash.finalize())
}

#[test]
fn step_changes_only_with_a_new_rules_version() {
    let mut unknown: Vec<String> = std::thread::scope(|scope| {
        let line = |name| format!("{RULES_VERSION} {name} {}", hash_of_play_on(name));
        let threads =
            Vec::from_iter(content::level_names().map(|name| scope.spawn(move || line(name))));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    unknown.retain(|line| !HASHES.lines().any(|known| known == line));
    assert!(
        unknown.is_empty(),
        "Scripted play gives hashes that tests/fixtures/rules-hashes.txt lacks. If `step` has \
         changed, raise RULES_VERSION. Then add the lines for the new version or level:\n{}",
        unknown.join("\n")
    );
}

/// If this cannot be kept passing, the server needs a new `LEADERBOARD_VERSION`.
#[test]
fn the_runs_of_the_first_release_are_still_possible_and_on_the_same_tables() {
    let seat = SeatId::new(1).unwrap();
    assert_eq!(released_runs().count(), 16);
    for Run { level: name, mode, fingerprint, ticks, keys } in released_runs() {
        let level = content::level(name).unwrap().level;
        assert_eq!(format!("{:x}", Sha1::digest(level.canonical_bytes())), fingerprint, "{name}");
        let (mut world, mut input) = (World::in_mode(&level, mode), Input::default());
        world.step(&level, &[WorldCommand::Join(seat, "Ann".into())]);
        for held in keys {
            input.hold(held);
            world.step(&level, &[WorldCommand::Input(seat, input.take())]);
        }
        let outcome = (world.seats()[0].time(), world.phase());
        assert_eq!(outcome, (Some(ticks), Phase::Results), "{name}, {mode:?}");
    }
}
