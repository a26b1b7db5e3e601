//! What the game costs to host and to play. Linux only; see `docs/performance.md`.
//!
//! `cargo bench --bench cost -- [PEER_FOLDER]`

mod abuse;
mod colyseus;
mod difficulty;
mod editing;
mod generator;
mod lead_changes;
mod load;
mod loss;
mod resimulation;
mod route_finder;
mod stampede;
mod stomps;

use std::path::PathBuf;

use clap::Parser;

use load::{AbuseCost, Cost, Load};

/// Prints the table of costs, as medians of several runs.
#[derive(Parser)]
struct Bench {
    /// A folder with `colyseus/run.sh` and its `level.json`, to measure that too
    peer: Option<PathBuf>,
    /// A program that makes a link which loses packets, for the part `loss`
    #[arg(long, value_name = "PROGRAM")]
    bad_link: Option<PathBuf>,
    /// Runs of each load
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=20))]
    runs: u32,
    /// The length of each run
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(2..=120))]
    seconds: u32,
    /// The seeds of each kind of level, for the part `generator`
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// Only these parts. `churn` takes ten minutes, and runs only if it is named
    #[arg(long, value_delimiter = ',', value_parser = ["finder", "generator", "bots", "difficulty", "items", "arena", "rooms", "crowd", "scale", "replay", "stampede", "stomps", "loss", "edit", "draw", "siege", "churn"])]
    only: Vec<String>,
    /// cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let bench = Bench::parse();
    let own_level = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/cost/pens.json").into();
    let level = bench.peer.as_ref().map_or(own_level, |folder| folder.join("level.json"));
    let load = |clients, per_room| Load {
        level: &level,
        options: "",
        clients,
        per_room,
        bots: 0,
        seconds: bench.seconds,
    };
    let wants = |part: &str| bench.only.is_empty() || bench.only.iter().any(|only| only == part);
    // Stompede and Colyseus alternate, so that both run under the same conditions.
    let measure_both = |ours: Load, theirs: Option<Load>| -> (Vec<Cost>, Vec<Cost>) {
        let peer_run = || Some(colyseus::measure(bench.peer.as_ref()?, theirs?));
        let (ours, theirs): (Vec<_>, Vec<_>) =
            (0..bench.runs).map(|_| (ours.measure(), peer_run())).unzip();
        (ours, theirs.into_iter().flatten().collect())
    };
    let row =
        |what: &str, runs: &(Vec<Cost>, Vec<Cost>), metric: fn(&Cost) -> f64, digits: usize| {
            let [ours, theirs] = [&runs.0, &runs.1].map(|runs| median(runs.iter().map(metric)));
            let cell = |value: f64| {
                if value.is_nan() { String::new() } else { format!("{value:.digits$}") }
            };
            println!("| {what} | {} | {} |", cell(ours), cell(theirs));
            ours / theirs
        };

    let before = steal_and_total_time();
    println!("| | Stompede | Colyseus |\n| --- | --- | --- |");
    // This part runs first, so that this process's peak memory is the route finder's.
    for (what, has_route) in
        [("a level of 212 by 15 cells", true), ("the same with no route", false)]
            .into_iter()
            .filter(|_| wants("finder"))
    {
        let times = (0..bench.runs)
            .map(|_| route_finder::seconds(&route_finder::course(has_route), has_route));
        println!("| Route finder: {what}, s | {:.2} | |", median(times));
        println!("| Its peak memory, MB | {:.0} | |", load::megabytes("self", "VmHWM:"));
    }
    if wants("finder") {
        let times = route_finder::short_levels().map(|level| route_finder::seconds(&level, true));
        println!(
            "| The slowest of the twelve shorter levels, s | {:.2} | |",
            times.fold(0.0, f64::max)
        );
        route_finder::print_checks(bench.runs);
    }
    if wants("generator") {
        generator::print(bench.seeds);
    }
    for level in ["clover-run", "cloud-ferry"].into_iter().filter(|_| wants("bots")) {
        let runs = measure_both(
            Load { level: level.as_ref(), bots: 15, seconds: 40, ..load(16, 1) },
            None,
        );
        row(
            &format!("16 rooms of 15 computer players on {level}: server cores"),
            &runs,
            |c| c.cores,
            2,
        );
        row("Server memory, MB", &runs, |c| c.megabytes, 1);
        row("Lateness of a tick, 99th percentile, at most ms", &runs, |c| c.late_ms, 2);
    }
    if wants("difficulty") {
        difficulty::print();
    }
    if wants("items") {
        let [without, with] = std::thread::scope(|threads| {
            let run = |has_combat| {
                threads.spawn(move || {
                    lead_changes::races(route_finder::short_levels(), 200, has_combat)
                })
            };
            [false, true].map(run).map(|thread| thread.join().expect("no race panics"))
        });
        let pair = |what: &str, count: fn(&lead_changes::Tally) -> u32| {
            println!("| {what} | {}, {} | |", count(&without), count(&with))
        };
        pair("200 races without items and with them: changes of lead", |it| it.lead_changes);
        pair("Those by a clear margin", |it| it.clear_lead_changes);
        pair("Races won by `hard`", |it| it.hard_wins);
    }
    if wants("arena") {
        let level = "iron-foundry".as_ref();
        let loads = [
            ("256 clients in rooms of 16", Load { level, ..load(256, 16) }),
            (
                "16 rooms of 15 computer players",
                Load { level, bots: 15, seconds: 20, ..load(16, 1) },
            ),
        ];
        for (who, load) in loads {
            let runs = measure_both(load, None);
            row(&format!("{who} on iron-foundry: server cores"), &runs, |c| c.cores, 2);
            row("Payload down per client, B/s", &runs, |c| c.bytes_per_s, 0);
            row("Lateness of a tick, 99th percentile, at most ms", &runs, |c| c.late_ms, 2);
        }
    }
    if wants("rooms") {
        let runs = measure_both(load(256, 16), Some(load(256, 16)));
        let share = row(
            "256 clients in rooms of 16: server CPU per client per tick, µs",
            &runs,
            |c| c.micros_per_snapshot,
            1,
        );
        if share.is_finite() {
            println!("| The same, as a share of the peer's | {share:.2} | |");
        }
        row("Payload down per client, B/s", &runs, |c| c.bytes_per_s, 0);
        row("Server memory, MB", &runs, |c| c.megabytes, 1);
        row("Lateness of a tick, 99th percentile, at most ms", &runs, |c| c.late_ms, 2);
    }
    if wants("crowd") {
        let runs = measure_both(load(256, 256), None);
        row("256 players in one room: snapshots/s", &runs, |c| c.snapshots_per_s, 1);
        row("Payload down per client, B/s", &runs, |c| c.bytes_per_s, 0);
        row("Lateness of a tick, 99th percentile, at most ms", &runs, |c| c.late_ms, 2);
        row(
            "64 players in one room: payload down per client, B/s",
            &measure_both(load(64, 64), Some(load(64, 64))),
            |c| c.bytes_per_s,
            0,
        );
    }
    for clients in [100, 1_000].into_iter().filter(|_| wants("scale")) {
        let runs = measure_both(load(clients, 16), None);
        row(
            &format!("{clients} clients in rooms of 16: snapshots/s"),
            &runs,
            |c| c.snapshots_per_s,
            1,
        );
        row("Server cores", &runs, |c| c.cores, 2);
        row("Server CPU per client per tick, µs", &runs, |c| c.micros_per_snapshot, 1);
        row("Server memory per client, kB", &runs, |c| 1_024.0 * c.megabytes / c.clients, 1);
    }
    for (how, is_stacked) in [("spread out", false), ("stacked on the start", true)]
        .into_iter()
        .filter(|_| wants("replay"))
    {
        let time = median(resimulation::milliseconds(is_stacked).into_iter());
        println!(
            "| Client: replaying 18 ticks of 256 players and 100 enemies, {how}, ms | {time:.2} | |"
        );
    }
    if wants("stampede") {
        let (level, options) = ("clover-run".as_ref(), "--mode stampede");
        let runs = measure_both(Load { level, options, seconds: 20, ..load(256, 256) }, None);
        row("A stampede of 256 clients: snapshots/s", &runs, |c| c.snapshots_per_s, 1);
        row("Payload down per client, B/s", &runs, |c| c.bytes_per_s, 0);
        row("Lateness of a tick, 99th percentile, at most ms", &runs, |c| c.late_ms, 2);
        let stampede::Ticks { snapshot_bytes, mut resimulation_ms } = stampede::play("clover-run");
        let seconds =
            Vec::from_iter(snapshot_bytes.chunks_exact(60).map(|it| it.iter().sum::<f64>()));
        let (mean, worst) = (
            seconds.iter().sum::<f64>() / seconds.len() as f64,
            seconds.iter().copied().fold(0.0, f64::max),
        );
        println!(
            "| A stampede of 256 computer players: B/s, mean and worst second | {mean:.0}, {worst:.0} | |"
        );
        resimulation_ms.sort_by(f64::total_cmp);
        let [middle, high] =
            [50, 99].map(|percent| resimulation_ms[resimulation_ms.len() * percent / 100]);
        println!(
            "| Replaying 18 of its ticks, median and 99th percentile, ms | {middle:.2}, {high:.2} | |"
        );
    }
    for round_trip in [100, 250].into_iter().filter(|_| wants("stomps")) {
        let (seen, counted) = stomps::seen_and_counted(round_trip);
        println!(
            "| Stomps on a running rival that count, of those seen at {round_trip} ms | {counted} of {seen} | |"
        );
    }
    for link in loss::LINKS.iter().filter(|_| wants("loss")) {
        let what = link.options();
        if let Some(program) = &bench.bad_link {
            // A run mostly waits, so all of a link's runs go at once.
            let runs = std::thread::scope(|threads| {
                let start = |seed| threads.spawn(move || link.measure(program, seed));
                let started = Vec::from_iter((1..=bench.runs).map(start));
                Vec::from_iter(started.into_iter().map(|it| it.join().expect("no run fails")))
            });
            println!("| {what}: each run's corrections, margin and gap | {runs:?} | |");
        }
        if link.outage_ms == 0 {
            let runs = Vec::from_iter((1..=100).map(|seed| link.simulate(seed)));
            let [corrections, margin] = [0, 1].map(|it| median(runs.iter().map(|run| run[it])));
            let over = runs.iter().filter(|run| run[0] > 3.0).count();
            println!(
                "| {what} in the harness: corrections, margin, and minutes in 100 with over 3 | {corrections}, {margin:.1}, {over} | |"
            );
        }
    }
    if wants("edit") {
        let (costs, bytes): (_, Vec<f64>) =
            (0..bench.runs).map(|_| editing::measure(bench.seconds)).unzip();
        let runs = (costs, Vec::new());
        row(
            "16 people painting on 3,500 by 60 cells: snapshots/s",
            &runs,
            |c| c.snapshots_per_s,
            1,
        );
        row("Lateness of a tick, 99th percentile, at most ms", &runs, |c| c.late_ms, 2);
        row("Server cores", &runs, |c| c.cores, 2);
        row("Server memory, MB", &runs, |c| c.megabytes, 1);
        row("Payload down per client, B/s", &runs, |c| c.bytes_per_s, 0);
        println!("| Of that, bytes for each edit | {:.0} | |", median(bytes.into_iter()));
        let time = median((0..9).map(|_| editing::build_milliseconds()));
        println!("| Building that level, as dropping into it does, ms | {time:.1} | |");
    }
    if wants("draw") {
        let rates: Option<Vec<f64>> =
            (0..bench.runs).map(|_| load(255, 256).frames_per_s()).collect();
        let rate =
            rates.map_or("needs Xvfb".into(), |rates| format!("{:.1}", median(rates.into_iter())));
        println!("| Client: drawing 256 players under Xvfb at 960x540, frames/s | {rate} | |");
    }
    if wants("siege") {
        let runs = Vec::from_iter(
            (0..bench.runs).map(|_| Load { seconds: 30, ..load(16, 16) }.measure_under_abuse()),
        );
        let worst = runs.iter().map(|run| run.snapshots_per_s).fold(f64::INFINITY, f64::min);
        println!(
            "| 16 honest clients among 200 vandals: snapshots/s in the worst run | {worst:.1} | |"
        );
        println!(
            "| The vandals' connections/s | {:.0} | |",
            median(runs.iter().map(|run| run.connections_per_s))
        );
    }
    if bench.only.iter().any(|only| only == "churn") {
        let AbuseCost { snapshots_per_s, connections_per_s, memory } =
            Load { seconds: 600, ..load(16, 16) }.measure_under_abuse();
        println!(
            "| Ten minutes of that: snapshots/s, and connections/s | {snapshots_per_s:.1}, {connections_per_s:.0} | |"
        );
        println!("| Server memory after each minute, MB | {memory:.1?} | |");
    }
    let after = steal_and_total_time();
    let stolen = 100.0 * (after.0 - before.0) / (after.1 - before.1);
    println!("\nThis machine's host held back {stolen:.1}% of its processor time.");
}

/// Returns the CPU steal time and the total CPU time. A virtual machine with much steal time gives
/// unreliable results.
fn steal_and_total_time() -> (f64, f64) {
    let stat = std::fs::read_to_string("/proc/stat").expect("this is Linux");
    let times: Vec<f64> = stat.split_whitespace().skip(1).take(8).flat_map(str::parse).collect();
    (times[7], times.iter().sum())
}

/// Returns NaN if there are no values.
fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
