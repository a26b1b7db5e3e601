//! Divides the window into panes: one for everyone if the whole level fits, and otherwise one for
//! each local player.

use stompede_shared::SeatId;

use crate::modes::Framing;
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, INK};
use crate::render::hud::bomber_stats::ARENA_HUD_HEIGHT;
use crate::session::Scene;

/// The width that a HUD needs for the stats of more than one player, in font pixels.
const COUCH_HUD_WIDTH: i32 = 450;

/// A pane's position and size in the window.
pub(super) struct PaneLayout {
    pub(super) corner: (i32, i32),
    /// Its size, with the level's zoom in `world` and the HUD's zoom in `hud`.
    pub(super) world: Viewport,
    pub(super) hud: Viewport,
    /// The local seats that it shows. A spectator's pane has none.
    pub(super) own: Vec<SeatId>,
    pub(super) shows_whole_level: bool,
}

pub(super) fn lay_out(scene: &Scene, framing: Framing, window: Viewport) -> Vec<PaneLayout> {
    let own: Vec<SeatId> = scene.couch.seats().collect();
    let [width, height] = [scene.level.width(), scene.level.height()].map(|cells| cells * 16);
    let zoom = match framing {
        Framing::Overhead => {
            let by_height = (window.height - ARENA_HUD_HEIGHT * window.zoom) / height;
            by_height.min(window.width / width).min(2 * window.zoom)
        }
        // In portrait orientation the whole level would be too small to read.
        Framing::WholeLevel if window.width >= window.height => {
            (window.width / width).min(window.height / height).clamp(1, window.zoom)
        }
        _ => 0,
    };
    if zoom > 0 {
        let max_zoom =
            if own.len() > 1 { (window.width / COUCH_HUD_WIDTH).max(1) } else { i32::MAX };
        let (world, hud) =
            (Viewport { zoom, ..window }, Viewport { zoom: window.zoom.min(max_zoom), ..window });
        return vec![PaneLayout { corner: (0, 0), world, hud, own, shows_whole_level: true }];
    }
    let count = own.len().max(1);
    let own = |index| own.get(index).copied().into_iter().collect();
    (0..count)
        .map(|index| PaneLayout { own: own(index), ..grid_cell(index, count, window) })
        .collect()
}

/// Two panes are stacked, since levels run sideways. Three or four get a quarter each.
fn grid_cell(index: usize, count: usize, window: Viewport) -> PaneLayout {
    let (columns, rows, index) = (1 + i32::from(count > 2), 1 + i32::from(count > 1), index as i32);
    let span = |place: i32, of: i32, length: i32| (place * length / of, (place + 1) * length / of);
    let (left, right) = span(index % columns, columns, window.width);
    let (top, bottom) = span(index / columns, rows, window.height);
    let size = Viewport::new((right - left) as u32, (bottom - top) as u32);
    PaneLayout {
        corner: (left, top),
        world: size,
        hud: size,
        own: Vec::new(),
        shows_whole_level: false,
    }
}

/// The quarter that is unused when there are three panes.
pub(super) fn spare_cell(count: usize, window: Viewport) -> Option<PaneLayout> {
    (count == 3).then(|| grid_cell(3, 4, window))
}

pub(super) fn draw_dividers(count: usize, canvas: &Canvas) {
    let Viewport { width, height, zoom } = canvas.viewport;
    let lines = [[0, height / 2 - zoom, width, 2 * zoom], [width / 2 - zoom, 0, 2 * zoom, height]];
    for line in lines.into_iter().take(count - 1) {
        canvas.fill(line, INK);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_pane_of_a_tiny_window_is_empty() {
        for (width, height) in [(0, 0), (1, 1), (960, 1), (1, 540)] {
            for (index, count) in (1..=4).flat_map(|count| (0..count).map(move |it| (it, count))) {
                let Viewport { width, height, zoom } =
                    grid_cell(index, count, Viewport::new(width, height)).world;
                assert!(width.min(height).min(zoom) >= 1);
            }
        }
    }

    #[test]
    fn the_panes_of_any_window_cover_each_of_its_pixels_once() {
        let window = Viewport::new(101, 71);
        for count in 1..=4 {
            let cells = (0..count).map(|index| grid_cell(index, count, window));
            let pixels = cells.chain(spare_cell(count, window)).flat_map(
                |PaneLayout { corner: (x, y), world, .. }| {
                    (x..x + world.width)
                        .flat_map(move |x| (y..y + world.height).map(move |y| (x, y)))
                },
            );
            let mut pixels = Vec::from_iter(pixels);
            pixels.sort();
            assert!(pixels.into_iter().eq((0..101).flat_map(|x| (0..71).map(move |y| (x, y)))));
        }
    }
}
