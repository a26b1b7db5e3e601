//! Checks that the catalogue and the source agree, and how messages are formatted.

mod choice;
mod from_english;
mod translations;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use stompede_shared::{AwardKind, Kind, Mode, Seat};

use super::*;
use crate::notices::ENGLISH_CATALOGUE;

fn catalogue_ids() -> BTreeSet<&'static str> {
    let entries = ENGLISH_CATALOGUE.lines().filter(|line| line.starts_with(char::is_alphabetic));
    entries.filter_map(|line| line.split(' ').next()).collect()
}

/// The source of every file under `folder`, without its tests.
fn source(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() {
            return source(path);
        }
        let text = fs::read_to_string(path).unwrap();
        text.split("mod tests {").next().unwrap().into()
    };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.file_stem().unwrap() != "tests").map(|path| read(&path)).collect()
}

/// The string literals in the client that are message ids: those that are passed straight to the
/// catalogue, and those that begin with the same word as one of its ids.
fn ids_in_source() -> BTreeSet<String> {
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let groups =
        BTreeSet::from_iter(catalogue_ids().into_iter().filter_map(|id| id.split('-').next()));
    let pieces = Vec::from_iter(source.split('"'));
    let is_id = |pair: &&[&str]| {
        let (before, text) = (pair[0].trim_end(), pair[1]);
        let is_passed = before.ends_with("messages.get(") || before.ends_with("messages,");
        text.chars().all(|it| it.is_ascii_lowercase() || it == '-')
            && !text.ends_with('-')
            && (is_passed || text.split_once('-').is_some_and(|(group, _)| groups.contains(group)))
    };
    pieces.windows(2).filter(is_id).map(|pair| pair[1].into()).collect()
}

/// The ids that the code builds from the name of a mode, a hat or an award.
fn ids_from_names() -> impl Iterator<Item = String> {
    let modes = Mode::ALL.iter().map(|mode| format!("mode-{}", mode.name()));
    let hats = (0..=Seat::HATS).map(|hat| format!("hat-{hat}"));
    let awards = AwardKind::ALL.map(|kind| format!("award-{}", kind.name()));
    modes.flat_map(|id| [format!("{id}-line"), id]).chain(hats).chain(awards)
}

/// The ids that the web page has in quotes or in double braces.
fn ids_in_page() -> Vec<String> {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("../web");
    let page = ["index.html", "stompede.js"].map(|it| fs::read_to_string(web.join(it)).unwrap());
    let page = page.concat();
    page.split(['"', '{', '}']).filter(|it| it.starts_with("page-")).map(String::from).collect()
}

/// A sample of every notice of the server and of the client, with its English.
fn notices() -> impl Iterator<Item = (Notice, String)> {
    let own = crate::notices::samples().into_iter().map(|it| (it.notice.unwrap(), it.value));
    stompede_server::notice_samples().into_iter().chain(own)
}

#[test]
fn the_catalogue_has_every_notice_in_the_english_that_comes_with_it() {
    let messages = Messages::english();
    for (notice, english) in notices() {
        assert_eq!(messages.notice(Some(&notice), "missing"), english, "{}", notice.code);
    }
}

#[test]
fn the_english_catalogue_parses_and_a_broken_one_does_not() {
    assert_eq!(languages::read(ENGLISH_CATALOGUE.as_bytes()).err(), None);
    assert!(languages::read(b"unclosed = { $name").is_err());
    assert!(languages::read(b"twice = a\ntwice = b").is_err());
}

#[test]
fn every_message_that_the_code_uses_exists() {
    let (messages, mut ids) = (Messages::english(), ids_in_source());
    ids.extend(ids_from_names());
    ids.extend(ids_in_page());
    ids.retain(|id| !messages.english.has_message(id));
    assert_eq!(ids, BTreeSet::new());
}

#[test]
fn every_message_is_used() {
    let mut used = ids_in_source();
    used.extend(ids_from_names());
    used.extend(Kind::all().map(|kind| format!("killed-by-{}", kind.name())));
    used.extend(stompede_shared::protocol::Phrase::ALL.iter().map(|phrase| phrase.code()));
    used.extend(notices().map(|(notice, _)| format!("notice-{}", notice.code)));
    used.extend(ids_in_page());
    let mut unused = catalogue_ids();
    used.extend(problems::templates().into_iter().map(|(id, _)| id.into()));
    // The levels' messages are compared with the levels themselves.
    unused
        .retain(|id| !used.contains(*id) && !id.starts_with("level-") && !id.starts_with("sign-"));
    assert_eq!(unused, BTreeSet::new());
}

#[test]
fn the_pages_messages_can_be_copied_into_html_and_javascript_as_they_are() {
    let messages = Messages::english();
    for id in ids_in_page() {
        let text = tr!(messages, &id, cause = "{ $cause }", file = "{ $file }");
        assert!(ENGLISH_CATALOGUE.lines().any(|line| line == format!("{id} = {text}")), "{id}");
        assert!(!text.contains(['"', '\\', '<', '&']) && text.matches('$').count() <= 1, "{id}");
    }
}

#[test]
fn english_death_messages_match_those_of_the_recipes() {
    let messages = Messages::english();
    for kind in Kind::all() {
        if let Some(text) = messages.try_get(&format!("killed-by-{}", kind.name())) {
            assert_eq!(Some(&*text), kind.death_message());
        }
    }
}

#[test]
fn places_have_their_english_endings_and_counts_their_plurals() {
    let messages = Messages::english();
    let places = [1, 2, 3, 4, 11, 13, 22, 101, 112]
        .map(|it| tr!(messages, "hud-place", place = it, count = 200));
    let ordinals = ["1st", "2nd", "3rd", "4th", "11th", "13th", "22nd", "101st", "112th"];
    assert_eq!(places, ordinals.map(|it| format!("{it} of 200")));
    let counts = [0, 1, 2].map(|it| tr!(messages, "hud-players", count = it));
    assert_eq!(counts, ["0 players", "1 player", "2 players"]);
}

#[test]
fn a_name_is_shown_as_it_is_with_no_isolation_marks() {
    let text = tr!(Messages::english(), "scores-winner", name = "{ $name } Яна");
    assert_eq!(text, "{ $name } Яна wins!");
}

#[test]
fn a_notice_is_translated_if_its_code_and_arguments_are_known_and_is_english_otherwise() {
    let source = "notice-won = { $name } a { $count ->\n [one] un point\n *[other] des points\n }";
    let french = choice::with_file("fr", source);
    let won = Notice::new("won").text("name", "Ann").number("count", 1);
    assert_eq!(french.notice(Some(&won), "English"), "Ann a un point");
    for notice in [None, Some(&Notice::new("won")), Some(&Notice::new("unknown"))] {
        assert_eq!(french.notice(notice, "English"), "English");
    }
}
