//! Finds each name tag a place near its player that covers no sign and no other tag.

use crate::geometry::{Area, overlap};
use crate::render::camera::Viewport;
use crate::render::gfx::{LINE_HEIGHT, free_areas};

/// The rows above a player that are tried.
const MAX_ROWS: i32 = 8;

/// Where a player is on the screen.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    /// The point above their head.
    pub(super) above: (i32, i32),
    /// The y below their feet, unless the tag has to be above them.
    pub(super) below: Option<i32>,
}

/// The areas that have been taken.
pub(super) struct Occupied(Vec<Area>);

impl Occupied {
    pub(super) fn by(signs: Vec<Area>) -> Occupied {
        Occupied(signs)
    }

    pub(super) fn add(&mut self, area: Area) {
        self.0.push(area);
    }

    /// Reserves and returns the first of `tops` at which a tag overlaps nothing.
    pub(super) fn claim(
        &mut self,
        [left, width, height]: [i32; 3],
        mut tops: impl Iterator<Item = i32>,
    ) -> Option<i32> {
        let is_free = |&top: &i32| {
            self.0.iter().all(|&taken| overlap(taken, [left, top, width, height]).is_none())
        };
        let top = tops.find(is_free)?;
        self.add([left, top, width, height]);
        Some(top)
    }

    /// Reserves the place above a player's head, or else that below their feet, or else a higher one.
    pub(super) fn place(
        &mut self,
        Anchor { above: (middle, head), below }: Anchor,
        [width, height]: [i32; 2],
        view: Viewport,
    ) -> Option<Area> {
        let left = (middle - width / 2).min(view.width - width).max(0);
        let step = height.min(LINE_HEIGHT * view.small_zoom());
        let below = below.filter(|top| top + height <= view.height);
        let tops = [head - height]
            .into_iter()
            .chain(below)
            .chain((1..MAX_ROWS).map(|row| head - height - row * step));
        // A player at the top of the pane would otherwise have no tag.
        let tops = tops.map(|top| top.max(0));
        Some([left, self.claim([left, width, height], tops)?, width, height])
    }

    /// The line from a raised tag down to its player, without the parts that would cross any text.
    pub(super) fn leader(
        &self,
        anchor: Anchor,
        [_, top, _, height]: Area,
        width: i32,
    ) -> Vec<Area> {
        let ((x, head), from) = (anchor.above, top + height);
        free_areas([x - width / 2, from, width, head - from], &self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_players_side_by_side_at_a_sign_get_tags_that_cover_neither_it_nor_each_other() {
        let (view, sign) = (Viewport::new(960, 540), [100, 380, 180, 52]);
        let mut occupied = Occupied::by(vec![sign]);
        let mut taken = vec![sign];
        for player in 0..8 {
            let anchor = Anchor { above: (120 + 28 * player, 432), below: Some(478) };
            let tag = occupied.place(anchor, [96, 20], view).expect("every player is named");
            assert!(taken.iter().all(|&other| overlap(tag, other).is_none()), "{tag:?}");
            let line = occupied.leader(anchor, tag, 2);
            assert!(line.iter().all(|&part| overlap(part, sign).is_none()));
            taken.push(tag);
        }
        assert_eq!(taken[1], [72, 478, 96, 20], "the first is below the sign's reader");
    }
}
