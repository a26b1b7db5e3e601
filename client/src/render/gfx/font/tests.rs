//! Checks which glyphs text gets, in what order, and where it is cut.

use std::collections::HashMap;

use stompede_shared::is_invisible;
use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::assets::Art;
use crate::assets::tests::built_in;
use crate::messages::isolation::isolated;
use crate::messages::{Messages, tr};

const ALPHABETS: [&str; 4] = [
    "ȘșȚțẞ ƠơƯư",
    "ЁЂЃЄЅІЇЈЉЊЋЌЍЎЏ ёђѓєѕіїјљњћќѝўџ Ґґ",
    "ΆΈΉΊΌΎΏΐ ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΪΫ άέήίΰ αβγδεζηθικλμνξοπρςστυφχψω ϊϋόύώ",
    "‘’‚“”„‹›–—…€№\u{202f}",
];

impl FontMetrics {
    /// The widths of the window's own font, for tests of what fits.
    pub(crate) fn built_in() -> FontMetrics {
        font_of(&built_in())
    }
}

fn letters() -> impl Iterator<Item = char> {
    let latin = ('\u{a0}'..='\u{17f}').filter(|&it| !is_invisible(it)).chain('Ạ'..='ỹ');
    latin.chain('А'..='я').chain(ALPHABETS.iter().flat_map(|it| it.chars()))
}

fn symbols(font: &FontMetrics, text: &str) -> Vec<Symbol> {
    font.in_visual_order(text).iter().map(|it| it.symbol).collect()
}

/// The characters of the glyphs, from left to right.
fn shown(font: &FontMetrics, text: &str) -> String {
    let character = |symbol| match symbol {
        Symbol::Letter(it, _) | Symbol::Unifont(it, _) => it,
        _ => '□',
    };
    symbols(font, text).into_iter().map(character).collect()
}

fn picture(font: &FontMetrics, text: &str, zoom: i32) -> RgbaImage {
    let [symbol] = symbols(font, text)[..] else { panic!("{text:?} is not one glyph") };
    font.glyphs.picture(symbol, zoom).unwrap()
}

fn font_of(art: &Art) -> FontMetrics {
    let mut packer = Packer::new();
    Font::new(&Atlas::new(art, &mut packer).unwrap(), &mut packer).metrics
}

#[test]
fn latin_cyrillic_and_greek_are_in_our_own_font_and_no_taller_than_ascii() {
    let font = FontMetrics::built_in();
    let plain = picture(&font, "g", 1).height();
    for letter in letters().map(String::from) {
        assert!(matches!(symbols(&font, &letter)[..], [Symbol::Letter(..)]), "{letter}");
        assert_eq!(picture(&font, &letter, 1).height(), plain, "{letter}");
    }
    // Without its outline, that leaves a row between a descender and an accent below it.
    assert!(plain as i32 - 2 < LINE_HEIGHT);
}

#[test]
fn no_two_latin_letters_look_the_same() {
    let (font, mut seen) = (FontMetrics::built_in(), HashMap::new());
    let latin = ('A'..='\u{17f}').chain('Ạ'..='ỹ').chain("ȘșȚț".chars());
    // The Icelandic Ð is the Croatian Đ.
    let latin = latin.filter(|&it| it.is_alphabetic() && it != 'Ð');
    let twin = |it: char| Some((seen.insert(picture(&font, &it.to_string(), 1), it)?, it));
    assert_eq!(Vec::from_iter(latin.filter_map(twin)), []);
}

#[test]
fn decomposed_text_looks_like_composed_text() {
    let font = FontMetrics::built_in();
    for text in ["Zoë", "Nguyễn", "Việt", "được", "Йошкар-Ола", "Άρης", "がんばれ", "한글"]
    {
        assert_eq!(symbols(&font, &String::from_iter(text.nfd())), symbols(&font, text), "{text}");
    }
    assert_eq!(picture(&font, "ê\u{323}", 1), picture(&font, "ệ", 1));
    // Unicode has no one character for a stressed Russian vowel.
    assert_eq!(picture(&font, "а\u{301}", 1), picture(&font, "á", 1));
}

