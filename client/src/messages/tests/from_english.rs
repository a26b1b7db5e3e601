//! Text that arrives in English and is translated here: levels' words, their problems, and the
//! arguments of notices.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use stompede_shared::formats::Reader;
use stompede_shared::generator::Seed;
use stompede_shared::level::LevelKind;
use stompede_shared::protocol::Notice;
use stompede_shared::{Level, RoomRules};

use super::{catalogue_ids, source};
use crate::messages::levels::message_id;
use crate::messages::{Messages, problems};

fn russian() -> Messages {
    Messages::english().in_language(Some("ru"))
}

fn project(folder: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder)
}

/// The quoted values of a key in every built-in level, piece and course.
fn values(key: &str) -> BTreeSet<String> {
    let files = ["levels", "shared/pieces", "server/courses"].map(|it| source(&project(it)));
    let files = files.concat().replace(&format!("\"{key}\":"), &format!("{key}:"));
    let after_keys = Vec::from_iter(files.split(&format!("{key}: \"")).skip(1));
    after_keys.into_iter().map(|rest| rest.split('"').next().unwrap().into()).collect()
}

#[test]
fn every_built_in_title_and_sign_is_a_message_and_no_message_is_left_over() {
    let mut titles = values("title");
    titles.extend(["Lobby", "Vote", "Podium", "Ending", "World map"].map(String::from));
    let (signs, russian) = (values("text"), russian());
    let generated = Level::from_rows(&["S.G", "###"]).unwrap().renamed("seed:1:3");
    titles.iter().for_each(|it| assert_ne!(russian.title(it), *it));
    signs.iter().for_each(|it| assert_ne!(russian.sign(&generated, it), *it));
    let ids = titles.iter().map(|it| message_id("level", it));
    let ids = BTreeSet::from_iter(ids.chain(signs.iter().map(|it| message_id("sign", it))));
    let messages = catalogue_ids()
        .into_iter()
        .filter(|id| id.starts_with("level-") || id.starts_with("sign-"));
    assert_eq!(ids, messages.map(String::from).collect());
}

#[test]
fn a_players_level_keeps_its_words_even_if_ours_have_the_same() {
    let (russian, file) = (russian(), project("levels/meadow/clover-run.json"));
    let read = |file: &Path| fs::read(file);
    let ours = Reader::new(&file).files(read).read(&read(&file).unwrap()).unwrap().level;
    assert_ne!(russian.level_title(&ours), "Clover Run");
    assert!(russian.sign(&ours, "{jump} to jump").starts_with("{jump}"));
    assert_ne!(russian.sign(&ours, "{jump} to jump"), "{jump} to jump");
    let theirs = ours.renamed("mine");
    assert_eq!(russian.level_title(&theirs), "Clover Run");
    assert_eq!(russian.sign(&theirs, "{jump} to jump"), "{jump} to jump");
    for title in ["clover run", "Clover Run 2", "My Frog Wood", "Frog Citadel", ""] {
        assert_eq!(russian.title(title), title);
    }
}

#[test]
fn a_generated_title_is_put_together_again_in_each_language() {
    let (english, russian) = (Messages::english(), russian());
    for kind in [LevelKind::Platform, LevelKind::Arena] {
        for level in (0..20).map(|number| Seed::new(number, 3, kind).unwrap().level()) {
            assert_eq!(english.level_title(&level), level.title());
            let title = russian.level_title(&level);
            assert!(!title.contains(|it: char| it.is_ascii_alphabetic()), "{title}");
        }
    }
    assert_eq!(english.in_language(Some("fr")).title("Mossy Frog Wood"), "Bois des grenouilles");
}

#[test]
fn every_problem_is_in_the_words_of_the_readers() {
    let readers = source(&project("shared/src")) + &source(&project("src/content"));
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|it: char| !it.is_ascii_alphabetic()).filter(|it| it.len() > 1);
        words.map(String::from).collect()
    };
    let readers = words(&readers);
    let pairs = BTreeSet::from_iter(readers.windows(2));
    for (id, template) in problems::templates() {
        let texts = template.split("{ $").map(|it| it.split_once(" }").map_or(it, |it| it.1));
        let texts = Vec::from_iter(texts.map(words));
        let own = Vec::from_iter(texts.iter().flat_map(|it| it.windows(2)));
        // A sentence may be put together from several strings.
        let found = own.iter().filter(|it| pairs.contains(*it)).count();
        assert!(4 * found >= 3 * own.len(), "{id}");
    }
}

