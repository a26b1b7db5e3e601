//! Best times, and the ghost of the record run.

use std::fs;

use stompede::harness::{
    ClientId, Command, Game, HouseRules, Keys, Lag, Level, Mode, Options, Phase, Player, Settings,
    Skill,
};
use stompede::server::Archive;
use stompede::shared::formats::Reader;
use stompede::shared::protocol::RULES_VERSION;
use tempfile::TempDir;

use crate::support::level;

const DASH: [&str; 2] = ["S...........G", "#############"];

struct RecordStore {
    folder: TempDir,
    archive: Archive,
}

impl RecordStore {
    fn new() -> RecordStore {
        let folder = tempfile::tempdir().unwrap();
        RecordStore { archive: Archive::open(folder.path().into()).unwrap(), folder }
    }

    fn game(&self, level: Level, mode: Mode) -> Game {
        Game::with(Settings::new(level).mode(mode).archive(self.archive.clone()), 0)
    }

    /// Waits for the archive's thread, and then for its answer to reach the clients.
    fn settle(&self, game: &mut Game) {
        let _ = self.archive.records();
        game.run_ticks(12);
    }

    /// Runs a solo race that starts `delay` ticks late. Returns the time and the table that the
    /// racer sees.
    fn run(&self, level: Level, name: &str, delay: u32) -> (u32, Vec<(String, u32, bool)>) {
        let mut game = self.game(level, Mode::Race);
        let runner = game.join(name);
        game.run_ticks(delay);
        let time = self.finish(&mut game, runner);
        let table = game.scene(runner).records.iter();
        (time, table.map(|it| (it.name.clone(), it.time, it.is_new)).collect())
    }

    fn finish(&self, game: &mut Game, runner: ClientId) -> u32 {
        game.hold(runner, Keys::RIGHT);
        game.run_until(9.0, |game| game.seat(runner).time().is_some());
        self.settle(game);
        game.seat(runner).time().unwrap()
    }

    fn names(&self) -> Vec<String> {
        self.archive.records().unwrap().into_iter().map(|entry| entry.name).collect()
    }
}

#[test]
fn the_table_has_the_best_of_each_of_ten_names_and_a_tie_goes_to_the_earlier() {
    let store = RecordStore::new();
    let (ann, table) = store.run(level(&DASH), "Ann", 20);
    assert_eq!(table, [("Ann".into(), ann, true)]);
    assert_eq!(store.run(level(&DASH), "Ann", 30).1, [("Ann".into(), ann, false)]);
    assert_eq!(
        store.run(level(&DASH), "Bob", 20).1,
        [("Ann".into(), ann, false), ("Bob".into(), ann, true)]
    );
    assert_eq!(
        store.run(level(&DASH), "Bob", 19).1,
        [("Bob".into(), ann - 1, true), ("Ann".into(), ann, false)]
    );
    for number in 1..=9 {
        store.run(level(&DASH), &format!("R{number}"), 5 + number);
    }
    assert_eq!(store.names(), ["R1", "R2", "R3", "R4", "R5", "R6", "R7", "R8", "R9", "Bob"]);
    assert_eq!((store.archive.strike("R1"), store.archive.strike("R1")), (Ok(1), Ok(0)));
    assert_eq!(store.run(level(&DASH), "Cy", 50).1[0].0, "R2");
}

#[test]
fn records_are_keyed_by_a_levels_gameplay_and_not_by_its_name_or_look() {
    let store = RecordStore::new();
    let read = |file: &str, title: &str, look: &str, rows: [&str; 2]| {
        let text = serde_json::json!({"title": title, "look": look, "rows": rows}).to_string();
        Reader::new(file).read(text.as_bytes()).unwrap().level
    };
    store.run(read("a.json", "Dash", "meadow", DASH), "Ann", 0);
    assert_eq!(store.run(read("b.json", "Sprint", "cave", DASH), "Bob", 0).1.len(), 2);
    for other in
        [["S..........G.", DASH[1]], ["S.....o.....G", DASH[1]], [".S..........G", DASH[1]]]
    {
        assert_eq!(store.run(read("a.json", "Dash", "meadow", other), "Cy", 0).1.len(), 1);
    }
    let mut coop = store.game(level(&DASH), Mode::Coop);
    let di = coop.join("Di");
    store.finish(&mut coop, di);
    assert_eq!((coop.scene(di).records.len(), coop.scene(di).ghost), (1, None));
}

