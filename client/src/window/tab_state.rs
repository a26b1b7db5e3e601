//! What a browser's tab keeps over a reload.

use serde::{Deserialize, Serialize};

use crate::{Rejoin, page};

#[derive(Serialize, Deserialize)]
pub(super) struct TabState {
    pub(super) rejoin: Rejoin,
    pub(super) only_watches: bool,
    /// The link's name, until the player has chosen another.
    pub(super) name: Option<String>,
}

impl TabState {
    pub(super) fn load() -> Option<TabState> {
        serde_json::from_str(&page::tab_state()?).ok()
    }

    pub(super) fn store(&self) {
        page::set_tab_state(&serde_json::to_string(self).expect("it is plain data"));
    }
}
