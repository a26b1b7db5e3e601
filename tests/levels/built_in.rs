//! The levels that ship with the game.

use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::thread;

use stompede::content::{self, Report};
use stompede::shared::bots::{GemProof, RouteFinder, Verdict, prove_gems, traps};
use stompede::shared::campaign::WORLDS;
use stompede::shared::level::LevelKind;
use stompede::shared::{Input, Keys, Level, Mode, SeatId, State, World, WorldCommand};

fn levels() -> impl Iterator<Item = Level> {
    content::names_of(LevelKind::Platform).map(|name| content::level(name).unwrap().level)
}

/// Runs a test on each name, on as many threads as there are cores.
pub(crate) fn for_each_of(names: impl Iterator<Item = &'static str>, test: impl Fn(&str) + Sync) {
    let names = Mutex::new(Vec::from_iter(names).into_iter());
    let next = || names.lock().unwrap().next();
    thread::scope(|threads| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            threads.spawn(|| std::iter::from_fn(next).for_each(&test));
        }
    });
}

#[test]
fn there_are_thirty_platform_levels_twelve_arenas_and_eight_versus_maps() {
    assert_eq!(LevelKind::ALL.map(|kind| content::names_of(kind).count()), [30, 12, 8]);
}

#[test]
fn every_built_in_level_passes_the_check_with_no_warning_and_each_gem_can_be_taken() {
    for_each_of(content::level_names(), |name| {
        let search = |level: &Level| RouteFinder::new(level, Mode::Coop).finish();
        let report = Report::of(name.as_ref(), search).unwrap();
        assert_eq!((report.passes(), &*report.warnings), (true, &[][..]), "{name}");
        let Some((level, route)) = report.level.as_ref().zip(report.route()) else { return };
        assert!(seconds_of(name).contains(&(route.keys().len() / 60)), "{name}");
        let gems = Vec::from_iter(prove_gems(level, route).into_iter().map(|(_, proof)| proof));
        assert!(!gems.contains(&None), "{name}: {gems:?}");
        let alone = gems.iter().filter(|&&it| it == Some(GemProof::Alone)).count();
        assert!(!is_long(name) || (gems.len(), alone) == (3, 2), "{name}: {gems:?}");
    });
}

#[test]
fn each_platform_level_has_a_route_as_long_in_a_race() {
    for_each_of(content::names_of(LevelKind::Platform), |name| {
        let level = content::level(name).unwrap().level;
        let Verdict::Found(route) = RouteFinder::new(&level, Mode::Race).finish() else {
            panic!("{name} has no route")
        };
        // A race runs past the boss.
        let has_boss = WORLDS.iter().any(|world| world.levels[4] == name);
        let seconds = if has_boss { 30..=90 } else { seconds_of(name) };
        assert!(seconds.contains(&(route.keys().len() / 60)), "{name}");
        assert_eq!(traps(&level, route.path()), [], "{name}");
    });
}

/// All but the first twelve platform levels have the full length, three gems and a secret.
pub(crate) fn is_long(name: &str) -> bool {
    !content::short_level_names().any(|it| it == name)
}

fn seconds_of(name: &str) -> RangeInclusive<usize> {
    if is_long(name) { 45..=90 } else { 30..=90 }
}

/// Holds run and right for three minutes, and jump for `hold` ticks in every `period`.
fn timed_jumps_finish(level: &Level, period: u32, hold: u32) -> bool {
    let (seat, mut world, mut input) =
        (SeatId::new(1).unwrap(), World::new(level), Input::default());
    world.step(level, &[WorldCommand::Join(seat, "Ann".into())]);
    (0..3 * 60 * 60).any(|tick| {
        input.hold(
            Keys::RUN | Keys::RIGHT | if tick % period < hold { Keys::JUMP } else { Keys::NONE },
        );
        world.step(level, &[WorldCommand::Input(seat, input.take())]);
        world.players()[0].state() == State::Finished
    })
}

#[test]
fn running_right_and_jumping_on_a_timer_finishes_only_the_first_level() {
    let timers =
        || [20, 30, 37, 45, 60, 90].into_iter().flat_map(|period| [(period, 5), (period, 18)]);
    let finished = levels()
        .filter(|level| timers().any(|(period, hold)| timed_jumps_finish(level, period, hold)));
    assert_eq!(finished.map(|level| level.name().to_string()).collect::<Vec<_>>(), ["clover-run"]);
}
