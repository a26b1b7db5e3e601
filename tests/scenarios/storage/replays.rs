//! Rounds that are recorded, kept and played back.

use std::fs::{self, File};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use stompede::client::Viewer;
use stompede::content;
use stompede::harness::{EventKind, Game, Keys, Mode, Options, Phase, Settings, World};
use stompede::server::Archive;
use stompede::shared::Tick;
use stompede::shared::bots::patrol;
use stompede::shared::protocol::replay::{Ending, Header, Replay, Unplayable};
use tempfile::TempDir;

use crate::support::level;

const VERSION_1: &[u8] = include_bytes!("../../fixtures/version-1.replay");

struct ReplayFolder {
    folder: TempDir,
    archive: Archive,
}

impl ReplayFolder {
    fn new(megabytes: u32) -> ReplayFolder {
        let folder = tempfile::tempdir().unwrap();
        let archive = Archive::open(folder.path().into()).unwrap();
        ReplayFolder { archive: archive.recording(NonZero::new(megabytes).unwrap()), folder }
    }

    fn game(&self, settings: Settings) -> Game {
        Game::with(settings.archive(self.archive.clone()), 0)
    }

    /// Waits for pending writes, and lists the replay files.
    fn files(&self) -> Vec<PathBuf> {
        self.archive.records().unwrap();
        let files = fs::read_dir(Archive::replays_in(self.folder.path())).unwrap();
        files.map(|file| file.unwrap().path()).collect()
    }

    /// Reads the replays, in the order in which they were played.
    fn replays(&self) -> Vec<Replay> {
        let read = |file: PathBuf| Replay::read(&fs::read(file).unwrap()[..]).unwrap();
        let mut replays = Vec::from_iter(self.files().into_iter().map(read));
        replays.sort_by_key(|replay| replay.start().world().tick());
        replays
    }
}

fn worlds_of(replay: &Replay) -> Vec<World> {
    let mut head = replay.start();
    let first = head.world().clone();
    let rest = std::iter::from_fn(|| head.advance(replay).ok()?.then(|| head.world().clone()));
    [first].into_iter().chain(rest).collect()
}

#[test]
fn a_round_of_each_versus_mode_plays_back_as_the_server_had_it() {
    for (mode, name) in
        [(Mode::Crown, "tumble-downs"), (Mode::Flags, "belt-works"), (Mode::Stampede, "clover-run")]
    {
        let recorder = ReplayFolder::new(1);
        let mut game = recorder.game(Settings::new(content::level(name).unwrap().level).mode(mode));
        let clients = ["Ann", "Bob"].map(|name| game.join(name));
        game.run_until(6.0, |game| game.world().phase() == Phase::Playing);
        let mut played = Vec::new();
        for tick in 0..120 {
            for (index, client) in clients.into_iter().enumerate() {
                game.hold(client, patrol(index, tick));
            }
            game.run_ticks(1);
            played.push(game.world().clone());
        }
        drop(game);
        let replay = recorder.replays().pop().unwrap();
        assert!(worlds_of(&replay).ends_with(&played), "{mode:?}");
        assert_eq!(replay.start().level().name(), name);
    }
}

#[test]
fn each_race_of_a_building_round_begins_a_file_with_that_turns_course_and_sets_no_record() {
    let recorder = ReplayFolder::new(1);
    let course = level(&["", "", "", "", "", ".S................G.", "####################"]);
    let mut game = recorder.game(Settings::new(course).mode(Mode::Build));
    let ann = game.join("Ann");
    game.run_until(45.0, |game| game.world().phase() == Phase::Countdown);
    game.run_seconds(3.5);
    game.place(ann, 18 * 16, 80);
    game.run_seconds(1.0);
    let (built, last) = (game.level().clone(), game.world().clone());
    assert!(last.site().pieces().len() == 1 && game.seat(ann).time().is_some());
    drop(game);
    let [placing, race] = &recorder.replays()[..] else { panic!("not two files") };
    assert!(placing.start().level() != &built && race.start().level() == &built);
    assert_eq!(worlds_of(race).last(), Some(&last));
    assert!(recorder.archive.records().unwrap().is_empty());
}

