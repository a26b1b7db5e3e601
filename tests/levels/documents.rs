//! Opening a level in the editor and saving it again.

use std::path::Path;

use serde_json::json;
use stompede::content;
use stompede::shared::editing::{
    Area, Brush, Change, Document, Edit, EditError, History, Object, Prop, Setting,
};
use stompede::shared::formats::Reader;
use stompede::shared::level::{LevelKind, Tile};
use stompede::shared::{Cell, Level, SeatId};

fn open(text: &str) -> Document {
    Reader::new("test.json").read_document(text.as_bytes()).unwrap()
}

fn paint(document: &mut Document, symbol: char, area: Area) -> Result<(), EditError> {
    let (brush, seat) = (Brush::for_symbol(symbol).unwrap(), SeatId::new(1).unwrap());
    document.apply(&document.paint(&brush, area.cells(), seat)).map(drop)
}

fn at(x: i32, y: i32) -> Area {
    Area::spanning(Cell { x, y }, Cell { x, y })
}

/// Each cell's tiles in the order in which they are drawn.
fn pictures(level: &Level) -> Vec<Vec<(bool, &Tile)>> {
    let tiles_in = |cell| {
        let tile =
            |layer| Some((level.is_foreground(layer), &level.tiles()[level.tile_at(layer, cell)?]));
        let mut tiles = Vec::from_iter((0..level.layer_count()).filter_map(tile));
        tiles.sort_by_key(|&(is_foreground, _)| is_foreground);
        tiles
    };
    Area::sized(level.width(), level.height()).cells().map(tiles_in).collect()
}

pub(crate) fn assert_unchanged_by_opening_and_saving(name: &Path) {
    let reading = content::level(name).unwrap();
    let (before, document) = (&reading.level, Document::from_reading(&reading));
    let after = &document.to_level().unwrap().level;
    assert!(after.canonical_bytes() == before.canonical_bytes(), "{name:?} plays otherwise");
    assert!(pictures(after) == pictures(before), "{name:?} looks otherwise");
    let texts = |it: &Level| [it.name(), it.title(), it.look()].map(String::from);
    assert_eq!((texts(after), after.signs()), (texts(before), before.signs()));
    assert_eq!(open(&document.to_json()).to_json(), document.to_json(), "{name:?}");
    let preview = document.preview(document.bounds());
    assert!(pictures(&preview) == pictures(before), "{name:?} has another preview");
}

#[test]
fn opening_and_saving_a_built_in_level_changes_nothing_about_it() {
    content::level_names().for_each(|name| assert_unchanged_by_opening_and_saving(name.as_ref()));
}

#[test]
fn a_saved_level_is_readable_as_rows_and_has_the_oldest_version_that_holds_it() {
    let mut document = open(r#"{"rows": ["......", "S....G", "BBBBBB"]}"#);
    paint(&mut document, 'w', at(3, 1)).unwrap();
    let mut lift = Object::new("lift", Cell { x: 1, y: 0 });
    lift.props.insert("right".into(), Prop::Number(2));
    let id = document.new_object_ids(SeatId::new(1).unwrap()).next().unwrap();
    let title = Change::Setting(Setting::Title, "Zoë's \"own\"".into());
    let tune = Change::Setting(Setting::Tune, "cave".into());
    document.apply(&[Change::Object(id, Some(lift)), title, tune]).unwrap();
    let expected = r#"{
  "version": 1,
  "title": "Zoë's \"own\"",
  "tune": "cave",
  "legend": {
    "r": {"entity":"lift","props":{"right":2}}
  },
  "rows": [
    ".r....",
    "S..w.G",
    "BBBBBB"
  ]
}
"#;
    assert_eq!(document.to_json(), expected);
    assert_eq!(crate::read(expected).level.tune(), "cave");
    paint(&mut document, 'k', at(2, 1)).unwrap();
    assert!(document.to_json().contains("\"version\": 2"));
}

#[test]
fn water_and_a_cover_share_a_cell_with_a_coin_or_a_creature() {
    let mut document = open(&json!({"rows": ["S....G", "######"]}).to_string());
    for (symbol, x) in
        [('o', 1), ('j', 1), ('&', 2), ('o', 2), ('o', 3), ('~', 3), ('~', 4), ('F', 4)]
    {
        paint(&mut document, symbol, at(x, 0)).unwrap();
    }
    let reading = crate::read(&document.to_json());
    let cells = [1, 2, 3, 4].map(|x| Cell { x, y: 0 });
    assert_eq!(cells.map(|it| reading.level.is_under_water(it)), [false, false, true, true]);
    assert_eq!(cells.map(|it| reading.level.behavior(it).is_coin()), [true, true, true, false]);
    let reopened = Document::from_reading(&reading);
    let names = Vec::from_iter(reopened.objects().map(|(_, it)| &*it.name));
    assert_eq!(names, ["start", "spring", "fish", "goal"]);
}

