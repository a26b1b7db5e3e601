//! Wraps the heading of the results, the vote and the podium.

use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, FittedText, TextStyle};

/// A heading has room for this many lines whatever it says, so that nothing below it moves.
pub(crate) fn heading_lines(view: Viewport) -> i32 {
    if view.is_narrow() { 2 } else { 1 }
}

/// Wraps text into those lines, and fits it into them if there is more.
pub(crate) fn wrap_heading(
    canvas: &Canvas,
    text: &str,
    width: i32,
    style: TextStyle,
) -> Vec<FittedText> {
    let mut lines = canvas.wrap(text, width, style);
    // Lines of about one length look better than a number by itself on the second.
    if lines.len() == 2 {
        let mut narrower = (5..8).map(|eighths| canvas.wrap(text, width * eighths / 8, style));
        lines = narrower.find(|it| it.len() == 2 && it.join(" ") == text).unwrap_or(lines);
    }
    match heading_lines(canvas.viewport) as usize {
        count if lines.len() > count => canvas.fit_lines(text, width, style, count),
        _ => lines.iter().map(|line| canvas.fit(line, width, style)).collect(),
    }
}
