//! Draws lines of text.

use macroquad::color::{Color, WHITE};
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::{Canvas, Flip};
use super::font::Sprite;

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

    pub(crate) fn text(&self, text: &str, left: i32, top: i32, style: TextStyle) {
        #[cfg(test)]
        super::text_log::drawn(self, text, (left, top), style);
        let draw = |sprite: Sprite| {
            let [.., width, height] = sprite.region.map(|pixels| i32::from(pixels) * sprite.zoom);
            let area = [left + sprite.left, top + sprite.top, width, height];
            let untinted = WHITE.with_alpha(style.colour.a);
            let tint = if sprite.has_own_colours { untinted } else { style.colour };
            self.stretch(sprite.region, area, Flip::NONE, tint);
        };
        self.font.draw(text, style.zoom, &self.texture, || self.flush(), draw);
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
        self.font.metrics.ellipsize(text, width, style.zoom)
    }

    /// Shortens a name in the middle, because similar names tend to differ at the end.
    pub(crate) fn ellipsize_name(&self, name: &str, width: i32, style: TextStyle) -> String {
        if self.text_width(name, style) <= width {
            return name.into();
        }
        match name.split_at(name.grapheme_indices(true).nth_back(3).map_or(0, |it| it.0)) {
            ("", _) => name.into(),
            (head, tail) => {
                self.ellipsize(head, width - self.text_width(tail, style), style) + tail
            }
        }
    }
}
