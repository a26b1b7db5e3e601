//! The order in which checkpoints count.

use stompede::content::Report;
use stompede::shared::bots::RouteFinder;
use stompede::shared::editing::Brush;
use stompede::shared::formats::Reader;
use stompede::shared::{Cell, Level, Mode, SeatId};

const LEFTWARD: &str = r#"{
    "legend": {
        "1": {"entity": "checkpoint", "props": {"order": 1}},
        "2": {"entity": "checkpoint", "props": {"order": 2}},
    },
    "rows": ["G....2.......1.......S", "======================"],
}"#;

fn columns(level: &Level) -> Vec<i32> {
    level.checkpoints().iter().map(|it| it.position.cell().x).collect()
}

fn check(text: &str) -> (Vec<i32>, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.json");
    std::fs::write(&file, text.replace('=', "#")).unwrap();
    let report = Report::of(&file, |it| RouteFinder::new(it, Mode::Coop).finish()).unwrap();
    let warnings = report.warnings.iter().map(|it| it.message().into()).collect();
    (columns(&report.level.unwrap()), warnings)
}

#[test]
fn numbered_checkpoints_count_in_that_order() {
    assert_eq!(check(LEFTWARD), (vec![21, 13, 5], vec![]));
}

#[test]
fn the_check_warns_of_a_checkpoint_that_the_route_passes_too_late() {
    let (columns, warnings) = check(&LEFTWARD.replace("2.......1", "C.......C"));
    assert_eq!((columns, warnings.len()), (vec![21, 5, 13], 1));
    assert!(
        warnings[0].starts_with("the checkpoint at cell (5, 0) does not count"),
        "{warnings:?}"
    );
}

#[test]
fn an_order_that_is_no_whole_number_is_a_warning() {
    let (columns, warnings) = check(&LEFTWARD.replace(": 1}", r#": "first"}"#));
    assert_eq!(columns, [21, 13, 5]);
    assert_eq!(warnings, ["a checkpoint's \"order\" is a whole number; this one is not used"]);
}

#[test]
fn the_editor_numbers_checkpoints_as_they_are_placed_unless_the_level_is_run_rightward() {
    for (row, expected) in
        [("G....................S", [21, 13, 5]), ("S....................G", [0, 5, 13])]
    {
        let text = format!(r#"{{"rows": ["{row}", "{}"]}}"#, "#".repeat(22));
        let mut document = Reader::new("a.json").read_document(text.as_bytes()).unwrap();
        for x in [13, 5] {
            let (brush, seat) = (Brush::for_symbol('C').unwrap(), SeatId::new(1).unwrap());
            document.apply(&document.paint(&brush, [Cell { x, y: 0 }], seat)).unwrap();
        }
        assert_eq!(columns(&document.to_level().unwrap().level), expected);
    }
}