#[test]
fn a_round_with_combat_sets_no_record_and_has_no_ghost() {
    let store = RecordStore::new();
    store.run(level(&DASH), "Ann", 20);
    let settings = Settings::new(level(&DASH)).mode(Mode::Race).archive(store.archive.clone());
    let mut game = Game::with(settings.house_rules(HouseRules::for_menus()), 0);
    let bob = game.join("Bob");
    store.settle(&mut game);
    assert_eq!(game.scene(bob).ghost, None);
    store.finish(&mut game, bob);
    assert_eq!(store.names(), ["Ann"]);

    // Turning combat off near the goal gains nothing, since the round starts again.
    game.run_until(9.0, |game| game.world().phase() != Phase::Results);
    game.run_seconds(1.5);
    game.session_mut(bob).command(Command::Rules(vec![("combat".into(), "off".into())]));
    game.run_until(1.0, |game| !game.world().has_combat());
    assert_eq!(game.player(bob).cell().x, 0);
    store.settle(&mut game);
    assert!(game.scene(bob).ghost.is_some());
    store.finish(&mut game, bob);
    assert_eq!(store.names(), ["Bob", "Ann"]);
}

#[test]
fn bots_and_assisted_runs_set_no_records() {
    let store = RecordStore::new();
    let settings = Settings::new(level(&DASH)).mode(Mode::Race).archive(store.archive.clone());
    let mut bots = Game::with(settings.clone().bots(1), 0);
    bots.join(Options::player("Guest").piloted(Skill::Hard, 0));
    bots.run_until(20.0, |game| game.world().phase() == Phase::Results);
    assert!(bots.world().seats().iter().all(|seat| seat.time().is_some()));

    let mut carried = Game::with(settings.clone().mode(Mode::Coop).bots(1), 0);
    let cy = carried.join("Cy");
    store.finish(&mut carried, cy);

    let mut dragged = store.game(level(&DASH), Mode::Race);
    let ann = dragged.join("Ann");
    dragged.place(ann, 150, 0);
    store.finish(&mut dragged, ann);

    let mut revised = store.game(level(&["S.......#...G", DASH[1]]), Mode::Race);
    let bob = revised.join("Bob");
    revised.revise_levels(&settings);
    store.finish(&mut revised, bob);
    assert_eq!(store.names(), [""; 0]);

    dragged.run_until(9.0, |game| game.world().phase() == Phase::Waiting);
    store.finish(&mut dragged, ann);
    assert_eq!(store.names(), ["Ann"]);
}

#[test]
fn the_ghost_is_where_the_record_was_at_the_same_time_on_the_racers_own_clock() {
    let (store, rows) = (RecordStore::new(), ["S...................G", "#####################"]);
    let mut first = store.game(level(&rows), Mode::Race);
    let (ann, _) = (first.join("Ann"), first.join("Idle"));
    first.run_until(4.0, |game| game.world().phase() == Phase::Playing);
    let mut feet = std::collections::BTreeMap::new();
    while first.seat(ann).time().is_none() {
        let jumps = first.world().clock() % 50 > 30;
        first.hold(ann, if jumps { Keys::RIGHT | Keys::JUMP } else { Keys::RIGHT });
        first.run_ticks(1);
        let bounds = first.player(ann).bounds();
        feet.insert(first.world().clock(), (bounds.left.pixels() + 7.0, bounds.bottom.pixels()));
    }
    store.settle(&mut first);
    assert!(first.chat(ann)[0].text.starts_with("Ann has set a record: "));

    let mut second = store.game(level(&rows), Mode::Race);
    let (bob, _) = (second.join(Player::named("Bob").lag(Lag::millis(100))), second.join("Cy"));
    store.settle(&mut second);
    second.run_until(4.0, |game| game.world().clock() == 5);
    while let scene = second.scene(bob)
        && let Some(&(x, y)) = feet.get(&scene.world.clock())
    {
        let (ghost, frame) = scene.ghost.unwrap();
        // A frame falls between two ticks, so the expected position is interpolated.
        let behind = f64::from(scene.world.tick().0) - scene.seconds * 60.0;
        let before = feet[&(scene.world.clock() - 1)];
        let (x, y) = (x + (before.0 - x) * behind, y + (before.1 - y) * behind);
        assert!(
            (frame.feet.0 - x).abs() < 1.0 && (frame.feet.1 - y).abs() < 5.0,
            "{frame:?} {x} {y}"
        );
        assert_eq!(ghost.name(), "Ann");
        second.run_ticks(1);
    }
    assert!(second.world().clock() > 150);
}

#[test]
fn two_servers_share_one_file_and_a_damaged_one_is_named_and_left_alone() {
    let store = RecordStore::new();
    let second_server = RecordStore {
        archive: Archive::open(store.folder.path().into()).unwrap(),
        ..RecordStore::new()
    };
    for (store, name, delay) in [(&store, "Ann", 9), (&second_server, "Bob", 8), (&store, "Cy", 7)]
    {
        store.run(level(&DASH), name, delay);
    }
    assert_eq!(second_server.names(), ["Cy", "Bob", "Ann"]);

    let file = store.folder.path().join("records.redb");
    fs::write(&file, "not a database").unwrap();
    let mut game = store.game(level(&DASH), Mode::Race);
    let di = game.join("Di");
    store.finish(&mut game, di);
    assert_eq!(game.chat(di)[0].text, "The server could not save that time");
    assert!(store.archive.records().unwrap_err().contains("records.redb"));
    assert_eq!(fs::read(file).unwrap(), b"not a database");
}

