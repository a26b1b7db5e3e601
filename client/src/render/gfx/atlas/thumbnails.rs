//! Keeps the pictures of the levels that were drawn last. Each has a texture of its own, since the
//! atlas has no room for them.

use std::cell::RefCell;

use macroquad::texture::Texture2D;
use stompede_shared::Level;

use crate::assets::{Art, thumbnail};
use crate::render::gfx::canvas::texture_of;

/// More than one screen shows.
const CAPACITY: usize = 40;

pub(crate) struct Thumbnails {
    art: Art,
    cache: RefCell<Cache<Texture2D>>,
}

impl Thumbnails {
    pub(super) fn new(art: &Art) -> Thumbnails {
        let art = Art { sheets: art.sheets.clone() };
        Thumbnails { art, cache: RefCell::new(Cache(Vec::new())) }
    }

    /// Returns a level's picture with this many pixels.
    pub(crate) fn get(&self, level: &Level, size: [u16; 2]) -> Texture2D {
        self.cache.borrow_mut().get(level, size, || texture_of(&thumbnail(level, &self.art, size)))
    }
}

/// The most recently used entry is the last. The key is the whole level, since two servers can have
/// different levels of one name.
struct Cache<T>(Vec<(Level, [u16; 2], T)>);

impl<T: Clone> Cache<T> {
    fn get(&mut self, level: &Level, size: [u16; 2], build: impl FnOnce() -> T) -> T {
        let entry = match self.0.iter().position(|it| it.1 == size && it.0 == *level) {
            Some(index) => self.0.remove(index),
            None => (level.clone(), size, build()),
        };
        if self.0.len() == CAPACITY {
            self.0.remove(0);
        }
        let value = entry.2.clone();
        self.0.push(entry);
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_built_once_for_each_level_and_size_and_the_least_used_is_dropped() {
        let [flat, gap] = ["###", "#.#"].map(|row| Level::from_rows(&["S.G", row]).unwrap());
        let (mut cache, mut builds) = (Cache(Vec::new()), 0);
        let mut get = |level, side| {
            cache.get(level, [side; 2], || {
                builds += 1;
                builds
            })
        };
        assert_eq!([get(&flat, 8), get(&gap, 8), get(&flat, 8), get(&flat, 9)], [1, 2, 1, 3]);
        for side in 10..10 + CAPACITY as u16 {
            get(&gap, side);
            assert_eq!(get(&flat, 8), 1);
        }
        assert_ne!(get(&gap, 8), 2);
    }
}
