//! A list that is too long for a menu, shown a page at a time.

use crate::window::menu::{Control, Row, row};

const PAGE: usize = 7;

#[derive(Default)]
pub(super) struct Pages {
    page: usize,
    names: Vec<String>,
}

impl Pages {
    /// The rows of the current page, after one that turns it if there are more.
    pub(super) fn rows<'a, Choice>(
        &'a mut self,
        all: Vec<Row<'a, Choice>>,
    ) -> Vec<Row<'a, Choice>> {
        let count = all.len().div_ceil(PAGE).max(1);
        self.names = (1..=count).map(|page| format!("{page} of {count}")).collect();
        self.page = self.page.min(count - 1);
        let shown = all.into_iter().skip(self.page * PAGE).take(PAGE);
        let turner = (count > 1).then(|| row("Page", Control::OneOf(&mut self.page, &self.names)));
        turner.into_iter().chain(shown).collect()
    }
}