#[test]
fn each_round_is_a_file_with_every_world_exactly_as_the_server_had_it() {
    let recorder = ReplayFolder::new(1);
    let mut game =
        recorder.game(Settings::new(level(&["S.o.....w..G", "############"])).mode(Mode::Race));
    let (ann, mut played) = (game.join("Ann"), Vec::new());
    let mut watch = |game: &Game| played.push(game.world().clone());
    game.run_seconds(1.0);
    let bob = game.connect("Bob");
    game.run_until(1.0, |game| game.world().phase() == Phase::Countdown);
    watch(&game);
    for client in [ann, bob] {
        game.steer(client, |session| match session.ticks_played() % 40 {
            ..20 => Keys::RIGHT,
            _ => Keys::RIGHT | Keys::JUMP,
        });
    }
    game.run_until(60.0, |game| {
        watch(game);
        game.world().is_over()
    });
    game.run_seconds(1.0);
    drop(game);
    let [practice, race, next] = &recorder.replays()[..] else { panic!("there are not three") };
    assert_eq!(worlds_of(race), played);
    assert_eq!((race.length() as usize, next.length()), (played.len(), 60));
    assert!(worlds_of(practice).iter().all(|world| world.phase() == Phase::Waiting));
    assert!([practice, race, next].iter().all(|replay| *replay.ending() == Ending::Whole));
}

#[test]
fn a_minute_of_sixteen_players_is_under_150_kb() {
    for (name, mode, has_bots) in [
        ("clover-run", Mode::Race, true),
        ("shell-alley", Mode::Coop, false),
        ("iron-foundry", Mode::Bomber, true),
        ("iron-foundry", Mode::Bomber, false),
    ] {
        let (recorder, settings) =
            (ReplayFolder::new(10), Settings::new(content::level(name).unwrap().level));
        let mut game = recorder.game(settings.mode(mode).bots(if has_bots { 16 } else { 0 }));
        for index in 0..if has_bots { 1 } else { 16 } {
            let options = if has_bots { Options::spectator() } else { Options::player("Runner") };
            let client = game.connect(options.blind());
            game.steer(client, move |session| patrol(index, session.ticks_played()));
        }
        game.run_seconds(60.0);
        assert_eq!(game.world().seats().len(), 16);
        drop(game);
        let bytes: u64 = recorder.files().iter().map(|file| file.metadata().unwrap().len()).sum();
        println!("{name}, {}: {bytes} bytes", if has_bots { "computer players" } else { "patrol" });
        assert!(
            bytes < 150_000 && recorder.replays().iter().map(Replay::length).sum::<u32>() > 3_560
        );
    }
}

#[test]
fn the_oldest_replays_are_deleted_first_but_never_a_records_or_a_renamed_one() {
    let recorder = ReplayFolder::new(1);
    let mut game = recorder.game(Settings::new(level(&["S..G", "####"])));
    let ann = game.join("Ann");
    game.hold(ann, Keys::RIGHT);
    game.run_until(2.0, |game| game.world().phase() == Phase::Results);
    drop(game);
    let record = recorder.files().pop().unwrap();
    assert!(record.ends_with(recorder.archive.records().unwrap()[0].replay.as_ref().unwrap()));
    let old = [
        "2020-01-01_00-00-00_a keep.replay",
        "2020-01-01_00-00-00_a.replay",
        "2020-01-01_00-00-01_b.replay",
        "2020-01-01_00-00-02_c.replay",
    ];
    let all = Vec::from_iter(
        [record.clone()].into_iter().chain(old.map(|name| record.with_file_name(name))),
    );
    for (age, path) in (0..).zip(&all) {
        let file = File::options().create(true).append(true).open(path).unwrap();
        file.set_len(if *path == record { 4_000 } else { 400_000 }).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(age)).unwrap();
    }

    let archive =
        Archive::open(recorder.folder.path().into()).unwrap().recording(NonZero::<u32>::MIN);
    let restarted = ReplayFolder { archive, ..recorder };
    let mut game = restarted.game(Settings::new(level(&["S..G", "####"])));
    game.join("Bob");
    game.run_seconds(1.0);
    assert_eq!(restarted.files().len(), 5);
    assert!(all.iter().map(|path| path.exists()).eq([true, true, false, true, true]));
}

