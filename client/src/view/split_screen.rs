//! Divides the window into panes: one for everyone if the whole level fits, and otherwise one for
//! each local player.

use stompede_shared::SeatId;

use super::framing::Frame;
use crate::modes::Framing;
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, INK};
use crate::session::Scene;

/// The width that a HUD needs for the stats of more than one player, in font pixels.
const COUCH_HUD_WIDTH: i32 = 450;
/// The share of a level's width and of its height that counts as nearly all of it.
const NEARLY_ALL: f64 = 0.85;

/// A pane's position and size in the window.
pub(super) struct PaneLayout {
    pub(super) corner: (i32, i32),
    pub(super) frame: Frame,
    /// Its size, at the HUD's zoom.
    pub(super) hud: Viewport,
    /// The local seats that it shows. A spectator's pane has none.
    pub(super) own: Vec<SeatId>,
    pub(super) shows_whole_level: bool,
}

pub(super) fn lay_out(scene: &Scene, framing: Framing, window: Viewport) -> Vec<PaneLayout> {
    let own: Vec<SeatId> = scene.couch.seats().collect();
    let cells = [scene.level.width(), scene.level.height()];
    let [width, height] = cells.map(|cells| cells * 16);
    let max_zoom = if own.len() > 1 { (window.width / COUCH_HUD_WIDTH).max(1) } else { i32::MAX };
    let zoom = window.zoom.min(max_zoom);
    let hud = Viewport { zoom, readable_zoom: window.readable_zoom.min(zoom), ..window };
    let level = window.for_level();
    if framing == Framing::Map {
        let frame = Frame { world: level, bottom_margin: 0, text_area: None };
        return vec![PaneLayout {
            corner: (0, 0),
            frame,
            hud: window,
            own,
            shows_whole_level: false,
        }];
    }
    let shared = match framing {
        Framing::Overhead => Frame::whole_arena(hud, cells),
        Framing::WholeLevel => Some(Frame::hall(window, cells)),
        Framing::Course => Frame::whole_course(hud, cells),
        // A shared pane may be as small as a quarter of the window would be.
        Framing::Wide if own.len() > 1 => {
            let zoom = (window.width / width).min(window.height / height).min(level.zoom);
            (2 * zoom >= level.zoom).then(|| Frame::side_view(Viewport { zoom, ..level }))
        }
        _ => None,
    };
    if let Some(frame) = shared {
        return vec![PaneLayout { corner: (0, 0), frame, hud, own, shows_whole_level: true }];
    }
    let count = own.len().max(1);
    let own = |index| own.get(index).copied().into_iter().collect();
    let pane = |index| {
        let cell = grid_cell(index, count, window);
        let frame = match framing {
            Framing::Overhead => Frame::scrolling_arena(cell.hud),
            Framing::Wide => Frame::side_view(zoomed_out(cell.frame.world, [width, height])),
            _ => cell.frame,
        };
        PaneLayout { own: own(index), frame, ..cell }
    };
    (0..count).map(pane).collect()
}

/// Lowers the zoom by up to a third, as far as it takes to show nearly all of a level of this size in
/// pixels. If even that does not, the zoom stays.
fn zoomed_out(view: Viewport, [width, height]: [i32; 2]) -> Viewport {
    let shows_nearly_all = |zoom: &i32| {
        let share = |screen: i32, level: i32| f64::from(screen) / f64::from(level * zoom);
        share(view.width, width).min(share(view.height, height)) >= NEARLY_ALL
    };
    let zoom = ((2 * view.zoom + 2) / 3..=view.zoom).rev().find(shows_nearly_all);
    Viewport { zoom: zoom.unwrap_or(view.zoom), ..view }
}

/// Two panes are stacked, since levels run sideways. Three or four get a quarter each.
fn grid_cell(index: usize, count: usize, window: Viewport) -> PaneLayout {
    let (columns, rows, index) = (1 + i32::from(count > 2), 1 + i32::from(count > 1), index as i32);
    let span = |place: i32, of: i32, length: i32| (place * length / of, (place + 1) * length / of);
    let (left, right) = span(index % columns, columns, window.width);
    let (top, bottom) = span(index / columns, rows, window.height);
    let size = Viewport::new((right - left) as u32, (bottom - top) as u32);
    // The strip of touch controls does not change the zoom of a single pane.
    let size = if count == 1 { window } else { size.with_text_size(window.text_size()) };
    PaneLayout {
        corner: (left, top),
        frame: Frame::side_view(size.for_level()),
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
    let Viewport { width, height, zoom, .. } = canvas.viewport;
    let lines = [[0, height / 2 - zoom, width, 2 * zoom], [width / 2 - zoom, 0, 2 * zoom, height]];
    for line in lines.into_iter().take(count - 1) {
        canvas.fill(line, INK);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_versus_map_is_zoomed_out_only_where_that_shows_nearly_all_of_it() {
        let zoom = |(width, height), cells: i32| {
            zoomed_out(Viewport::new(width, height), [cells * 16, 17 * 16]).zoom
        };
        assert_eq!([28, 39, 80].map(|cells| zoom((1280, 720), cells)), [3, 2, 3]);
        assert_eq!([(960, 540), (1920, 1080)].map(|window| zoom(window, 39)), [2, 3]);
    }

    #[test]
    fn no_pane_of_a_tiny_window_is_empty() {
        for (width, height) in [(0, 0), (1, 1), (960, 1), (1, 540)] {
            for (index, count) in (1..=4).flat_map(|count| (0..count).map(move |it| (it, count))) {
                let Viewport { width, height, zoom, .. } =
                    grid_cell(index, count, Viewport::new(width, height)).hud;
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
                |PaneLayout { corner: (x, y), hud, .. }| {
                    (x..x + hud.width).flat_map(move |x| (y..y + hud.height).map(move |y| (x, y)))
                },
            );
            let mut pixels = Vec::from_iter(pixels);
            pixels.sort();
            assert!(pixels.into_iter().eq((0..101).flat_map(|x| (0..71).map(move |y| (x, y)))));
        }
    }
}
