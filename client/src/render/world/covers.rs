//! Covers, which hide a secret room until one of a pane's players is inside it.

use std::collections::HashSet;

use stompede_shared::{Cell, Level, Rect};

const FADE_SECONDS: f32 = 0.2;
/// An open cover stays faintly visible, to show where the room ends.
const OPEN_OPACITY: f32 = 0.12;

#[derive(Default)]
pub(crate) struct Covers {
    /// The patches that are open or fading.
    patches: Vec<Patch>,
}

/// Cover cells that are joined by their sides.
struct Patch {
    cells: HashSet<Cell>,
    /// From 0 when it hides everything to 1 when it has faded.
    openness: f32,
}

impl Covers {
    /// `bodies` are the boxes of the pane's players.
    pub(crate) fn update(&mut self, level: &Level, bodies: &[Rect], elapsed: f32) {
        let entered = bodies.iter().flat_map(|body| body.cells());
        let entered = Vec::from_iter(entered.filter(|&cell| has_cover(level, cell)));
        for &cell in &entered {
            if self.patch_with(cell).is_none() {
                self.patches.push(Patch { cells: flood(level, cell), openness: 0.0 });
            }
        }
        self.patches.retain_mut(|Patch { cells, openness }| {
            let is_entered = entered.iter().any(|cell| cells.contains(cell));
            let change = if is_entered { elapsed } else { -elapsed } / FADE_SECONDS;
            *openness = (*openness + change).min(1.0);
            is_entered || *openness > 0.0
        });
    }

    /// The opacity of a cover in this cell.
    pub(crate) fn opacity(&self, cell: Cell) -> f32 {
        1.0 - self.patch_with(cell).map_or(0.0, |patch| patch.openness * (1.0 - OPEN_OPACITY))
    }

    /// Whether all of a body is behind a cover that is shut.
    pub(crate) fn hides(&self, level: &Level, body: Rect) -> bool {
        body.cells().all(|cell| has_cover(level, cell) && self.patch_with(cell).is_none())
    }

    fn patch_with(&self, cell: Cell) -> Option<&Patch> {
        self.patches.iter().find(|patch| patch.cells.contains(&cell))
    }
}

/// A cover may share its cell with a tile of another layer, whose behaviour the cell then has.
fn has_cover(level: &Level, cell: Cell) -> bool {
    let mut tiles = (0..level.layer_count()).filter_map(|layer| level.tile_at(layer, cell));
    tiles.any(|tile| level.tiles()[tile].behavior.is_cover())
}

fn flood(level: &Level, from: Cell) -> HashSet<Cell> {
    let (mut cells, mut frontier) = (HashSet::new(), vec![from]);
    while let Some(cell) = frontier.pop() {
        if has_cover(level, cell) && cells.insert(cell) {
            frontier.extend([(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| cell.offset(x, y)));
        }
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_patch_fades_while_a_player_is_inside_it_and_no_other_does() {
        let level = Level::from_rows(&["...&#&..", "S&&&#&.G", "########"]).unwrap();
        let [entrance, far_end, other] = [(1, 1), (3, 0), (5, 1)].map(|(x, y)| Cell { x, y });
        let mut covers = Covers::default();
        covers.update(&level, &[entrance.bounds()], FADE_SECONDS / 2.0);
        assert!((0.5..0.6).contains(&covers.opacity(far_end)));
        covers.update(&level, &[entrance.bounds()], FADE_SECONDS);
        assert!(covers.opacity(far_end) < 0.2 && !covers.hides(&level, far_end.bounds()));
        assert!(covers.opacity(other) == 1.0 && covers.hides(&level, other.bounds()));
        covers.update(&level, &[Cell { x: 0, y: 1 }.bounds()], FADE_SECONDS);
        assert!(covers.opacity(far_end) == 1.0 && covers.hides(&level, far_end.bounds()));
    }
}