fn version_1_records() -> Vec<u8> {
    let (packed, mut bytes) =
        (&include_bytes!("../../fixtures/records-version-1.redb.gz")[..], Vec::new());
    std::io::copy(&mut flate2::read::GzDecoder::new(packed), &mut bytes).unwrap();
    bytes
}

#[test]
fn no_flipped_bit_gives_a_wrong_time_or_a_write_to_a_damaged_file() {
    let (store, mut random) = (RecordStore::new(), fastrand::Rng::with_seed(1));
    let file = store.folder.path().join("records.redb");
    fs::write(&file, version_1_records()).unwrap();
    store.run(level(&DASH), "Bob", 0);
    for intact in [version_1_records(), fs::read(&file).unwrap()] {
        fs::write(&file, &intact).unwrap();
        let all = store.archive.records().unwrap();
        let in_use = Vec::from_iter((0..intact.len()).filter(|&index| intact[index] != 0));
        // The first 32 bytes have no checksum, so all their bits are tried. Most of the file is
        // unused, so the other bits are picked near non-zero bytes.
        let near_data = |_| 8 * random.choice(&in_use).unwrap() + random.usize(..16);
        let bits = (0..8 * 32).chain((0..300).map(near_data)).filter(|bit| bit / 8 < intact.len());
        let mut reported = 0;
        for bit in bits {
            let mut damaged = intact.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            fs::write(&file, &damaged).unwrap();
            let (listed, struck) = (store.archive.records(), store.archive.strike("Zoë"));
            match listed {
                Ok(entries) => {
                    assert_eq!((entries, struck), (all.clone(), Ok(1)), "bit {bit}");
                    assert_eq!(store.archive.records().unwrap(), all[..all.len() - 1], "bit {bit}");
                }
                Err(error) => {
                    assert!(error.contains("records.redb") && struck.is_err(), "bit {bit}");
                    assert!(fs::read(&file).unwrap() == damaged, "bit {bit}");
                    reported += 1;
                }
            }
        }
        assert!(reported > 100, "{reported}");
    }
}

#[test]
fn times_and_ghosts_from_earlier_rules_stay_on_their_table_beside_new_ones() {
    let store = RecordStore::new();
    fs::write(store.folder.path().join("records.redb"), version_1_records()).unwrap();
    store.run(level(&DASH), "Bob", 10);
    let entries = store.archive.records().unwrap();
    assert_eq!(
        Vec::from_iter(entries.iter().map(|it| (it.place, &*it.name, it.rules))),
        [(1, "Ann", 1), (2, "Bob", RULES_VERSION), (3, "Zoë", 1)]
    );
}

#[test]
fn version_1_records_load_completely() {
    let store = RecordStore::new();
    fs::write(store.folder.path().join("records.redb"), version_1_records()).unwrap();
    let entries = store.archive.records().unwrap();
    let [ann, zoe] = &entries[..] else { panic!("{entries:?}") };
    assert_eq!(
        (&*ann.level, &*ann.activity, ann.rules, &*ann.name, ann.time),
        ("dash", "race", 1, "Ann", 136)
    );
    assert_eq!((zoe.place, &*zoe.name, zoe.time), (2, "Zoë", 165));
    assert_eq!(ann.replay.as_deref(), Some("2026-12-26_17-10-20_race_dash.replay"));

    let mut game = store.game(level(&DASH), Mode::Race);
    let bob = game.join("Bob");
    store.settle(&mut game);
    let (ghost, _) = game.scene(bob).ghost.unwrap();
    assert_eq!((game.scene(bob).records.len(), ghost.name()), (2, "Ann"));
    let [start, end] = [0.0, 136.0].map(|clock| ghost.at(clock).unwrap().feet);
    assert!(start == (8.0, 16.0) && end.0 > 185.0, "{start:?} {end:?}");
}

#[test]
fn only_the_newest_boards_of_seeds_are_kept_and_they_push_out_no_others() {
    let store = RecordStore::new();
    let seeds = (0..52).rev().map(|number| format!("seed:{number}:3"));
    for (width, name) in
        (2..).zip(["yard".into(), "daily:2026-12-31".into()].into_iter().chain(seeds))
    {
        // Boards go by a level's content, so each has a floor of its own length.
        store.run(level(&["S.G".into(), "#".repeat(width + 1)]).renamed(&name), "Ann", 0);
    }
    let levels = Vec::from_iter(store.archive.records().unwrap().into_iter().map(|it| it.level));
    let is_kept = |name: &str| levels.iter().any(|it| it == name);
    assert_eq!(levels.len(), 52);
    assert!(["yard", "daily:2026-12-31", "seed:0:3", "seed:49:3"].into_iter().all(is_kept));
}
