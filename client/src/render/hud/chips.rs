//! A centred row of chips, each some icons and a short text, such as a team's mark and its score.

use macroquad::color::{Color, WHITE};
use stompede_shared::Seat;

use super::MARGIN;
use crate::render::gfx::{Canvas, Flip, GOLD, INK, LINE_HEIGHT, TextStyle};

/// The height of a row, in font pixels.
pub(crate) const HEIGHT: i32 = LINE_HEIGHT + 3;
const PADDING: i32 = 3;
const GAP: i32 = 3;
const MAX_NAME_WIDTH: i32 = 44;

pub(crate) struct Chip {
    /// Names in the `things` sheet.
    pub(crate) icons: Vec<String>,
    pub(crate) text: String,
    pub(crate) colour: Color,
    /// Whether it is about one of the pane's players, or their team.
    pub(crate) is_own: bool,
    /// How near it is to winning, from 0 to 1.
    pub(crate) progress: f64,
}

impl Chip {
    pub(crate) fn new(icon: impl Into<String>, text: String) -> Chip {
        Chip { icons: vec![icon.into()], text, colour: WHITE, is_own: false, progress: 0.0 }
    }
}

/// A player's name, shortened for a chip.
pub(crate) fn short_name(canvas: &Canvas, seat: &Seat) -> String {
    canvas.ellipsize_name(seat.name(), MAX_NAME_WIDTH * canvas.viewport.zoom, canvas.style(WHITE))
}

/// Draws the row under the HUD's top row. A narrow pane has a second row for what does not fit.
pub(crate) fn draw_in_hud(canvas: &Canvas, chips: &[Chip]) {
    let (zoom, top) = (canvas.viewport.zoom, MARGIN + LINE_HEIGHT + 2);
    let drawn = draw(canvas, chips, top * zoom);
    if canvas.viewport.is_narrow() {
        draw(canvas, &chips[drawn..], (top + HEIGHT + 2) * zoom);
    }
}

/// A row that is too wide gets small text, then loses its last chips, and then is wrapped. Returns the
/// number that were drawn.
pub(crate) fn draw(canvas: &Canvas, mut chips: &[Chip], top: i32) -> usize {
    let (view, zoom) = (canvas.viewport, canvas.viewport.zoom);
    let icons = |chip: &Chip| {
        Vec::from_iter(chip.icons.iter().filter_map(|it| canvas.atlas.frame("things", it, 0.0)))
    };
    let width = |chip: &Chip, style| {
        let icons: i32 = icons(chip).into_iter().map(|it| canvas.size_of(it).0 + zoom).sum();
        icons + canvas.text_width(&chip.text, style) + 2 * PADDING * zoom
    };
    let total = |chips: &[Chip], style| {
        chips.iter().map(|chip| width(chip, style) + GAP * zoom).sum::<i32>() - GAP * zoom
    };
    // The sides are left free for the item slot.
    let room = view.width - 56 * zoom;
    let is_wide = total(chips, canvas.style(WHITE)) > room;
    let mut style = if is_wide { canvas.small_style(WHITE) } else { canvas.style(WHITE) };
    while chips.len() > 1 && total(chips, style) > room {
        chips = &chips[..chips.len() - 1];
    }
    if let [Chip { text, colour, .. }] = chips
        && total(chips, style) > room
    {
        draw_wrapped(canvas, text, top, room, TextStyle { colour: *colour, ..style });
        return 1;
    }
    let (mut left, height) = ((view.width - total(chips, style)) / 2, HEIGHT * zoom);
    for chip in chips {
        let area @ [_, _, width, _] = [left, top, width(chip, style), height];
        canvas.fill(area, INK.with_alpha(0.75));
        canvas.keep_clear(area);
        if chip.is_own {
            canvas.outline(area, (zoom + 1) / 2, WHITE.with_alpha(0.7));
        }
        let filled = (f64::from(width) * chip.progress.min(1.0)) as i32;
        canvas.fill([left, top + height - zoom, filled, 2 * zoom], GOLD);
        let mut x = left + PADDING * zoom;
        for icon in icons(chip) {
            let (width, icon_height) = canvas.size_of(icon);
            let area = [x, top + (height - icon_height) / 2, width, icon_height];
            canvas.stretch(icon, area, Flip::NONE, WHITE);
            x += width + zoom;
        }
        style.colour = chip.colour;
        canvas.text(&chip.text, x, top + (height - (LINE_HEIGHT - 1) * style.zoom) / 2, style);
        left += width + GAP * zoom;
    }
    chips.len()
}

fn draw_wrapped(canvas: &Canvas, text: &str, top: i32, width: i32, style: TextStyle) {
    let (view, pitch) = (canvas.viewport, LINE_HEIGHT * style.zoom);
    let lines = canvas.wrap(text, width - 2 * PADDING * view.zoom, style);
    let height = lines.len() as i32 * pitch + PADDING * view.zoom;
    canvas.text_box([(view.width - width) / 2, top, width, height]);
    for (row, line) in (0..).zip(&lines) {
        canvas.centred_text(line, view.width / 2, top + 2 * view.zoom + row * pitch, style);
    }
}
