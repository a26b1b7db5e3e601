//! How the window is shared: one view of a level that fits it whole, and else one for each player.

use stompede_shared::{Activity, SeatId};

use super::canvas::{Canvas, INK};
use crate::{Scene, Viewport};

/// The font pixels above an arena that its HUD has to itself.
pub(super) const ARENA_HUD: i32 = 16;
/// The font pixels across that a HUD with the kits of more than one player needs.
const COUCH_HUD_WIDTH: i32 = 450;

/// A pane's place in the window.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) corner: (i32, i32),
    /// Its size, with the zoom of the level and with that of the writing over it.
    pub(super) world: Viewport,
    pub(super) hud: Viewport,
    /// The seats that it is for. A spectator's has none.
    pub(super) own: Vec<SeatId>,
    pub(super) shows_all: bool,
}

impl Default for Part {
    fn default() -> Part {
        part(0, 1, Viewport::new(1, 1))
    }
}

pub(super) fn parts(scene: &Scene, window: Viewport) -> Vec<Part> {
    let own: Vec<SeatId> = scene.couch.seats().collect();
    let [width, height] = [scene.level.width(), scene.level.height()].map(|cells| cells * 16);
    let zoom = match scene.confirmed.activity() {
        Activity::Bomber => {
            let by_height = (window.height - ARENA_HUD * window.zoom) / height;
            by_height.min(window.width / width).min(2 * window.zoom)
        }
        // An upright phone would show all of it too small to read.
        Activity::Vote | Activity::Podium if window.width >= window.height => {
            (window.width / width).min(window.height / height).clamp(1, window.zoom)
        }
        _ => 0,
    };
    if zoom > 0 {
        let most = if own.len() > 1 { (window.width / COUCH_HUD_WIDTH).max(1) } else { i32::MAX };
        let (world, hud) =
            (Viewport { zoom, ..window }, Viewport { zoom: window.zoom.min(most), ..window });
        return vec![Part { corner: (0, 0), world, hud, own, shows_all: true }];
    }
    let count = own.len().max(1);
    let own = |index| own.get(index).copied().into_iter().collect();
    (0..count).map(|index| Part { own: own(index), ..part(index, count, window) }).collect()
}

/// Two share the window one above the other, since levels run sideways. More have a quarter each.
fn part(index: usize, count: usize, window: Viewport) -> Part {
    let (columns, rows, index) = (1 + i32::from(count > 2), 1 + i32::from(count > 1), index as i32);
    let span = |place: i32, of: i32, length: i32| (place * length / of, (place + 1) * length / of);
    let (left, right) = span(index % columns, columns, window.width);
    let (top, bottom) = span(index / columns, rows, window.height);
    let size = Viewport::new((right - left) as u32, (bottom - top) as u32);
    Part { corner: (left, top), world: size, hud: size, own: Vec::new(), shows_all: false }
}

/// The quarter that three players leave.
pub(super) fn spare_part(count: usize, window: Viewport) -> Option<Part> {
    (count == 3).then(|| part(3, 4, window))
}

pub(super) fn draw_dividers(count: usize, canvas: &Canvas) {
    let Viewport { width, height, zoom } = canvas.viewport;
    let lines = [[0, height / 2 - zoom, width, 2 * zoom], [width / 2 - zoom, 0, 2 * zoom, height]];
    lines.into_iter().take(count - 1).for_each(|line| canvas.fill(line, INK));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_part_of_a_tiny_window_is_empty() {
        for (width, height) in [(0, 0), (1, 1), (960, 1), (1, 540)] {
            for (index, count) in (1..=4).flat_map(|count| (0..count).map(move |it| (it, count))) {
                let Viewport { width, height, zoom } =
                    part(index, count, Viewport::new(width, height)).world;
                assert!(width.min(height).min(zoom) >= 1);
            }
        }
    }

    #[test]
    fn the_parts_of_any_window_cover_each_of_its_pixels_once() {
        let window = Viewport::new(101, 71);
        for count in 1..=4 {
            let parts = (0..count).map(|index| part(index, count, window));
            let pixels = parts.chain(spare_part(count, window)).flat_map(
                |Part { corner: (x, y), world, .. }| {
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