#[test]
fn a_version_1_replay_plays_to_its_end() {
    let header = Header::read(&mut &*VERSION_1).unwrap();
    assert_eq!((&*header.title, &*header.activity), ("Clover Run", "race"));
    let replay = Replay::read(VERSION_1).unwrap();
    let (mut viewer, last) =
        (Viewer::new(Replay::read(VERSION_1).unwrap()), worlds_of(&replay).pop().unwrap());
    assert_eq!((replay.length(), replay.ending()), (2_753, &Ending::Whole));
    let results = last.seats().iter().map(|seat| (seat.name(), seat.time(), seat.score()));
    assert_eq!(
        Vec::from_iter(results),
        [("Bot 1", Some(2_101), 1_400), ("Bot 2", Some(2_153), 1_070)]
    );
    let finishes = viewer
        .play(Duration::from_secs(60))
        .into_iter()
        .filter(|it| it.deed == EventKind::Finished);
    assert_eq!(finishes.count(), 2);
    assert_eq!(viewer.scene().figures[0].feet(), (6_063.5, 208.0));

    let arena = worlds_of(
        &Replay::read(&include_bytes!("../../fixtures/version-1-arena.replay")[..]).unwrap(),
    );
    let has_flame = |world: &&World| world.entities().iter().any(|it| it.flame().is_some());
    assert_eq!((arena.len(), arena.iter().filter(has_flame).count()), (2_305, 571));
    assert_eq!(arena[2_304].winner().map(|it| (it.name(), it.score())), Some(("Bot 1", 1_100)));
}

#[test]
fn a_truncated_replay_plays_as_far_as_it_goes_and_damage_is_reported() {
    let whole = worlds_of(&Replay::read(VERSION_1).unwrap());
    let mut longest = 0;
    for end in (0..VERSION_1.len() - 8).step_by(131) {
        let Ok(replay) = Replay::read(&VERSION_1[..end]) else {
            assert!(end < 3_000);
            continue;
        };
        let worlds = worlds_of(&replay);
        assert!(
            *replay.ending() == Ending::CutShort
                && whole.starts_with(&worlds)
                && worlds.len() >= longest
        );
        longest = worlds.len();

        let mut damaged = VERSION_1.to_vec();
        damaged[end] ^= 0x10;
        let mut viewer = match Replay::read(&damaged[..]) {
            Err(Unplayable::Damaged(_)) => continue,
            replay => Viewer::new(replay.unwrap()),
        };
        viewer.play(Duration::from_secs(60));
        // A flipped padding bit changes nothing, so it need not be reported.
        let is_unchanged = || worlds_of(&Replay::read(&damaged[..]).unwrap()) == whole;
        assert!(*viewer.ending() != Ending::Whole || is_unchanged(), "at byte {end}");
    }
    assert!(longest > whole.len() * 3 / 4);
}

#[test]
fn seeking_shows_the_same_worlds_as_playing_and_emits_no_events() {
    let worlds = worlds_of(&Replay::read(VERSION_1).unwrap());
    let (mut viewer, mut rng) =
        (Viewer::new(Replay::read(VERSION_1).unwrap()), fastrand::Rng::with_seed(1));
    let edges = [0, 120, 119, 121, 120, worlds.len() - 1, 0];
    for tick in edges.into_iter().chain((0..40).map(|_| rng.usize(..worlds.len()))) {
        viewer.seek(tick as f64);
        assert!(viewer.play(Duration::ZERO).is_empty());
        let scene = viewer.scene();
        assert_eq!(*scene.world, worlds[tick]);
        assert_eq!(scene.figures[0].x(), worlds[tick].entities()[0].position().x.pixels());
    }
    viewer.seek(400.0);
    viewer.play(Tick::PERIOD / 2);
    let [before, after] = [400, 401].map(|tick| worlds[tick].entities()[0].position().x.pixels());
    assert!(
        before < after && (viewer.scene().figures[0].x() - (before + after) / 2.0).abs() < 0.01
    );
}

#[test]
fn a_damaged_replay_plays_every_tick_before_the_damage() {
    let ticks = |bytes: &[u8]| Replay::read(bytes).map(|it| worlds_of(&it)).unwrap_or_default();
    let (whole, mut random) = (ticks(VERSION_1), fastrand::Rng::with_seed(1));
    let last = VERSION_1.len() - 1;
    for offset in (0..40).map(|_| random.usize(200..last)).chain([last]) {
        let mut damaged = VERSION_1.to_vec();
        damaged[offset] ^= 1 << (offset % 8);
        let (before, played) = (ticks(&VERSION_1[..offset]), ticks(&damaged));
        assert!(played.starts_with(&before), "at byte {offset}");
        assert!(offset < last || played == whole);
    }
}
