//! Times the route finder, in this process and by its processor time.

use std::sync::atomic::AtomicBool;

use stompede::content;
use stompede::shared::bots::{RouteFinder, Verdict, check_level};
use stompede::shared::{Level, Mode};

const COURSE: &str = include_str!("course.json");

/// A level of 212 by 15 cells. Without its lift, it cannot be finished.
pub(crate) fn course(has_lift: bool) -> Level {
    let text = if has_lift { COURSE.into() } else { COURSE.replace("#L", "#.") };
    let reader = stompede::shared::formats::Reader::new("course.json");
    reader.read(text.as_bytes()).expect("the course is sound").level
}

/// The twelve shorter built-in levels.
pub(crate) fn short_levels() -> impl Iterator<Item = Level> {
    content::short_level_names().map(|name| content::level(name).expect("it is built in").level)
}

pub(crate) fn seconds(level: &Level, has_route: bool) -> f64 {
    processor_seconds(|| {
        let verdict = RouteFinder::new(level, Mode::Coop).finish();
        assert_eq!(matches!(verdict, Verdict::Found(_)), has_route, "{}", level.name());
    })
}

/// Prints the times of the editor's whole check: on levels that are blocked, and on wide ones.
pub(crate) fn print_checks(runs: u32) {
    let check = |rows: &[String], passes: bool| {
        let level = Level::from_rows(rows).expect("the rows are sound");
        let run = || {
            assert_eq!(
                check_level(&level, &AtomicBool::new(false)).map(|it| it.passes),
                Some(passes)
            )
        };
        crate::median((0..runs).map(|_| processor_seconds(run)))
    };
    let obstacles = [
        ("a gap of 12", 13..15, ".".repeat(12)),
        ("a wall of 6", 7..13, "#".into()),
        ("a wall to the top", 0..13, "#".into()),
    ];
    for (what, changed, text) in obstacles {
        let mut rows = plain(350);
        rows[changed].iter_mut().for_each(|row| row.replace_range(322..322 + text.len(), &text));
        println!("| Checking a level 350 wide with {what}, s | {:.3} | |", check(&rows, false));
    }
    let [narrow, wide] = [3_500, 16_384].map(|width| check(&plain(width), true));
    println!("| Checking a level 3,500 wide, and one 16,384 wide, s | {narrow:.2}, {wide:.2} | |");
    println!("| Their ratio, which is 4.7 if the time is linear | {:.1} | |", wide / narrow);
}

/// Rows that repeat a stretch with enemies, coins, blocks, a spring, a pit and a checkpoint.
fn plain(width: usize) -> Vec<String> {
    let row = |stretch: &str, fill: &str| {
        let stretches = stretch.repeat((width - 10) / stretch.len());
        format!("{stretches}{}", fill.repeat(width - stretches.len()))
    };
    let mut rows = vec![".".repeat(width); 15];
    rows[9] = row(".......B?B.......?!?...........ooo......", ".");
    rows[12] = row("....C.o.o.#..w..j..s..w..#.o............", ".");
    rows[13..].fill(row("###############################...######", "#"));
    rows[12].replace_range(1..2, "S");
    rows[12].replace_range(width - 2..width - 1, "G");
    rows
}

/// The time for which this thread ran, which other work on the machine hardly changes.
pub(crate) fn processor_seconds(work: impl FnOnce()) -> f64 {
    let now = || {
        // The scheduler brings the figure up to date when the thread yields.
        std::thread::yield_now();
        let stat = std::fs::read_to_string("/proc/thread-self/schedstat").expect("this is Linux");
        stat.split(' ')
            .next()
            .and_then(|it| it.parse::<f64>().ok())
            .expect("it begins with nanoseconds")
    };
    let before = now();
    work();
    (now() - before) / 1e9
}