#[test]
fn what_is_wrong_with_a_level_is_translated_and_its_english_is_unchanged() {
    let (english, russian) = (Messages::english(), russian());
    let files = [
        "",
        "{\"rows\": [1",
        "{\"rows\": []",
        "{}",
        "{version: 99}",
        "{version: 1, rows: ['##']}",
        "{version: 1, rows: ['...', '###']}",
        "{version: 1, rows: ['S.S.G', '#####'], titel: 'a'}",
        "{version: 1, kind: 'arena', rows: ['###', '#S#', '###']}",
        "{version: 1, kind: 'arena', rows: ['#####', '#S#S#', '#####']}",
        "{version: 2, kind: 'versus', rows: ['S..', '###']}",
        "{version: 2, kind: 'versus', rows: ['S.S', '#..']}",
        "{version: 2, rows: ['.....', 'S...G', '#####'], entities: [{name: 'door', pos: [32, 16]}]}",
        "{version: 2, rows: ['S.G', '###'], entities: [{name: 'walker', pos: [900, 0]}, {name: 'walker', pos: [999, 0]}]}",
    ];
    for file in files {
        let problems = match Reader::new("a.json").read(file.as_bytes()) {
            Ok(reading) => {
                let problems = reading.warnings.iter().chain(&reading.guesses);
                let flaws = reading.level.flaws().into_iter().map(|it| it.to_string());
                problems.map(|it| it.message().into()).chain(flaws).collect()
            }
            Err(error) => vec![error.to_string(), error.message().into()],
        };
        assert!(!problems.is_empty(), "{file}");
        for problem in problems {
            assert_eq!(english.problem(&problem), problem);
            let translated = russian.problem(&problem);
            let is_english = |word| [" is ", " the ", " in ", " at ", " has "].contains(&word);
            let has_english = (4..=5).any(|len| {
                (0..translated.len()).filter_map(|at| translated.get(at..at + len)).any(is_english)
            });
            assert!(!translated.is_ascii() && !has_english, "{translated}");
        }
    }
    for unknown in ["No space left on device (os error 28)".into(), "a: ".repeat(10_000)] {
        assert_eq!(russian.problem(&unknown), unknown);
    }
}

#[test]
fn a_notice_names_levels_modes_and_rules_as_the_menus_do() {
    let (english, russian) = (Messages::english(), russian());
    let begun =
        Notice::new("host-started-level").text("level", "Clover Run").text("mode", "bomber");
    assert_eq!(english.notice(Some(&begun), ""), "The host has begun Clover Run (Bomb arena)");
    assert!(!russian.notice(Some(&begun), "a").contains(|it: char| it.is_ascii_alphabetic()));

    let set = |rules: &str| Notice::new("host-set-rules").text("rules", rules);
    let rules =
        "combat=on activities=race,crown time=90 handicap=Ann Lee,Bo levels=clover-run new=1";
    assert_eq!(
        english.notice(Some(&set(rules)), ""),
        "The host has set Combat: On; Party games: Race, Crown; Time limit: 1:30; \
         Handicaps: Ann Lee, Bo; Levels: Clover Run; new: 1"
    );
    for (key, value) in RoomRules::default().entries() {
        let text = russian.notice(Some(&set(&format!("{key}={value}"))), "a");
        assert!(!text.contains(|it: char| it.is_ascii_lowercase()), "{text}");
    }
}

#[test]
fn a_full_storage_is_translated_as_the_cause_of_a_failed_save() {
    let (russian, cause) = (russian(), crate::notices::storage_full());
    assert_eq!(russian.problem(&cause.value), russian.translate(&cause));
    assert_ne!(russian.problem(&cause.value), cause.value);
}
