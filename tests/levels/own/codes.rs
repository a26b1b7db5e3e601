//! Level codes.

use stompede::content;
use stompede::shared::editing::{CodeError, Document, LevelCode};
use stompede::shared::level::LevelKind;

use super::assert_same;
use crate::built_in::is_long;

fn code_of(name: &str) -> String {
    LevelCode::of(&Document::from_reading(&content::level(name).unwrap())).unwrap().to_string()
}

#[test]
fn every_built_in_level_comes_back_from_a_short_code() {
    for name in content::level_names() {
        let (level, code) = (content::level(name).unwrap().level, code_of(name));
        let limit = match level.kind() {
            LevelKind::Arena => 300,
            LevelKind::Platform if is_long(name) => 6_000,
            _ => 2_200,
        };
        assert!(code.len() <= limit, "{name} has {} characters", code.len());
        assert!(code.strip_prefix("level:").unwrap().chars().all(|it| it.is_ascii_alphanumeric()));
        let copy = content::level(&code).unwrap().level;
        assert_same(&copy, &level);
        assert_eq!(copy.look(), level.look());
    }
}

#[test]
fn a_code_of_version_1_is_still_read() {
    let code = include_str!("../../fixtures/level-code-version-1.txt");
    let level = LevelCode::find(code).unwrap().reading().unwrap().level;
    assert_eq!((level.name(), level.title()), ("my-level", "My Level"));
    assert_eq!((level.width(), level.height()), (56, 14));
    assert_eq!(level.signs()[0].text, "Hold {jump} to jump higher");
    // A change to any part of the dictionary would garble some code.
    let dictionary = include_bytes!("../../../shared/src/editing/code_dictionary.txt");
    let mut crc = flate2::Crc::new();
    crc.update(dictionary);
    assert_eq!(crc.sum(), 0x3c948c0b);
}

#[test]
fn a_code_survives_what_chats_and_mail_do_to_it() {
    let code = code_of("clover-run");
    let in_pieces = |between: &str| {
        let pieces = code.as_bytes().chunks(70).map(|it| str::from_utf8(it).unwrap());
        Vec::from_iter(pieces).join(between)
    };
    for message in [
        format!("My new level: {code} (tell me if the last level: is too hard)"),
        format!("`{code}`"),
        format!("“{code}”."),
        code.replacen('l', "L", 1),
        code.replacen(':', ": ", 1),
        in_pieces("\r\n> "),
        in_pieces("\u{200b}"),
        in_pieces("\u{ad}"),
        in_pieces("-\n"),
    ] {
        assert_eq!(
            LevelCode::find(&message).map(|it| it.to_string()).as_ref(),
            Ok(&code),
            "{message}"
        );
    }
}

#[test]
fn a_code_that_is_cut_anywhere_or_has_any_one_mistake_is_refused_by_name() {
    let code = code_of("hedge-garden");
    for at in "level:".len()..code.len() {
        assert_eq!(LevelCode::find(&code[..at]), Err(CodeError::Cut), "{at}");
        let wrong = if &code[at..=at] == "x" { "X" } else { "x" };
        let mistyped = format!("{}{wrong}{}", &code[..at], &code[at + 1..]);
        assert_eq!(LevelCode::find(&mistyped), Err(CodeError::Mistyped), "{at}");
    }
    assert_eq!(LevelCode::find(&code.replacen(":1", ":2", 1)), Err(CodeError::TooNew));
    assert_eq!(LevelCode::find("stompede:abc"), Err(CodeError::Missing));
}

#[test]
fn a_level_that_is_too_large_for_a_code_gets_none() {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut row =
        |_| String::from_iter((0..3_000).map(|_| rng.choice(['#', '.', 'o', '=']).unwrap()));
    let rows = Vec::from_iter((0..100).map(&mut row));
    let reading = crate::read(&serde_json::json!({"rows": rows}).to_string());
    assert_eq!(LevelCode::of(&Document::from_reading(&reading)), Err(CodeError::TooLarge));
}