#[test]
fn a_repainted_font_of_the_first_release_gets_accents_on_its_own_letters() {
    let (original, mut art) = (built_in(), built_in());
    let clips = &mut art.sheets.get_mut("font").unwrap().0.clips;
    clips.insert("e".into(), clips["o"].clone());
    clips.insert("ß".into(), clips["B"].clone());
    // Other sizes than ours are no error.
    clips.get_mut("A").unwrap().frames[0] = [0, 0, 0, 0];
    clips.get_mut("U").unwrap().frames[0] = [0, 0, 20, 20];
    for name in ["letters", "emoji"] {
        art.sheets.insert(name, art.sheets["font"].clone());
    }
    assert_eq!(shown(&font_of(&art), "Zoë 😀"), "Zoë 😀");
    art.sheets.insert("letters", original.sheets["letters"].clone());
    let (font, ours) = (font_of(&art), font_of(&original));
    assert_eq!(picture(&font, "ë", 1), picture(&ours, "ö", 1));
    assert_eq!(picture(&font, "ß", 1), picture(&ours, "B", 1));
}

#[test]
fn invisible_characters_draw_nothing() {
    let font = FontMetrics::built_in();
    assert_eq!(shown(&font, "\u{feff}a\u{ad}b\u{200b}c\u{200d}\u{200e}d\u{fe0f}\u{2060}"), "abcd");
}

#[test]
fn an_emoji_is_one_glyph_whatever_follows_it() {
    let font = FontMetrics::built_in();
    let england = "🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}";
    for (sequence, plain) in
        [("👍🏽", "👍"), ("❤️", "❤"), ("👩🏿‍💻", "👩"), ("🤷‍♂️", "🤷"), ("🏳️‍🌈", "🌈"), (england, "🏴")]
    {
        assert_eq!(picture(&font, sequence, 1), picture(&font, plain, 1), "{sequence}");
    }
    let plates = [('B', Some('R')), ('J', Some('P')), ('1', None), ('#', None)];
    assert_eq!(symbols(&font, "🇧🇷🇯🇵1️⃣#\u{20e3}"), plates.map(|it| Symbol::Plate(it.0, it.1)));
    assert_ne!(picture(&font, "🦒", 1), picture(&font, "🥨", 1));
    for emoji in '\u{1f300}'..='\u{1faff}' {
        assert_eq!(shown(&font, &emoji.to_string()), "□", "{emoji}");
    }
}

#[test]
fn arabic_is_joined_and_runs_right_to_left() {
    let font = FontMetrics::built_in();
    for (text, forms) in [
        ("سلام", "\u{fee1}\u{fefc}\u{feb3}"),
        ("سَلَام", "\u{fee1}\u{fefc}\u{feb3}"),
        ("شيء", "\u{fe80}\u{fef2}\u{feb7}"),
        ("لؤي", "\u{fef1}\u{fe86}\u{fedf}"),
        ("پگ", "\u{fb93}\u{fb58}"),
        ("ب\u{200c}ب", "\u{fe8f}\u{fe8f}"),
    ] {
        assert_eq!(shown(&font, text), forms, "{text}");
    }
    assert_eq!(shown(&font, "דן (12)"), "(12) ןד");
}

#[test]
fn a_right_to_left_name_does_not_reorder_the_message_around_it() {
    let (font, messages) = (FontMetrics::built_in(), Messages::english());
    let prefix = tr!(messages, "chat-author-prefix", name = "דן");
    assert_eq!(shown(&font, &format!("{prefix} 3 points")), "ןד: 3 points");
    assert_eq!(shown(&font, &messages.join("list-items", ["דן", "טל", "Bo"])), "ןד, לט, Bo");
    assert_eq!(tr!(messages, "chat-author-prefix", name = "Zoë"), "Zoë:");
}

#[test]
fn right_to_left_text_is_wrapped_and_shortened_at_its_end() {
    let font = FontMetrics::built_in();
    let text = format!("Bo: {} ok", isolated("אב גד 1 הו!").unwrap());
    let lines = font.wrap(&text, font.width("Bo: אב גד", 2), 2);
    let lines = Vec::from_iter(lines.iter().map(|it| shown(&font, it)));
    assert_eq!(lines, ["Bo: דג בא", "!וה 1 ok"]);
    assert_eq!(shown(&font, &font.ellipsize("אבגדהוז", font.width("אבג..", 2), 2)), "..גבא");
}

#[test]
fn the_caret_follows_the_letter_before_it_in_either_direction() {
    let font = FontMetrics::built_in();
    let carets = |text: &str, places: [usize; 3]| places.map(|it| font.caret(text, it, 2));
    assert_eq!(carets("ab", [0, 1, 2]), ["", "a", "ab"].map(|it| font.width(it, 2)));
    assert_eq!(carets("אב", [0, 2, 4]), ["אב", "א", ""].map(|it| font.width(it, 2)));
}

