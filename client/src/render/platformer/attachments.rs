//! Draws what reaches beyond a creature's box: a spider's thread, a press's rod, a geyser's jet,
//! and the marks of a bat and a wisp.

use macroquad::color::WHITE;
use stompede_shared::{Cell, Rect};

use crate::netcode::Figure;
use crate::render::gfx::{Flip, Outline};
use crate::render::world::PaneContext;

/// With no ceiling within this many cells, a thread or a rod ends at a mount just above its home.
const MAX_CELLS_TO_CEILING: i32 = 8;
/// In pixels a second. A jet is drawn rising as fast as a player can notice it.
const JET_GROWTH: f64 = 900.0;
const MARK_OPACITY: f32 = 0.8;

/// A creature may be out of view while these are not, so each is drawn wherever it is.
pub(super) fn draw(pane: &PaneContext) {
    let (level, world) = (pane.scene.level, pane.scene.world);
    for figure in pane.scene.figures.iter().filter(|it| !it.entity().is_tumbling()) {
        let entity = figure.entity();
        match entity.kind().name() {
            "spider" => draw_suspension(pane, figure, ["spider-thread", "spider-mount"]),
            "press" => draw_suspension(pane, figure, ["press-rod", "press-mount"]),
            _ => {}
        }
        if let Some(jet) = world.jet(level, entity) {
            pane.canvas().outlined(Outline::Danger, || draw_jet(pane, figure, jet));
        }
        if let Some(mark) = entity.mark(level).filter(|_| !pane.is_hidden(figure)) {
            let at = (mark.x.pixels(), mark.y.pixels());
            pane.draw_thing_around("swoop-mark", at, Flip::NONE, WHITE.with_alpha(MARK_OPACITY));
        }
    }
}

fn draw_suspension(pane: &PaneContext, figure: &Figure, [line, mount]: [&str; 2]) {
    let Some(home) = figure.entity().home(pane.scene.level) else { return };
    let first = Cell { y: (home.top.pixels() / 16.0) as i32, ..home.middle().cell() };
    let is_under_ceiling = |&cells: &i32| {
        let above = first.offset(0, -cells - 1);
        above.y < 0 || pane.scene.level.is_solid(above)
    };
    let cells = (0..=MAX_CELLS_TO_CEILING).find(is_under_ceiling).unwrap_or(1);
    let (x, top) = (figure.feet().0, home.top.pixels() - 16.0 * f64::from(cells));
    draw_column(pane, line, x, top, figure.y() + 4.0);
    pane.draw_thing_around(mount, (x, top + 2.0), Flip::NONE, WHITE);
}

fn draw_jet(pane: &PaneContext, figure: &Figure, jet: Rect) {
    let (x, bottom) = figure.feet();
    let top = jet.top.pixels().max(bottom - JET_GROWTH * figure.seconds_in_pose());
    draw_column(pane, "geyser-jet", x, top + 6.0, bottom - 3.0);
    pane.draw_thing("geyser-spray", (x, top + 12.0), Flip::NONE, WHITE);
}

/// Repeats a sprite upward from `bottom`, and cuts the last one off at `top`.
fn draw_column(pane: &PaneContext, name: &str, x: f64, top: f64, mut bottom: f64) {
    let canvas = pane.canvas();
    let Some([u, v, width, height]) = canvas.atlas.frame("things", name, pane.scene.seconds) else {
        return;
    };
    // A server can put a figure anywhere, and no real one is this far from its ceiling.
    let top = top.max(bottom - 32.0 * 16.0);
    while bottom - top >= 1.0 && height > 0 {
        let part = height.min((bottom - top) as u16);
        let [(middle, from), (_, to)] =
            [bottom - f64::from(part), bottom].map(|y| pane.camera.to_screen(x, y));
        let side = canvas.viewport.scale(width.into());
        let area = [middle - side / 2, from, side, to - from];
        canvas.stretch([u, v + height - part, width, part], area, Flip::NONE, WHITE);
        bottom -= f64::from(part);
    }
}
