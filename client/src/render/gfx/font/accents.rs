//! Composes an accented letter from its base and its marks, within the height of a line.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use image::{RgbaImage, imageops};
use unicode_normalization::char::compose;

use super::glyphs::Marks;

const BELOW: RangeInclusive<char> = '\u{316}'..='\u{333}';
/// The row of a letter's picture that is just below the baseline.
const BELOW_BASELINE: i64 = 8;
const OGONEK: &str = "\u{328}";
const CIRCUMFLEX: char = '\u{302}';

#[derive(Default)]
pub(super) struct Accents {
    /// Each is named by its combining characters.
    marks: HashMap<String, RgbaImage>,
    /// The letter and the last mark that make each composed letter.
    parts: HashMap<char, (char, char)>,
}

impl Accents {
    pub(super) fn is_mark(character: char) -> bool {
        ('\u{300}'..='\u{36f}').contains(&character)
    }

    pub(super) fn add(&mut self, name: &str, mark: RgbaImage) {
        self.marks.insert(name.into(), mark);
    }

    /// Adds every letter of Unicode that can be made of these letters and the marks.
    pub(super) fn add_composed_letters(&mut self, letters: &mut HashMap<char, RgbaImage>) {
        let marks = Vec::from_iter(self.marks.keys().filter_map(|it| it.parse::<char>().ok()));
        let mut bases = Vec::from_iter(letters.keys().copied());
        while let Some(base) = bases.pop() {
            for &mark in &marks {
                if let Some(letter) = compose(base, mark).filter(|it| !letters.contains_key(it))
                    && let Some(picture) = self.compose(letters, base, [Some(mark), None])
                {
                    self.parts.insert(letter, (base, mark));
                    letters.insert(letter, picture);
                    bases.push(letter);
                }
            }
        }
    }

    /// Returns `None` if the letter or a mark has no picture.
    pub(super) fn compose(
        &self,
        letters: &HashMap<char, RgbaImage>,
        mut base: char,
        marks: Marks,
    ) -> Option<RgbaImage> {
        let mut marks = Vec::from_iter(marks.into_iter().flatten());
        while let Some(&(simpler, mark)) = self.parts.get(&base) {
            base = simpler;
            marks.insert(0, mark);
        }
        let (below, above): (String, String) = marks.into_iter().partition(|it| BELOW.contains(it));
        let mut letter = letters.get(&if above.is_empty() { base } else { dotless(base) })?.clone();
        // A horn does not count when marks are centred.
        let width = if "ƠƯơư".contains(base) {
            letter.width().saturating_sub(2)
        } else {
            letter.width()
        };
        let mut middle = i64::from(width);
        if !below.is_empty() {
            let mark = self.mark(&below, width)?;
            let centre =
                if below == OGONEK { 2 * middle - i64::from(mark.width()) } else { middle };
            middle += 2 * attach(&mut letter, mark, centre, BELOW_BASELINE);
        }
        if !above.is_empty() {
            let mark = self.mark(&above, width)?;
            // A capital that lost two rows would look like a small letter, so a mark rests on it. But
            // a circumflex would then look like a ring.
            let needs_gap = above.starts_with(CIRCUMFLEX) || above.chars().count() > 1;
            shorten(&mut letter, if needs_gap { mark.height() + 1 } else { mark.height().max(2) });
            let top = first_row(&letter, width).saturating_sub(mark.height() + 1);
            attach(&mut letter, mark, middle, top.into());
        }
        Some(letter)
    }

    fn mark(&self, name: &str, letter_width: u32) -> Option<&RgbaImage> {
        let even =
            self.marks.get(&format!("{name}:even")).filter(|_| letter_width.is_multiple_of(2));
        even.or(self.marks.get(name))
    }
}

fn dotless(letter: char) -> char {
    match letter {
        'i' | 'і' => 'ı',
        'j' | 'ј' => 'ȷ',
        _ => letter,
    }
}

/// Draws a mark, whose middle is `middle` half pixels from the left. The letter is widened to hold
/// it. Returns how far that moves the letter.
fn attach(letter: &mut RgbaImage, mark: &RgbaImage, middle: i64, top: i64) -> i64 {
    let left = (middle - i64::from(mark.width()) + 1).div_euclid(2);
    let shift = (-left).max(0);
    let width = shift + i64::from(letter.width()).max(left + i64::from(mark.width()));
    let mut whole = RgbaImage::new(width as u32, letter.height());
    imageops::replace(&mut whole, letter, shift, 0);
    imageops::overlay(&mut whole, mark, shift + left, top);
    *letter = whole;
    shift
}

/// The first row that has ink in its first `columns`.
fn first_row(letter: &RgbaImage, columns: u32) -> u32 {
    let has_ink = |y: &u32| (0..columns.min(letter.width())).any(|x| letter[(x, *y)][3] > 0);
    (0..letter.height()).find(has_ink).unwrap_or(0)
}

/// Takes rows out of a tall letter until there are `room` rows above it, since an accent may not reach
/// into the line above. Rows that repeat go first, and otherwise the second and the last but one.
fn shorten(letter: &mut RgbaImage, room: u32) {
    let (top, width) = (first_row(letter, letter.width().saturating_sub(1).max(1)), letter.width());
    let mut rows = Vec::from_iter(letter.rows().map(|row| Vec::from_iter(row.copied())));
    let last = (BELOW_BASELINE as usize - 1).min(rows.len().saturating_sub(1));
    for (step, top) in (top as usize..room as usize).enumerate() {
        let run = |row: usize| {
            let is_same = |other: &usize| rows[*other] == rows[row];
            (top..row).rev().take_while(is_same).count() + (row..=last).take_while(is_same).count()
        };
        let preferred = if step == 0 { top } else { last };
        let best = (top + 1..last).max_by_key(|&row| (run(row), Reverse(row.abs_diff(preferred))));
        let Some(row) = best else { break };
        rows.remove(row);
        rows.insert(0, vec![[0; 4].into(); width as usize]);
    }
    *letter = RgbaImage::from_fn(width, letter.height(), |x, y| rows[y as usize][x as usize]);
}
