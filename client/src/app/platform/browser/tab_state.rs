//! The state that a browser tab keeps across a reload.

use serde::{Deserialize, Serialize};

use crate::page;
use crate::session::Rejoin;

#[derive(Serialize, Deserialize)]
pub(crate) struct TabState {
    /// The room that the tab is in, which need not be the one in its URL.
    pub(crate) address: String,
    pub(crate) rejoin: Rejoin,
    pub(crate) only_watches: bool,
    /// The name from the URL, until the player chooses another.
    pub(crate) name: Option<String>,
}

impl TabState {
    pub(crate) fn load() -> Option<TabState> {
        serde_json::from_str(&page::tab_state()?).ok()
    }

    pub(crate) fn store(state: Option<TabState>) {
        page::set_tab_state(&serde_json::to_string(&state).expect("it is plain data"));
    }
}
