//! The broad phase of collision: finds the entities near an area without testing every pair.

use crate::core::{Point, Rect, Subpixels};

/// Entities by their top left corner, in columns one tile wide, each sorted from the top.
///
/// Sorting by exact height keeps a crowd cheap. When 256 players stand on one spot, a search for
/// heads to land on skips them all.
pub(crate) struct BroadPhase {
    entries: Vec<Entry>,
}

/// Column, height and index, packed so that sorting compares one integer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(i64);

impl Entry {
    const INDEX_BITS: u32 = 16;
    const HEIGHT_BITS: u32 = 30;

    fn new(column: i32, y: Subpixels, index: usize) -> Entry {
        let place = (i64::from(column) << Self::HEIGHT_BITS) + i64::from(y.0);
        Entry((place << Self::INDEX_BITS) + index as i64)
    }

    fn index(self) -> usize {
        (self.0 & ((1 << Self::INDEX_BITS) - 1)) as usize
    }
}

impl BroadPhase {
    pub(crate) const MAX_ENTITIES: usize = 1 << Entry::INDEX_BITS;

    pub(crate) fn new(corners: impl Iterator<Item = (usize, Point)>) -> BroadPhase {
        let entry = |(index, at): (usize, Point)| Entry::new(at.x.tile(), at.y, index);
        let mut entries: Vec<Entry> = corners.map(entry).collect();
        entries.sort_unstable();
        BroadPhase { entries }
    }

    /// Every entity whose corner lies in `area`, and some that lie just left or right of it.
    pub(crate) fn near(&self, area: Rect) -> impl Iterator<Item = usize> {
        (area.left.tile()..area.right.tile() + 1).flat_map(move |column| {
            let (top, bottom) =
                (Entry::new(column, area.top, 0), Entry::new(column, area.bottom, 0));
            let first = self.entries.partition_point(|&entry| entry < top);
            self.entries[first..]
                .iter()
                .take_while(move |&&entry| entry < bottom)
                .map(|e| e.index())
        })
    }
}
