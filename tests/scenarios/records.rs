//! Best times, and the ghost of the best.

use std::fs;

use stompede::harness::{
    ClientId, Game, Keys, Lag, Level, Mode, Options, Phase, Player, Settings, Skill,
};
use stompede::server::Archive;
use stompede::shared::formats::Reader;
use stompede::shared::protocol::RULES_VERSION;
use tempfile::TempDir;

use crate::level;

const DASH: [&str; 2] = ["S...........G", "#############"];

struct Track {
    folder: TempDir,
    archive: Archive,
}

impl Track {
    fn new() -> Track {
        let folder = tempfile::tempdir().unwrap();
        Track { archive: Archive::open(folder.path().into()).unwrap(), folder }
    }

    fn game(&self, level: Level, mode: Mode) -> Game {
        Game::with(Settings::new(level).mode(mode).archive(self.archive.clone()), 0)
    }

    /// Lets the disk, and then the links, catch up.
    fn settle(&self, game: &mut Game) {
        let _ = self.archive.records();
        game.run_ticks(12);
    }

    /// A lone racer who dawdles for so many ticks. Gives their time, and the table that they see.
    fn run(&self, level: Level, name: &str, dawdling: u32) -> (u32, Vec<(String, u32, bool)>) {
        let mut game = self.game(level, Mode::Race);
        let runner = game.join(name);
        game.run_ticks(dawdling);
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
    let track = Track::new();
    let (ann, table) = track.run(level(&DASH), "Ann", 20);
    assert_eq!(table, [("Ann".into(), ann, true)]);
    assert_eq!(track.run(level(&DASH), "Ann", 30).1, [("Ann".into(), ann, false)]);
    assert_eq!(
        track.run(level(&DASH), "Bob", 20).1,
        [("Ann".into(), ann, false), ("Bob".into(), ann, true)]
    );
    assert_eq!(
        track.run(level(&DASH), "Bob", 19).1,
        [("Bob".into(), ann - 1, true), ("Ann".into(), ann, false)]
    );
    (1..=9).for_each(|number| drop(track.run(level(&DASH), &format!("R{number}"), 5 + number)));
    assert_eq!(track.names(), ["R1", "R2", "R3", "R4", "R5", "R6", "R7", "R8", "R9", "Bob"]);
    assert_eq!((track.archive.strike("R1"), track.archive.strike("R1")), (Ok(1), Ok(0)));
    assert_eq!(track.run(level(&DASH), "Cy", 50).1[0].0, "R2");
}

#[test]
fn records_go_by_how_a_level_plays_and_not_by_its_name_or_its_looks() {
    let track = Track::new();
    let read = |file: &str, title: &str, look: &str, rows: [&str; 2]| {
        let text = serde_json::json!({"title": title, "look": look, "rows": rows}).to_string();
        Reader::new(file).read(text.as_bytes()).unwrap().level
    };
    track.run(read("a.json", "Dash", "meadow", DASH), "Ann", 0);
    assert_eq!(track.run(read("b.json", "Sprint", "cave", DASH), "Bob", 0).1.len(), 2);
    for other in
        [["S..........G.", DASH[1]], ["S.....o.....G", DASH[1]], [".S..........G", DASH[1]]]
    {
        assert_eq!(track.run(read("a.json", "Dash", "meadow", other), "Cy", 0).1.len(), 1);
    }
    let mut coop = track.game(level(&DASH), Mode::Coop);
    let di = coop.join("Di");
    track.finish(&mut coop, di);
    assert_eq!((coop.scene(di).records.len(), coop.scene(di).ghost), (1, None));
}

#[test]
fn computer_players_and_runs_that_were_helped_set_none() {
    let track = Track::new();
    let settings = Settings::new(level(&DASH)).mode(Mode::Race).archive(track.archive.clone());
    let mut bots = Game::with(settings.clone().bots(1), 0);
    bots.join(Options::player("Guest").piloted(Skill::Hard, 0));
    bots.run_until(20.0, |game| game.world().phase() == Phase::Results);
    assert!(bots.world().seats().iter().all(|seat| seat.time().is_some()));

    let mut carried = Game::with(settings.clone().mode(Mode::Coop).bots(1), 0);
    let cy = carried.join("Cy");
    track.finish(&mut carried, cy);

    let mut dragged = track.game(level(&DASH), Mode::Race);
    let ann = dragged.join("Ann");
    dragged.place(ann, 150, 0);
    track.finish(&mut dragged, ann);

    let mut revised = track.game(level(&["S.......#...G", DASH[1]]), Mode::Race);
    let bob = revised.join("Bob");
    revised.revise_levels(&settings);
    track.finish(&mut revised, bob);
    assert_eq!(track.names(), [""; 0]);

    dragged.run_until(9.0, |game| game.world().phase() == Phase::Waiting);
    track.finish(&mut dragged, ann);
    assert_eq!(track.names(), ["Ann"]);
}

#[test]
fn the_ghost_is_where_the_record_was_at_the_same_time_on_the_racers_own_clock() {
    let (track, rows) = (Track::new(), ["S...................G", "#####################"]);
    let mut first = track.game(level(&rows), Mode::Race);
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
    track.settle(&mut first);
    assert!(first.chat(ann)[0].text.starts_with("Ann has set a record: "));

    let mut second = track.game(level(&rows), Mode::Race);
    let (bob, _) = (second.join(Player::named("Bob").lag(Lag::millis(100))), second.join("Cy"));
    track.settle(&mut second);
    second.run_until(4.0, |game| game.world().clock() == 5);
    while let scene = second.scene(bob)
        && let Some(&(x, y)) = feet.get(&scene.world.clock())
    {
        let (ghost, glimpse) = scene.ghost.unwrap();
        // A frame lies between two ticks.
        let behind = f64::from(scene.world.tick().0) - scene.seconds * 60.0;
        let before = feet[&(scene.world.clock() - 1)];
        let (x, y) = (x + (before.0 - x) * behind, y + (before.1 - y) * behind);
        assert!(
            (glimpse.feet.0 - x).abs() < 1.0 && (glimpse.feet.1 - y).abs() < 5.0,
            "{glimpse:?} {x} {y}"
        );
        assert_eq!(ghost.name(), "Ann");
        second.run_ticks(1);
    }
    assert!(second.world().clock() > 150);
}

#[test]
fn two_servers_share_one_file_and_a_damaged_one_is_named_and_left_alone() {
    let track = Track::new();
    let twin =
        Track { archive: Archive::open(track.folder.path().into()).unwrap(), ..Track::new() };
    for (track, name, dawdling) in [(&track, "Ann", 9), (&twin, "Bob", 8), (&track, "Cy", 7)] {
        track.run(level(&DASH), name, dawdling);
    }
    assert_eq!(twin.names(), ["Cy", "Bob", "Ann"]);

    let file = track.folder.path().join("records.redb");
    fs::write(&file, "not a database").unwrap();
    let mut game = track.game(level(&DASH), Mode::Race);
    let di = game.join("Di");
    track.finish(&mut game, di);
    assert_eq!(game.chat(di)[0].text, "The server could not save that time");
    assert!(track.archive.records().unwrap_err().contains("records.redb"));
    assert_eq!(fs::read(file).unwrap(), b"not a database");
}

fn version_1_records() -> Vec<u8> {
    let (packed, mut bytes) =
        (&include_bytes!("../fixtures/records-version-1.redb.gz")[..], Vec::new());
    std::io::copy(&mut flate2::read::GzDecoder::new(packed), &mut bytes).unwrap();
    bytes
}

#[test]
fn no_flipped_bit_gives_a_wrong_time_or_a_write_to_a_damaged_file() {
    let (track, mut random) = (Track::new(), fastrand::Rng::with_seed(1));
    let file = track.folder.path().join("records.redb");
    fs::write(&file, version_1_records()).unwrap();
    track.run(level(&DASH), "Bob", 0);
    for sound in [version_1_records(), fs::read(&file).unwrap()] {
        fs::write(&file, &sound).unwrap();
        let all = track.archive.records().unwrap();
        let in_use = Vec::from_iter((0..sound.len()).filter(|&place| sound[place] != 0));
        // Nothing guards the first 32 bytes, and most of the others are in no page.
        let near_data = |_| 8 * random.choice(&in_use).unwrap() + random.usize(..16);
        let bits = (0..8 * 32).chain((0..300).map(near_data)).filter(|bit| bit / 8 < sound.len());
        let mut reported = 0;
        for bit in bits {
            let mut damaged = sound.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            fs::write(&file, &damaged).unwrap();
            let (listed, struck) = (track.archive.records(), track.archive.strike("Zoë"));
            match listed {
                Ok(entries) => {
                    assert_eq!((entries, struck), (all.clone(), Ok(1)), "bit {bit}");
                    assert_eq!(track.archive.records().unwrap(), all[..all.len() - 1], "bit {bit}");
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
    let track = Track::new();
    fs::write(track.folder.path().join("records.redb"), version_1_records()).unwrap();
    track.run(level(&DASH), "Bob", 10);
    let entries = track.archive.records().unwrap();
    assert_eq!(
        Vec::from_iter(entries.iter().map(|it| (it.place, &*it.name, it.rules))),
        [(1, "Ann", 1), (2, "Bob", RULES_VERSION), (3, "Zoë", 1)]
    );
}

#[test]
fn version_1_records_open_whole() {
    let track = Track::new();
    fs::write(track.folder.path().join("records.redb"), version_1_records()).unwrap();
    let entries = track.archive.records().unwrap();
    let [ann, zoe] = &entries[..] else { panic!("{entries:?}") };
    assert_eq!(
        (&*ann.level, &*ann.activity, ann.rules, &*ann.name, ann.time),
        ("dash", "race", 1, "Ann", 136)
    );
    assert_eq!((zoe.place, &*zoe.name, zoe.time), (2, "Zoë", 165));
    assert_eq!(ann.replay.as_deref(), Some("2026-12-26_17-10-20_race_dash.replay"));

    let mut game = track.game(level(&DASH), Mode::Race);
    let bob = game.join("Bob");
    track.settle(&mut game);
    let (ghost, _) = game.scene(bob).ghost.unwrap();
    assert_eq!((game.scene(bob).records.len(), ghost.name()), (2, "Ann"));
    let [start, end] = [0.0, 136.0].map(|clock| ghost.at(clock).unwrap().feet);
    assert!(start == (8.0, 16.0) && end.0 > 185.0, "{start:?} {end:?}");
}
