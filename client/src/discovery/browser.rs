//! A page cannot use UDP, so a search never starts in a browser.

use super::SearchEvent;
use crate::notices::{self, Text};

pub(crate) enum Search {}

impl Search {
    pub(crate) fn begin() -> Result<Search, Text> {
        Err(notices::search_unsupported())
    }

    pub(crate) fn tidings(&self) -> Vec<SearchEvent> {
        match *self {}
    }
}
