//! The controls under a replay: a timeline, and a row of buttons with their keys.

use macroquad::color::WHITE;

use crate::geometry::Area;
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, GOLD, INK, LINE_HEIGHT, MUTED};
use crate::render::hud::clock;

/// In font pixels.
const TIMELINE_HEIGHT: i32 = 12;
const BUTTON_HEIGHT: i32 = 2 * LINE_HEIGHT + 3;
const CLOCK_WIDTH: i32 = 32;

/// The screen areas of the controls.
pub(crate) struct ReplayLayout {
    zoom: i32,
    pub(crate) whole: Area,
    pub(crate) timeline: Area,
    pub(crate) buttons: Vec<Area>,
}

impl ReplayLayout {
    /// `weights` are the relative widths of the buttons, which take two rows in a narrow window.
    pub(crate) fn new(window: Viewport, weights: &[i32]) -> ReplayLayout {
        let zoom = window.small_zoom();
        let rows = weights.chunks(weights.len().div_ceil(1 + usize::from(window.is_narrow())));
        let height = (TIMELINE_HEIGHT + rows.len() as i32 * BUTTON_HEIGHT) * zoom;
        let top = window.height - height;
        let buttons = (0..).zip(rows).flat_map(|(row, weights)| {
            let all = weights.iter().sum::<i32>();
            let edge = move |count| window.width * weights[..count].iter().sum::<i32>() / all;
            let top = top + (TIMELINE_HEIGHT + row * BUTTON_HEIGHT) * zoom;
            (0..weights.len())
                .map(move |it| [edge(it), top, edge(it + 1) - edge(it), BUTTON_HEIGHT * zoom])
        });
        ReplayLayout {
            zoom,
            whole: [0, top, window.width, height],
            timeline: [
                CLOCK_WIDTH * zoom,
                top,
                (window.width - 2 * CLOCK_WIDTH * zoom).max(1),
                TIMELINE_HEIGHT * zoom,
            ],
            buttons: buttons.collect(),
        }
    }
}

/// The controls, ready to draw.
pub(crate) struct ReplayControls {
    pub(crate) layout: ReplayLayout,
    /// The position in the replay and its length, in ticks.
    pub(crate) time: f64,
    pub(crate) end: u32,
    /// Each button's label and key.
    pub(crate) buttons: Vec<[String; 2]>,
}

impl ReplayControls {
    pub(super) fn draw(&self, canvas: &Canvas) {
        let &ReplayControls { ref layout, time, end, ref buttons } = self;
        let (zoom, [left, top, width, _], style) =
            (layout.zoom, layout.timeline, canvas.small_style(WHITE));
        canvas.fill(layout.whole, INK);
        let played = (f64::from(width) * time / f64::from(end.max(1))) as i32;
        canvas.fill([left, top + 6 * zoom, width, 2 * zoom], MUTED.with_alpha(0.4));
        canvas.fill([left, top + 6 * zoom, played, 2 * zoom], GOLD);
        canvas.fill([left + played - zoom, top + 3 * zoom, 3 * zoom, 8 * zoom], WHITE);
        canvas.right_text(&clock::format(time as u32), left - 4 * zoom, top + 2 * zoom, style);
        canvas.text(&clock::format(end), left + width + 4 * zoom, top + 2 * zoom, style);
        for (&[left, top, width, height], [label, key]) in layout.buttons.iter().zip(buttons) {
            canvas.fill(
                [left + zoom, top + zoom, width - 2 * zoom, height - 2 * zoom],
                WHITE.with_alpha(0.08),
            );
            for (row, text, style) in
                [(0, label, style), (1, key, canvas.small_style(MUTED.with_alpha(0.7)))]
            {
                let top = top + (2 + row * LINE_HEIGHT) * zoom;
                canvas.fit(text, width - 4 * zoom, style).draw_centred(
                    canvas,
                    left + width / 2,
                    top,
                );
            }
        }
    }
}
