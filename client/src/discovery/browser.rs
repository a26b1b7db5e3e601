//! A page cannot use UDP, so a search never starts in a browser.

use super::SearchEvent;
use crate::notices::{self, Text};

pub(super) enum Search {}

impl Search {
    pub(super) fn start() -> Result<Search, Text> {
        Err(notices::search_unsupported())
    }

    pub(super) fn poll_events(&self) -> Vec<SearchEvent> {
        match *self {}
    }
}
