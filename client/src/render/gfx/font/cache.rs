//! Gives glyphs places in a part of the atlas, in rows of one height each.

use std::collections::HashMap;
use std::hash::Hash;

use crate::assets::Region;

pub(super) struct Cache<Key> {
    area: Region,
    /// What is left of each row.
    rows: Vec<Region>,
    places: HashMap<Key, Region>,
}

impl<Key: Eq + Hash> Cache<Key> {
    pub(super) fn new(area: Region) -> Cache<Key> {
        Cache { area, rows: Vec::new(), places: HashMap::new() }
    }

    pub(super) fn get(&self, key: &Key) -> Option<Region> {
        self.places.get(key).copied()
    }

    /// If the cache is full, it calls `before_emptying` and starts afresh. Returns `None` for a glyph
    /// that is larger than the whole area.
    pub(super) fn insert(
        &mut self,
        key: Key,
        size @ [width, height]: [u16; 2],
        before_emptying: impl Fn(),
    ) -> Option<Region> {
        if width > self.area[2] || height > self.area[3] {
            return None;
        }
        let region = self.reserve(size).or_else(|| {
            before_emptying();
            *self = Cache::new(self.area);
            self.reserve(size)
        })?;
        self.places.insert(key, region);
        Some(region)
    }

    fn reserve(&mut self, [width, height]: [u16; 2]) -> Option<Region> {
        let fits = |row: &Region| row[3] == height && row[2] >= width;
        if !self.rows.iter().any(fits) {
            let [left, top, full_width, full_height] = self.area;
            let used: u16 = self.rows.iter().map(|row| row[3]).sum();
            let row = [left, top + used, full_width, height];
            self.rows.extend((used + height <= full_height).then_some(row));
        }
        let row = self.rows.iter_mut().find(|row| fits(row))?;
        let [left, top, room, _] = *row;
        *row = [left + width, top, room - width, height];
        Some([left, top, width, height])
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::geometry::{Area, overlap};

    #[test]
    fn no_glyph_is_overwritten_before_it_has_been_drawn() {
        let (mut cache, mut rng) = (Cache::new([10, 20, 200, 100]), fastrand::Rng::with_seed(0));
        let queued = RefCell::new(Vec::<Area>::new());
        for key in 0..2_000 {
            let size = [rng.u16(3..30), [12, 18, 26][rng.usize(..3)]];
            let region = cache.insert(key, size, || queued.borrow_mut().clear()).unwrap();
            let area = region.map(i32::from);
            assert_eq!(cache.get(&key), Some(region));
            assert_eq!(overlap(area, [10, 20, 200, 100]), Some(area));
            assert!(queued.borrow().iter().all(|&it| overlap(it, area).is_none()), "{key}");
            queued.borrow_mut().push(area);
        }
        assert_eq!(cache.insert(0, [8, 101], || {}), None);
    }
}
