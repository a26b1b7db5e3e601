//! Finds the text in a frame that does not fit its place.

use super::crowd::NAMES;
use super::screens::NAME;
use crate::geometry::{Area, overlap};
use crate::render::gfx::text_log::TextEvent;
use crate::render::gfx::{FontMetrics, Occupant};

/// The tour's names are as long as can be, and may be cut. A sentence must fit with one of this length.
const USUAL_NAME: &str = "Annabel";
/// The list of a recorded round's players begins with this name.
const FIRST_IN_REPLAYS: &str = "Bot 1";
/// An outline may reach this many screen pixels past an edge.
const SLACK: i32 = 2;

/// Describes each text that is cut, is broken inside a word, leaves its pane or its box, or runs into
/// other text.
pub(super) fn misfits(events: &[TextEvent], font: &FontMetrics) -> Vec<String> {
    let (mut found, mut boxes, mut visible) = (Vec::new(), Vec::new(), Vec::<(&str, Area)>::new());
    for event in events {
        match *event {
            TextEvent::Limited(ref text, width, zoom) if has_words(text) => {
                let excess = font.width(&with_names(text, USUAL_NAME), zoom) - width;
                if excess > 0 && font.width(text, zoom) > width {
                    found.push(format!("is cut at {} pixels: {text}", width / zoom));
                }
            }
            TextEvent::Wrapped(ref text, width, zoom) => {
                let text = with_names(text, "");
                let words = text.split(|it: char| !it.is_alphabetic() || is_ideographic(it));
                let broken = words.filter(|word| font.width(word, zoom) > width);
                found
                    .extend(broken.map(|it| format!("is broken at {} pixels: {it}", width / zoom)));
            }
            TextEvent::LeftOut(ref text) => found.push(format!("has no room: {text}")),
            // These are no boxes, and text may lie across their edges.
            TextEvent::Occupied(_, Occupant::Arena | Occupant::TouchControl) => {}
            TextEvent::Occupied(area, occupant) => {
                visible.retain(|it| overlap(it.1, area).is_none());
                boxes.push((area, occupant));
            }
            TextEvent::Drawn(ref text, area @ [left, top, width, height], pane) => {
                let middle = [left + width / 2, top + height / 2, 1, 1];
                let around = boxes.iter().rfind(|it| overlap(it.0, middle).is_some());
                // A sign moves with the level.
                if around.is_some_and(|it| it.1 == Occupant::Sign) || !has_words(text) {
                    continue;
                }
                if !is_within(area, pane) || around.is_some_and(|it| !is_within(area, it.0)) {
                    found.push(format!("sticks out: {text}"));
                }
                // The chat draws an author's name again over its line, in their colour.
                let others = visible.iter().filter(|it| {
                    overlap(it.1, area).is_some() && !it.0.starts_with(text.trim_end())
                });
                found.extend(others.map(|it| format!("runs into {:?}: {text}", it.0)));
                visible.push((text, area));
            }
            TextEvent::Limited(..) => {}
        }
    }
    found
}

/// Whether it has more than names and numbers.
fn has_words(text: &str) -> bool {
    !text.contains("..")
        && !text.starts_with(FIRST_IN_REPLAYS)
        && with_names(text, "").contains(char::is_alphabetic)
}

/// Replaces each of the tour's names, of which a number may have taken the end.
fn with_names(text: &str, replacement: &str) -> String {
    let mut text = text.to_string();
    for name in NAMES.into_iter().chain(NAME) {
        let ends = name.char_indices().map(|it| it.0 + it.1.len_utf8());
        let mut starts =
            ends.rev().map(|end| &name[..end]).filter(|it| it.len() > 4 || *it == name);
        if let Some(start) =
            starts.find(|it| text.contains(it)).filter(|it| it.len() > 4 || text == *it)
        {
            text = text.replace(start, replacement);
        }
    }
    text
}

/// Japanese and Chinese may be broken between any two characters.
fn is_ideographic(letter: char) -> bool {
    letter >= '\u{2e80}'
}

fn is_within([left, top, width, height]: Area, [x, y, across, down]: Area) -> bool {
    let is_between =
        |start, length, from, room| start + SLACK >= from && start + length <= from + room + SLACK;
    is_between(left, width, x, across) && is_between(top, height, y, down)
}

#[test]
fn each_way_in_which_text_can_fail_to_fit_is_found() {
    use TextEvent::*;
    let drawn = |text: &str, left| Drawn(text.into(), [left, 10, 40, 7], [0, 0, 200, 100]);
    let panel = |occupant| Occupied([0, 0, 100, 50], occupant);
    let cases = [
        (vec![Limited("Einstellungen".into(), 30, 1)], "is cut at 30 pixels: Einstellungen"),
        (vec![Wrapped("zu Einstellungen".into(), 30, 1)], "is broken at 30 pixels: Einstellungen"),
        (vec![LeftOut("Ende".into())], "has no room: Ende"),
        (vec![drawn("Rand", 170)], "sticks out: Rand"),
        (vec![panel(Occupant::Control), drawn("Rand", 70)], "sticks out: Rand"),
        (vec![drawn("Zeit", 0), drawn("Platz", 30)], "runs into \"Zeit\": Platz"),
        (vec![drawn("Zeit", 0), panel(Occupant::Control), drawn("Platz", 30)], ""),
        (vec![panel(Occupant::Sign), drawn("Schild", 70), Limited(NAMES[0].into(), 30, 1)], ""),
    ];
    for (events, expected) in cases {
        assert_eq!(misfits(&events, &FontMetrics::default()).concat(), expected);
    }
}
