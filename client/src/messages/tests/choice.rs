//! Which language is shown, and catalogues that `--assets` brings.

use std::path::Path;

use crate::messages::{Languages, Messages, tr};

pub(super) fn with_file(code: &str, catalogue: &str) -> Messages {
    let mut languages = Languages::built_in();
    languages.add(Path::new(&format!("{code}.ftl")), catalogue.as_bytes()).unwrap();
    Messages::new(languages.into(), Some(code))
}

#[test]
fn the_systems_locales_choose_the_nearest_language_or_else_english() {
    for (locales, expected) in [
        ("de-AT", "de"),
        ("pt", "pt-BR"),
        ("pt_PT.UTF-8", "pt-BR"),
        ("zh-Hans-CN", "zh-CN"),
        ("zh", "zh-CN"),
        ("FR_ca@euro", "fr"),
        ("sv ru en", "ru"),
        ("en-GB de", "en"),
        ("C.UTF-8 de-DE", "en"),
        ("sv", "en"),
        ("?? es-419", "es"),
        ("", "en"),
    ] {
        let languages = Languages::built_in().on_system(locales.split(' ').map(String::from));
        assert_eq!(languages.automatic().code(), expected, "{locales}");
    }
}

#[test]
fn a_chosen_language_comes_before_the_systems_unless_it_is_not_there() {
    let messages = Messages::new(Languages::built_in().on_system(["ru".into()]).into(), None);
    let name = |code| messages.in_language(code).get("language-name");
    assert_eq!(
        [Some("de"), Some("en"), Some("it"), None].map(name),
        ["Deutsch", "English", "Русский", "Русский"]
    );
    assert!(["", "und", "german"].iter().all(|code| messages.languages().find(code).is_none()));
}

#[test]
fn a_new_language_is_one_file_and_english_fills_its_gaps() {
    let messages = with_file(
        "it",
        "language-name = Italiano\nmenu-back = Indietro\nscores-winner = { $nome }",
    );
    assert_eq!(messages.languages().find("it-CH").unwrap().name(), "Italiano");
    assert_eq!([messages.get("menu-back"), messages.get("menu-cancel")], ["Indietro", "Cancel"]);
    assert_eq!(tr!(messages, "scores-winner", name = "Ann"), "Ann wins!");
}

#[test]
fn a_file_overrides_only_the_messages_that_it_has() {
    for (code, name) in [("de", "Deutsch"), ("en", "English")] {
        let messages = with_file(code, "menu-back = <<");
        assert_eq!([messages.get("menu-back"), messages.get("language-name")], ["<<", name]);
    }
}

#[test]
fn a_file_with_a_bom_and_crlf_reads_like_a_clean_one() {
    let messages = with_file("it", "\u{feff}language-name = Italiano\r\nlines =\r\n  a\r\n  b\r\n");
    assert_eq!(messages.languages().find("it").unwrap().name(), "Italiano");
    assert_eq!([messages.get("language-name"), messages.get("lines")], ["Italiano", "a\nb"]);
}

#[test]
fn a_broken_file_is_refused_with_its_line() {
    for (file, content, error) in [
        (
            "it.ftl",
            &b"a = A\r\n\r\nb = { $name\r\nc = C"[..],
            "it.ftl:3: this is not valid Fluent: ",
        ),
        ("it.ftl", b"a = A\nb = B\na = C", "it.ftl:3: a is defined twice"),
        ("it.ftl", b"a = A\nb = perch\xe9", "it.ftl:2: this is not UTF-8"),
        (
            "my language.ftl",
            b"a = A",
            "my language.ftl: a catalogue is named by its language's code",
        ),
    ] {
        let found = Languages::built_in().add(Path::new(file), content).unwrap_err();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn a_fraction_has_the_languages_decimal_mark() {
    let (english, german) = (Messages::english(), Messages::english().in_language(Some("de")));
    assert_eq!(
        [english.decimal(0.25), german.decimal("12.50"), german.decimal(4.0)],
        ["0.25", "12,50", "4"]
    );
}
