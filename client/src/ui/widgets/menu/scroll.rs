//! Which rows of a menu are on screen when they do not all fit.

use std::ops::Range;

#[derive(Default)]
pub(super) struct Scroll {
    /// The number of rows before the last that stay in view with it.
    pub(super) pinned_before_last: usize,
    first: usize,
    /// The number of rows that scroll, and how many of them are visible at once.
    pub(super) count: usize,
    shown: usize,
}

impl Scroll {
    pub(super) fn pinned(&self) -> usize {
        self.pinned_before_last + 1
    }

    /// Sets the number of rows, and how many of them fit on screen.
    pub(super) fn fit(&mut self, rows: usize, slots: usize) {
        [self.count, self.shown] = [rows, slots].map(|it| it.saturating_sub(self.pinned()));
        self.first = self.first.min(self.count - self.shown);
    }

    /// The scrolling rows that are visible.
    pub(super) fn in_view(&self) -> Range<usize> {
        self.first..self.first + self.shown
    }

    /// The index of each row on screen, from the top.
    pub(super) fn visible(&self, rows: usize) -> impl Iterator<Item = usize> + use<> {
        self.in_view().chain(self.count..rows)
    }

    /// Scrolls by at most one page, and returns the visible row that is nearest to `focus`.
    pub(super) fn by(&mut self, rows: isize, focus: usize) -> usize {
        let rows = rows.clamp(-(self.shown as isize), self.shown as isize);
        self.first = self.first.saturating_add_signed(rows).min(self.count - self.shown);
        if focus < self.count {
            focus.clamp(self.first, self.first + self.shown - 1)
        } else {
            focus
        }
    }

    pub(super) fn reveal(&mut self, row: usize) {
        if row < self.count {
            self.first = self.first.clamp((row + 1).saturating_sub(self.shown), row);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_scrolls_to_both_ends_with_its_last_rows_always_in_view() {
        let mut scroll = Scroll { pinned_before_last: 1, ..Scroll::default() };
        scroll.fit(20, 5);
        assert_eq!(scroll.by(8, 0), 3);
        assert!(scroll.visible(20).eq([3, 4, 5, 18, 19]));
        scroll.reveal(17);
        assert_eq!(scroll.by(1, 19), 19);
        assert!(scroll.visible(20).eq(15..20));
        scroll.fit(4, 4);
        assert_eq!(scroll.by(-1, 1), 1);
        assert!(scroll.visible(4).eq(0..4));
    }
}
