//! Draws the arrows at the edge of a pane, which point to players, a crown or a flag off screen.

use macroquad::color::Color;

use super::layout::Occupied;
use super::{SHORT_NAME_WIDTH, is_on_screen};
use crate::assets::Region;
use crate::render::gfx::{Flip, GOLD, LINE_HEIGHT};
use crate::render::world::{PaneContext, team_mark};

/// Arrows stay below this many font pixels, clear of the HUD.
const ARROW_TOP: i32 = 48;
/// The rows that an arrow may move by, to be clear of another or of the touch controls.
const SHIFTS: [i32; 9] = [0, -1, 1, -2, -3, -4, -5, -6, -7];

pub(super) fn point_to_objectives(pane: &PaneContext, occupied: &mut Occupied) {
    let objectives = pane.scene.figures.iter().filter(|it| it.entity().is_objective());
    for figure in objectives.filter(|it| !is_on_screen(pane, it)) {
        let (icon, id) = match figure.entity().flag_team(pane.scene.level) {
            Some(team) => (team_mark(team), "hud-flag"),
            None => ("crown-icon".into(), "hud-crown"),
        };
        let label = (pane.canvas().atlas.frame("things", &icon, 0.0), &*pane.messages.get(id));
        draw_arrow(pane, figure.feet(), label, GOLD, occupied);
    }
}

pub(super) fn draw_arrow(
    pane: &PaneContext,
    feet: (f64, f64),
    (mark, name): (Option<Region>, &str),
    colour: Color,
    occupied: &mut Occupied,
) {
    let (canvas, view) = (pane.canvas(), pane.canvas().viewport);
    let style = canvas.small_style(colour);
    let text = canvas.ellipsize(name, SHORT_NAME_WIDTH * style.zoom, style);
    let (side, margin) = (10 * view.zoom, 2 * view.zoom);
    let mark_width = mark.map_or(0, |mark| canvas.size_of(mark).0 + style.zoom);
    let width = side + mark_width + canvas.text_width(&text, style);
    let (x, y) = pane.camera.to_screen(feet.0, feet.1 - 12.0);
    let left = (x - side / 2).min(view.width - margin - width).max(margin);
    let nearest = y.min(view.height - 3 * side).max(ARROW_TOP * view.zoom);
    let tops = SHIFTS.into_iter().map(|n| nearest + n * side).filter(|&top| top >= 0);
    let Some(top) = occupied.claim([left, width, side], tops) else { return };
    let is_sideways = !(0..view.width).contains(&x);
    let flip = Flip { horizontal: x < 0, vertical: !is_sideways && y > 0 };
    let (icon_left, text_left) =
        if x >= view.width { (left + width - side, left) } else { (left, left + side) };
    canvas.icon(
        if is_sideways { "arrow" } else { "arrow-up" },
        (icon_left, top),
        flip,
        style.colour,
    );
    if let Some(mark) = mark {
        canvas.sprite(mark, text_left, top + (side - canvas.size_of(mark).1) / 2);
    }
    canvas.text(&text, text_left + mark_width, top + (side - LINE_HEIGHT * style.zoom) / 2, style);
}
