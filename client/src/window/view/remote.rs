//! Draws the controls under a replay: its timeline, and a row of buttons with their keys.

use macroquad::color::WHITE;

use super::canvas::{Area, Canvas, GOLD, INK, MUTED};
use super::text::LINE;
use super::words;

/// In font pixels.
const TIMELINE: i32 = 12;
const BUTTONS: i32 = 2 * LINE + 3;
const CLOCK: i32 = 32;

/// Where its parts are on this screen.
pub(in crate::window) struct Layout {
    zoom: i32,
    pub(in crate::window) whole: Area,
    pub(in crate::window) timeline: Area,
    pub(in crate::window) buttons: Vec<Area>,
}

impl Layout {
    /// `shares` are the buttons' widths, as against each other.
    pub(in crate::window) fn new(canvas: &Canvas, shares: &[i32]) -> Layout {
        let (window, zoom) = (canvas.window, canvas.small_pen(WHITE).zoom);
        let height = (TIMELINE + BUTTONS) * zoom;
        let (top, all) = (window.height - height, shares.iter().sum::<i32>());
        let edge = |count: usize| window.width * shares[..count].iter().sum::<i32>() / all;
        let button =
            |it| [edge(it), top + TIMELINE * zoom, edge(it + 1) - edge(it), BUTTONS * zoom];
        Layout {
            zoom,
            whole: [0, top, window.width, height],
            timeline: [
                CLOCK * zoom,
                top,
                (window.width - 2 * CLOCK * zoom).max(1),
                TIMELINE * zoom,
            ],
            buttons: (0..shares.len()).map(button).collect(),
        }
    }

    /// Times are in ticks, and each button has a label and a key.
    pub(in crate::window) fn draw(
        &self,
        canvas: &Canvas,
        time: f64,
        end: u32,
        buttons: &[(String, &str)],
    ) {
        let (zoom, [left, top, width, _], pen) =
            (self.zoom, self.timeline, canvas.small_pen(WHITE));
        canvas.fill(self.whole, INK);
        let played = (f64::from(width) * time / f64::from(end.max(1))) as i32;
        canvas.fill([left, top + 6 * zoom, width, 2 * zoom], MUTED.with_alpha(0.4));
        canvas.fill([left, top + 6 * zoom, played, 2 * zoom], GOLD);
        canvas.fill([left + played - zoom, top + 3 * zoom, 3 * zoom, 8 * zoom], WHITE);
        canvas.right_text(&words::clock(time as u32), left - 4 * zoom, top + 2 * zoom, pen);
        canvas.text(&words::clock(end), left + width + 4 * zoom, top + 2 * zoom, pen);
        for (&[left, top, width, height], (label, key)) in self.buttons.iter().zip(buttons) {
            canvas.fill(
                [left + zoom, top + zoom, width - 2 * zoom, height - 2 * zoom],
                WHITE.with_alpha(0.08),
            );
            for (row, text, pen) in
                [(0, &**label, pen), (1, key, canvas.small_pen(MUTED.with_alpha(0.7)))]
            {
                let text = canvas.fitted(text, width - 4 * zoom, pen);
                canvas.centred_text(&text, left + width / 2, top + (2 + row * LINE) * zoom, pen);
            }
        }
    }
}