#[test]
fn unifont_s_glyphs_stay_in_their_line_at_every_zoom() {
    let font = FontMetrics::built_in();
    for zoom in 1..=10 {
        let (size, scale) = Size::for_zoom(zoom);
        for (text, is_wide) in [("鬱", true), ("ש", false), ("ع", false)] {
            let image = picture(&font, text, zoom);
            let ink = image.enumerate_pixels().filter(|it| it.2[0] > 0x40);
            let rows = Vec::from_iter(ink.map(|it| (size.top(is_wide) + it.1 as i32) * scale));
            let (top, bottom) = (rows[0], rows[rows.len() - 1] + scale);
            assert!(top >= 0 && bottom < LINE_HEIGHT * zoom, "{text} at {zoom}");
            assert!(!is_wide || 10 * (bottom - top) >= 9 * 7 * zoom, "{text} at {zoom}");
        }
    }
}

#[test]
fn an_ideograph_has_as_thick_an_outline_as_our_letters_and_it_covers_no_neighbour() {
    let font = FontMetrics::built_in();
    for zoom in [2, 3, 5] {
        let image = picture(&font, "鬱", zoom as i32);
        let advance = font.width("鬱", zoom as i32) as u32 - zoom;
        for (x, y, _) in image.enumerate_pixels().filter(|it| it.2[0] > 0x40) {
            for around in [(x, y - zoom), (x, y + zoom), (x + zoom, y)] {
                assert_eq!(image[around][3], 255, "{around:?} at {zoom}");
            }
            assert!(x < advance || image[(x - advance, y)][3] == 0, "{x}, {y} at {zoom}");
        }
    }
}

#[test]
fn lines_break_between_ideographs_but_not_before_closing_punctuation() {
    let font = FontMetrics::built_in();
    let wrap = |text, model| font.wrap(text, font.width(model, 2), 2);
    assert_eq!(wrap("A 你好世界你好", "A 你好世"), ["A 你好世", "界你好"]);
    assert_eq!(wrap("你好世界。再见", "你好世界"), ["你好世", "界。再见"]);
    assert_eq!(wrap("あれは「ゲーム」", "あれは「ゲ"), ["あれは", "「ゲーム」"]);
    assert_eq!(wrap("ゲームStompede", "ゲームStomp"), ["ゲーム", "Stompede"]);
}

#[test]
fn a_line_does_not_break_at_a_no_break_space_or_inside_an_emoji() {
    let font = FontMetrics::built_in();
    assert_eq!(
        font.wrap("Bien joué\u{a0}!", font.width("Bien joué ", 1), 1),
        ["Bien", "joué\u{a0}!"]
    );
    assert_eq!(font.wrap("👨‍👩‍👧🇧🇷e\u{301}", 1, 1), ["👨‍👩‍👧", "🇧🇷", "e\u{301}"]);
    assert_eq!(font.ellipsize("👍🏽👍🏽👍🏽", font.width("👍..", 1), 1), "👍🏽..");
}

#[test]
fn any_mixture_of_scripts_is_wrapped_within_its_width_and_loses_nothing() {
    let font = FontMetrics::built_in();
    let pool = "aW .-(ёلابَשׁ٣鬱。「क्षि😀🇧\u{200d}\u{200c}\u{301}\u{fe0f}\u{2067}\u{2069}\u{200f}🏽\n";
    let pool = Vec::from_iter(pool.chars());
    let visible = |text: &str| text.replace(|it| it == ' ' || is_invisible(it), "");
    for seed in 0..2_000 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let text = String::from_iter((0..rng.usize(..30)).map(|_| pool[rng.usize(..pool.len())]));
        let (zoom, lines) = (rng.i32(1..5), |zoom| font.wrap(&text, 60 * zoom, zoom));
        assert_eq!(visible(&lines(zoom).concat()), visible(&text), "seed {seed}");
        for line in lines(zoom).into_iter().chain([font.ellipsize(&text, 60 * zoom, zoom)]) {
            let line = line.trim_end_matches(|it| it == ' ' || is_invisible(it));
            assert!(font.width(line, zoom) <= 60 * zoom, "seed {seed}: {line:?}");
            assert!(font.caret(line, line.len(), zoom) <= font.width(line, zoom), "seed {seed}");
        }
    }
}

#[test]
fn a_link_that_is_too_long_for_a_line_is_not_broken_inside_a_number() {
    let lines = FontMetrics::default().wrap("Join http://192.168.1.20:7660", 22 * 8, 1);
    assert_eq!(lines, ["Join", "http://192.168.1.20:", "7660"]);
}
