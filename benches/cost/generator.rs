//! Checks many generated levels as `level check` does, has `easy` play the easy ones, and times them.

use std::num::NonZero;
use std::thread;

use stompede::content::Report;
use stompede::shared::bots::{Guide, Playtest, RouteFinder, Skill};
use stompede::shared::generator::Seed;
use stompede::shared::level::LevelKind;
use stompede::shared::{Level, Mode, Tick};

use crate::median;
use crate::route_finder::processor_seconds;

/// `easy` plays the levels up to this difficulty.
const EASY_UP_TO: u8 = 2;

struct Outcome {
    seed: Seed,
    making_ms: f64,
    is_clean: bool,
    route_seconds: Option<f64>,
    has_easy_finished: Option<bool>,
}

/// Each number is a platform level and an arena, and the difficulties take turns.
pub(crate) fn print(count: u64) {
    let workers = thread::available_parallelism().map_or(1, NonZero::get);
    for kind in [LevelKind::Platform, LevelKind::Arena] {
        let seeds = (0..count).zip(Seed::DIFFICULTIES.cycle());
        let seeds = Vec::from_iter(seeds.flat_map(|(number, it)| Seed::new(number, it, kind)));
        let outcomes: Vec<Outcome> = thread::scope(|threads| {
            let shares = seeds.chunks(seeds.len().div_ceil(workers));
            let started = shares.map(|it| threads.spawn(|| Vec::from_iter(it.iter().map(measure))));
            let started = Vec::from_iter(started);
            started.into_iter().flat_map(|it| it.join().expect("no check panics")).collect()
        });
        print_rows(kind, &outcomes);
    }
}

fn measure(&seed: &Seed) -> Outcome {
    let making_ms = 1_000.0 * processor_seconds(|| drop(seed.level()));
    let search = |level: &Level| RouteFinder::new(level, Mode::Coop).finish();
    let report = Report::of(seed.to_string().as_ref(), search).expect("the art is built in");
    let has_easy_finished =
        (seed.kind().has_goal() && seed.difficulty() <= EASY_UP_TO).then(|| {
            let guide = Guide::new(seed.level().into(), Mode::Coop);
            let player = Playtest { skill: Skill::Easy, has_late_keys: true };
            player.run(&guide, seed.number()).ticks.is_ok()
        });
    let outcome = Outcome {
        seed,
        making_ms,
        is_clean: report.passes() && report.warnings.is_empty(),
        route_seconds: report
            .route()
            .map(|it| it.keys().len() as f64 / f64::from(Tick::PER_SECOND)),
        has_easy_finished,
    };
    if !outcome.is_clean || has_easy_finished == Some(false) {
        let (passes, warnings) = (report.passes(), report.warnings);
        eprintln!("{seed}: passes {passes}, easy finishes {has_easy_finished:?}, {warnings:?}");
    }
    outcome
}

fn print_rows(kind: LevelKind, outcomes: &[Outcome]) {
    let (clean, all) = (outcomes.iter().filter(|it| it.is_clean).count(), outcomes.len());
    let kind = kind.name();
    println!(
        "| Generated {kind} levels that pass the check with no warning | {clean} of {all} | |"
    );
    let times = || outcomes.iter().map(|it| it.making_ms);
    let (usual, slowest) = (median(times()), times().fold(0.0, f64::max));
    println!("| Making one, median and slowest, ms | {usual:.1}, {slowest:.1} | |");
    let routes = || outcomes.iter().filter_map(|it| Some((it.route_seconds?, it.seed)));
    if let Some((shortest, seed)) = routes().min_by(|a, b| a.0.total_cmp(&b.0)) {
        let usual = median(routes().map(|it| it.0));
        println!("| Their routes, shortest ({seed}) and median, s | {shortest:.1}, {usual:.1} | |");
        let runs = || outcomes.iter().filter_map(|it| it.has_easy_finished);
        let (finished, all) = (runs().filter(|&it| it).count(), runs().count());
        println!("| Those of difficulty 1 and 2 that `easy` finishes | {finished} of {all} | |");
    }
}