#[test]
fn painting_the_goal_again_moves_it_and_a_wall_replaces_a_creature() {
    let mut document = open(&json!({"rows": ["S.w..G", "######"]}).to_string());
    paint(&mut document, 'G', at(4, 0)).unwrap();
    paint(&mut document, '#', at(2, 0)).unwrap();
    assert!(document.to_json().contains("\"S.#.G.\""), "{}", document.to_json());
}

#[test]
fn a_level_that_cannot_be_played_yet_is_saved_and_opens_again() {
    for kind in LevelKind::ALL {
        for symbol in ['.', '#'] {
            let mut document = Document::template(kind, "test");
            let bounds = document.bounds();
            paint(&mut document, symbol, bounds).unwrap();
            assert!(symbol == '.' || document.to_level().is_err(), "{kind:?}");
            assert_eq!(open(&document.to_json()).to_json(), document.to_json());
        }
    }
}

#[test]
fn an_edit_past_a_limit_changes_nothing_and_one_at_the_limit_can_be_played() {
    let too_many = |what, max| EditError::TooMany { what, max };
    let row = |len| Area::spanning(Cell { x: 0, y: 1 }, Cell { x: len - 1, y: 1 });
    for (kind, symbol, fits, error) in [
        (LevelKind::Arena, '#', 64, EditError::TooLarge { width: 64, height: 64 }),
        (LevelKind::Versus, '=', 128, EditError::TooLarge { width: 128, height: 64 }),
        (LevelKind::Platform, '=', 16_384, EditError::TooLarge { width: 16_384, height: 4_096 }),
        (LevelKind::Platform, 'C', 1_023, too_many("checkpoints", 1_023)),
        (LevelKind::Platform, 'w', 9_999, too_many("entities", 10_000)),
    ] {
        let mut document = Document::template(kind, "test");
        assert_eq!(paint(&mut document, symbol, row(fits + 1)), Err(error));
        assert!(document == Document::template(kind, "test"));
        paint(&mut document, symbol, row(fits)).unwrap();
        document.to_level().unwrap();
    }
    let mut document = Document::template(LevelKind::Platform, "test");
    for title in ["x".repeat(129), "bell\u{7}".into()] {
        let refusal = document.apply(&[Change::Setting(Setting::Title, title)]).map(drop);
        assert_eq!(refusal, Err(EditError::BadText { max: 128 }));
    }
}

#[test]
fn a_new_checkpoint_counts_in_its_place_among_those_that_the_file_lists() {
    let file = json!({"checkpoints": [[0, 0], [64, 0]], "rows": [".......G", "########"]});
    let mut document = open(&file.to_string());
    for x in [6, 2] {
        paint(&mut document, 'C', at(x, 0)).unwrap();
    }
    let level = document.to_level().unwrap().level;
    assert_eq!(
        Vec::from_iter(level.checkpoints().iter().map(|it| it.position.cell().x)),
        [0, 2, 4, 6]
    );
}

#[test]
fn a_drag_along_a_row_is_one_run_of_history_and_a_shortened_history_says_so() {
    let (mut document, mut history) =
        (Document::template(LevelKind::Platform, "a"), History::default());
    for x in [5, 6, 7, 4] {
        let brush = Brush::for_symbol('=').unwrap();
        let changes = document.paint(&brush, [Cell { x, y: 3 }], SeatId::new(1).unwrap());
        history.edit(&mut document, &Edit::Apply { changes, continues_step: true }).unwrap();
    }
    assert_eq!(history.size(), 1);
    history.edit(&mut document, &Edit::Undo).unwrap();
    assert!(document == Document::template(LevelKind::Platform, "a") && history.is_complete());
    history.edit(&mut document, &Edit::Redo).unwrap();
    history.forget_oldest();
    assert!(!history.is_complete() && history.size() == 0);
}

#[test]
fn a_mistyped_tune_gets_a_warning() {
    let warnings = |tune: &str| {
        let reading = crate::read(&json!({"tune": tune, "rows": ["S.G", "###"]}).to_string());
        content::warnings(&reading, "test.json".as_ref()).unwrap()
    };
    assert_eq!(warnings("castle"), []);
    assert!(warnings("casle")[0].message().ends_with("did you mean \"castle\"?"));
}

#[test]
fn a_title_with_control_characters_is_as_harmless_from_a_document_as_from_its_file() {
    let file = json!({"title": "a\u{1b}[2Jb", "rows": ["S.G", "###"]}).to_string();
    assert_eq!(open(&file).to_level().unwrap().level.title(), "a\u{fffd}[2Jb");
}
