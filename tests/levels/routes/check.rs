//! The check that an editor shows, and its encoding.

use std::sync::atomic::{AtomicBool, Ordering};

use stompede::content;
use stompede::shared::bots::{check_level, check_level_with, has_route};
use stompede::shared::protocol::{LevelCheck, Mark};
use stompede::shared::{Cell, Level, Mode, State};

fn check(level: &Level) -> LevelCheck {
    let check = check_level(level, &AtomicBool::new(false)).unwrap();
    assert_eq!(LevelCheck::from_bytes(&check.to_bytes()).as_ref(), Ok(&check));
    check
}

#[test]
fn a_level_that_can_be_finished_has_a_ghost_that_runs_from_the_start_to_the_goal() {
    let check = check(&Level::from_rows(&["S..........G", "###.....####"]).unwrap());
    assert_eq!((check.passes, check.furthest, &*check.marks), (true, None, &[][..]));
    let [first, last] =
        [0, check.ticks.unwrap()].map(|it| check.route.as_ref().unwrap().at(it.into()).unwrap());
    assert!(first.feet.0 < 16.0 && last.feet.0 > 160.0, "{first:?} {last:?}");
    assert_eq!(last.state, State::Finished);
}

#[test]
fn a_level_that_cannot_be_finished_names_the_furthest_cell() {
    let level = Level::from_rows(&["S.................G", "###..............##"]).unwrap();
    assert_eq!(
        check(&level),
        LevelCheck { furthest: Some(Cell { x: 3, y: 0 }), ..LevelCheck::default() }
    );
    assert_eq!(has_route(&level, Mode::Race, &AtomicBool::new(false)), Some(false));
}

#[test]
fn a_trap_and_a_walled_in_coin_and_gem_are_marked() {
    let mut rows = vec!["S.......G", "###..####", "###..#o$#"];
    rows.extend(["###..####"; 6].into_iter().chain(["#########"]));
    let marks = [(Mark::Trap, 3, 8), (Mark::UnreachableGem, 7, 2), (Mark::UnreachableCoin, 6, 2)];
    let check = check(&Level::from_rows(&rows).unwrap());
    assert_eq!(
        (check.passes, check.marks),
        (true, marks.map(|(mark, x, y)| (mark, Cell { x, y })).into())
    );
}

#[test]
fn an_arena_fails_with_its_bad_start_marked_and_explained() {
    let check = check(&Level::arena_from_rows(&["S..#S..", "...#..."]).unwrap());
    assert_eq!((check.passes, check.marks), (false, vec![(Mark::BadStart, Cell { x: 4, y: 0 })]));
    assert!(check.errors[0].contains("cannot reach"), "{:?}", check.errors);
}

#[test]
fn every_built_in_level_passes_with_no_mark() {
    for name in content::level_names() {
        let check = check(&content::level(name).unwrap().level);
        assert_eq!((check.passes, check.marks, check.errors), (true, vec![], vec![]), "{name}");
    }
}

#[test]
fn a_search_that_is_stuck_says_where_and_can_then_be_cancelled() {
    // The bound ignores spikes.
    let level = Level::from_rows(&[format!("S{:.<60}{:^<30}..G", "", ""), "#".repeat(94)]).unwrap();
    let (is_cancelled, mut reports) = (AtomicBool::new(false), Vec::new());
    let result = check_level_with(&level, &is_cancelled, |early| {
        reports.push((early.is_provisional, early.passes, early.furthest.map(|it| it.x)));
        is_cancelled.store(true, Ordering::Relaxed);
    });
    assert!(matches!((result, &*reports), (None, [(true, false, Some(60..=62))])), "{reports:?}");
    assert_eq!(has_route(&level, Mode::Coop, &is_cancelled), None);
}

#[test]
fn a_check_has_a_bounded_size_and_a_cut_one_is_refused() {
    let mut rows = vec![format!("S{:.<98}G", ""), "#".repeat(100)];
    rows.extend(std::iter::repeat_n("o".repeat(100), 20));
    let check = check(&Level::from_rows(&rows).unwrap());
    assert_eq!(check.marks.len(), LevelCheck::MAX_MARKS);
    let bytes = check.to_bytes();
    assert!(LevelCheck::from_bytes(&bytes[..bytes.len() - 1]).is_err());
}

#[test]
fn level_check_and_level_render_report_the_same_trap_and_coin() {
    let mut rows = vec!["S.......G", "###..####", "###..#o##"];
    rows.extend(["###..####"; 6].into_iter().chain(["#########"]));
    let folder = tempfile::tempdir().unwrap();
    let text = serde_json::json!({"version": 1, "rows": rows}).to_string();
    std::fs::write(folder.path().join("well.json"), text).unwrap();
    let run = |arguments: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_stompede"));
        let output = command.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let report = run("level check well.json");
    assert!(report.contains("coin at cell (6, 2) cannot be reached"), "{report}");
    assert!(report.contains("cell (3, 8) can never leave"), "{report}");
    let report = run("level render well.json -o well.png --route");
    assert!(report.contains("a cross: 1") && report.contains("a small ring: 1"), "{report}");
}
