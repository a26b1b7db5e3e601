//! Fits a line of text into a width. Translations differ in length, so a line that is a little too
//! wide is drawn narrower, and only one that is much too wide is cut.

use super::{Canvas, FontMetrics, TextStyle};
use crate::geometry::Area;

/// Text is drawn at no less than this percentage of its width.
const MIN_WIDTH_PERCENT: i32 = 70;
const FIRST_IDEOGRAPH: char = '\u{2e80}';

pub(crate) struct FittedText {
    text: String,
    style: TextStyle,
    /// As it is drawn, in screen pixels.
    pub(crate) width: i32,
}

/// Narrows what is drawn to the right of `left`, so that `from` pixels become `to`.
#[derive(Clone, Copy)]
pub(super) struct Narrowing {
    left: i32,
    from: i32,
    to: i32,
}

impl Narrowing {
    pub(super) fn apply(self, [left, top, width, height]: Area) -> Area {
        let narrowed = |x: i32| self.left + ((x - self.left) * self.to + self.from / 2) / self.from;
        [narrowed(left), top, narrowed(left + width) - narrowed(left), height]
    }
}

/// The width of the widest text that can be drawn in `width`. At zoom 1 it would lose columns.
fn capacity(width: i32, zoom: i32) -> i32 {
    if zoom > 1 { width * 100 / MIN_WIDTH_PERCENT } else { width }
}

impl FontMetrics {
    /// Wraps text into at most `count` lines if it can, by letting them be as long as can be fitted.
    pub(crate) fn wrap_to_fit(
        &self,
        text: &str,
        width: i32,
        zoom: i32,
        count: usize,
    ) -> Vec<String> {
        let spare = capacity(width, zoom) - width;
        // A word is narrowed rather than broken. Chinese and Japanese have no such words.
        let words =
            text.split([' ', '\n']).filter(|word| word.chars().all(|it| it < FIRST_IDEOGRAPH));
        let words = words.map(|word| self.width(word, zoom)).filter(|&it| it <= width + spare);
        let least = words.fold(width, i32::max);
        let wrap = |step: i32| self.wrap(text, least.max(width + spare * step / 4), zoom);
        (0..4).map(wrap).find(|lines| lines.len() <= count).unwrap_or_else(|| wrap(4))
    }
}

impl Canvas {
    pub(crate) fn fit(&self, text: &str, width: i32, style: TextStyle) -> FittedText {
        let text = self.ellipsize(text, capacity(width, style.zoom), style);
        FittedText { width: self.text_width(&text, style).min(width.max(1)), text, style }
    }

    /// Fits text into at most `count` lines.
    pub(crate) fn fit_lines(
        &self,
        text: &str,
        width: i32,
        style: TextStyle,
        count: usize,
    ) -> Vec<FittedText> {
        let mut lines = self.font.metrics.wrap_to_fit(text, width, style.zoom, count);
        let rest = lines.split_off(lines.len().min(count) - 1).join(" ");
        lines.iter().chain([&rest]).map(|line| self.fit(line, width, style)).collect()
    }
}

impl FittedText {
    pub(crate) fn draw(&self, canvas: &Canvas, left: i32, top: i32) {
        let (from, to) = (canvas.text_width(&self.text, self.style), self.width);
        canvas.narrowing.set((from > to).then_some(Narrowing { left, from, to }));
        canvas.text(&self.text, left, top, self.style);
        canvas.narrowing.set(None);
    }

    pub(crate) fn draw_centred(&self, canvas: &Canvas, middle: i32, top: i32) {
        self.draw(canvas, middle - self.width / 2, top);
    }

    pub(crate) fn draw_right(&self, canvas: &Canvas, right: i32, top: i32) {
        self.draw(canvas, right - self.width, top);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrowed_letters_meet_and_end_where_the_room_does() {
        let narrowing = Narrowing { left: 10, from: 36, to: 27 };
        let letters = [10, 22, 34].map(|left| narrowing.apply([left, 5, 12, 22]));
        assert_eq!(letters, [[10, 5, 9, 22], [19, 5, 9, 22], [28, 5, 9, 22]]);
    }

    #[test]
    fn lines_grow_only_if_there_would_be_too_many() {
        let font = FontMetrics::default();
        let width = font.width("one two one", 2) * 4 / 5;
        let wrap = |count| font.wrap_to_fit("one two one two one two", width, 2, count).len();
        assert_eq!([3, 2, 1].map(wrap), [3, 2, 2]);
    }
}
