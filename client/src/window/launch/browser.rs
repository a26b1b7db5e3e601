//! Opening a window in a page, on the room that the page's address names.

use stompede_shared::{Seat, printable};

use super::tab_state::TabState;
use super::{JoinParams, Start, Window};
use crate::page;

impl Window {
    /// Returns at once, and the browser calls for each frame from then on.
    pub fn run_in_the_page(self) -> Result<(), String> {
        let mut visit = JoinParams::to(page::link("socket").unwrap_or_default().parse()?);
        (visit.password, visit.only_watches) =
            (page::link("password"), page::link("spectate").is_some());
        let mut name = page::link("name").map(|name| printable(name.trim(), Seat::MAX_NAME_LEN));
        if let Some(state) = TabState::load() {
            (visit.rejoin, visit.only_watches, name) =
                (state.rejoin, state.only_watches, state.name);
        }
        let window =
            name.into_iter().fold(self.settings_file("settings.toml".into()), Window::named);
        let (conf, life) = window.prepare(Start::Link(visit));
        macroquad::Window::from_config(conf, async {
            life.await.expect("the built-in art is sound");
        });
        Ok(())
    }
}
