//! Draws text: ASCII in our own outlined font, and every other script in GNU Unifont.

use macroquad::color::Color;

use super::canvas::{Canvas, Flip};
use super::font::Glyph;

/// How a line of text looks.
#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    /// Screen pixels to a font pixel.
    pub(crate) zoom: i32,
    pub(crate) colour: Color,
}

impl Canvas {
    /// Text at the zoom of the art.
    pub(crate) fn style(&self, colour: Color) -> TextStyle {
        TextStyle { zoom: self.viewport.zoom, colour }
    }

    /// Smaller text, where the screen has enough pixels for it.
    pub(crate) fn small_style(&self, colour: Color) -> TextStyle {
        TextStyle { zoom: self.viewport.small_zoom(), colour }
    }

    pub(crate) fn text_width(&self, text: &str, style: TextStyle) -> i32 {
        self.font.metrics.width(text, style.zoom)
    }

    pub(crate) fn wrap(&self, text: &str, width: i32, style: TextStyle) -> Vec<String> {
        self.font.metrics.wrap(text, width, style.zoom)
    }

    pub(crate) fn text(&self, text: &str, mut left: i32, top: i32, style: TextStyle) {
        #[cfg(test)]
        super::text_log::drawn(self, text, (left, top), style);
        for character in text.chars() {
            let Glyph { region, zoom, drop } =
                self.font.glyph(character, style.zoom, &self.texture);
            let [width, height] = [region[2], region[3]].map(|pixels| i32::from(pixels) * zoom);
            self.stretch(region, [left, top + drop, width, height], Flip::NONE, style.colour);
            left += self.font.metrics.advance(character, style.zoom);
        }
    }

    pub(crate) fn centred_text(&self, text: &str, middle: i32, top: i32, style: TextStyle) {
        self.text(text, middle - self.text_width(text, style) / 2, top, style);
    }

    pub(crate) fn right_text(&self, text: &str, right: i32, top: i32, style: TextStyle) {
        self.text(text, right - self.text_width(text, style), top, style);
    }

    /// Shortens text that is wider than `width`, and ends it with two dots.
    pub(crate) fn ellipsize(&self, text: &str, width: i32, style: TextStyle) -> String {
        #[cfg(test)]
        super::text_log::limited(text, width, style.zoom);
        if self.text_width(text, style) <= width {
            return text.into();
        }
        let mut room = width - self.text_width("..", style);
        let kept = text.chars().take_while(|&character| {
            room -= self.font.metrics.advance(character, style.zoom);
            room >= 0
        });
        kept.chain("..".chars()).collect()
    }

    /// Shortens a name in the middle, because similar names tend to differ at the end.
    pub(crate) fn ellipsize_name(&self, name: &str, width: i32, style: TextStyle) -> String {
        let (head, tail) = name.split_at(name.char_indices().nth_back(3).map_or(0, |it| it.0));
        match self.text_width(name, style) <= width || head.is_empty() {
            true => name.into(),
            false => self.ellipsize(head, width - self.text_width(tail, style), style) + tail,
        }
    }
}
