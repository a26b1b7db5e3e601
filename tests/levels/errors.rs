//! An invalid level gets one error message, with its position.

use stompede::shared::formats::Reader;

use crate::{error, warnings};

#[test]
fn a_syntax_error_gives_its_line_and_column() {
    assert_eq!(
        error("{\n  \"rows\": [\"#\" \"#\"]\n}"),
        "test.json:2:16: this is not valid JSON: expected comma"
    );
    assert_eq!(
        error("{\n  \"rows\": [\"#\""),
        "test.json:2:11: the file ends inside this list; a `]` is missing"
    );
    assert_eq!(error(" \n"), "test.json:2:1: the file is empty");
}

#[test]
fn a_range_of_five_numbers_is_refused() {
    assert_eq!(
        error("{layers: [{tiles: [\n{name: 'a', ranges: [[0, 0], [1, 2, 3, 4, 5]]}]}]}"),
        "test.json:2:30: a range has 2, 3 or 4 numbers, and this has 5; \
         write [x, y], [x, width, y] or [x, width, y, height] (at layers[0].tiles[0].ranges[1])"
    );
}

#[test]
fn a_missing_pattern_is_named_with_a_suggestion() {
    assert_eq!(
        error(
            "{patterns: {'pipe-5h': {}},\n layers: [{tiles: [{pattern: 'pipe-5', ranges: [[0, 0]]}]}]}"
        ),
        r#"test.json:2:30: pattern "pipe-5" is not defined; did you mean "pipe-5h"? (at layers[0].tiles[0].pattern)"#
    );
}

#[test]
fn a_pattern_that_contains_itself_shows_the_cycle() {
    let uses = |name| format!("{{tiles: [{{pattern: '{name}', ranges: [[0, 0]]}}]}}");
    assert_eq!(
        error(&format!(
            "{{layers: [{}], patterns: {{\na: {},\nb: {}}}}}",
            uses("a"),
            uses("b"),
            uses("a")
        )),
        r#"test.json:3:23: pattern "a" contains itself: "a" > "b" > "a" (at patterns.b.tiles[0].pattern)"#
    );
}

#[test]
fn an_error_in_a_pattern_sheet_names_the_sheet() {
    let level = b"{patternSheet: 'set', layers: [{tiles: [{pattern: 'a', ranges: [[0, 0]]}]}]}";
    let reader = Reader::new("levels/one.json").files(|_| Ok(b"{a: {tiles: 7}}".into()));
    let error = reader.read(level).unwrap_err().to_string().replace('\\', "/");
    assert_eq!(
        error,
        "levels/../sprites/patterns/set.json:1:13: expected a list, found 7 (at a.tiles)"
    );
}

#[test]
fn other_errors_say_what_was_expected() {
    for (text, expected) in [
        ("[]", "1:1: expected an object, found a list"),
        ("{name: 'x'}", r#"found no tiles; looked for "layers", "tiles" and "backgrounds""#),
        ("{tiles: [{ranges: [[0.5, 0]]}]}", "1:21: expected a whole number, found 0.5"),
        ("{tiles: [{ranges: [['1', 0]]}]}", r#"expected a number, found "1""#),
        ("{tiles: [{ranges: [[NaN, 0]]}]}", "expected a number, found NaN"),
        ("{tiles: [{ranges: [0, 0]}]}", "expected a list, found 0"),
        ("{rows: ['..', '#@']}", "1:15: '@', at x = 1 in this row, is not in the legend"),
        ("{rows: ['.'], legend: {ab: 'x'}}", "a legend's key is one character"),
        ("{rows: ['##']}", "every cell is solid"),
        ("{rows: ['.'], checkpoints: [[1]]}", "a position is [x, y] in pixels"),
        ("{version: 3, rows: ['.']}", "this level is version 3"),
        ("{patternSheet: 'gone', rows: ['.']}", r#"pattern sheet "gone" is not found; looked for"#),
        ("{patternSheet: '../../secret', rows: ['.']}", "named without a folder"),
    ] {
        assert!(error(text).contains(expected), "{text} gave {}", error(text));
    }
}

#[test]
fn a_level_with_no_solid_tile_gets_a_warning_whose_advice_works() {
    let level =
        |more| format!("{{backgrounds: [{{tile: 'turf', {more} ranges: [[0, 12, 4, 5]]}}]}}");
    assert_eq!(
        warnings(&level("")),
        [
            r#"test.json: no tile is solid; give a tile the property "behavior", with the value "ground""#
        ]
    );
    assert_eq!(warnings(&level("behavior: 'ground',")), [""; 0]);
}

#[test]
fn another_editors_file_is_refused_with_a_hint_on_converting_it() {
    let ldtk = "this is an LDtk file; turn on the export to Tiled";
    let huge = format!("{{\"levels\": [{}]}}", "0,".repeat(400_000));
    for (file, text, advice) in [
        ("a.ldtk", r#"{"jsonVersion": "1.5.3", "levels": []}"#, ldtk),
        ("a.ldtk", &huge, ldtk),
        ("a.json", r#"{"__header__": {"app": "LDtk"}, "levels": []}"#, ldtk),
        ("a.json", r#"{"identifier": "Level_0", "layerInstances": []}"#, ldtk),
        ("a.json", r#"{"orientation": "orthogonal", "tilesets": []}"#, "save the map as a .tmx"),
        ("a.xml", "<?xml version=\"1.0\"?><map/>", "whose name ends in .tmx"),
    ] {
        let error = Reader::new(file).read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}

#[test]
fn control_characters_from_a_file_do_not_reach_the_terminal() {
    let messages = warnings(r##"{rows: [".", "#"], "\u001b[2J\nforged": 1}"##).concat();
    assert!(messages.contains("forged") && !messages.contains(char::is_control), "{messages:?}");
}
