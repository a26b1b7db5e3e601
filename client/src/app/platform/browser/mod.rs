//! The browser platform: starts the game in a page, in the room that the page's URL names.

mod full_screen;
mod tab_state;

pub(super) use full_screen::FullScreen;

use stompede_shared::{Seat, printable};

use super::main_loop::prepare;
use super::{Config, Start};
use crate::page;
pub(super) use crate::page::download;
use crate::ui::{DroppedFile, JoinParams};
use tab_state::TabState;

pub(crate) fn run(config: Config) -> Result<(), String> {
    let mut params = JoinParams::to(page::link("socket").unwrap_or_default().parse()?);
    params.password = page::link("password");
    params.only_watches = page::link("spectate").is_some();
    let mut name = page::link("name").map(|name| printable(name.trim(), Seat::MAX_NAME_LEN));
    if let Some(state) = TabState::load() {
        (params.rejoin, params.only_watches, name) = (state.rejoin, state.only_watches, state.name);
    }
    let settings_path = Some("settings.toml".into());
    let progress_path = Some("progress.json".into());
    let config = Config { settings_path, progress_path, name: name.or(config.name), ..config };
    let (conf, main_loop) = prepare(config, Start::Link(params));
    macroquad::Window::from_config(conf, async {
        main_loop.await.expect("the built-in art is valid");
    });
    Ok(())
}

/// Stores what the page needs to take its seats back after a reload.
pub(super) fn store_for_reload(params: &JoinParams, name: Option<&str>) {
    let (rejoin, name) = (params.rejoin.clone(), name.map(String::from));
    TabState { rejoin, only_watches: params.only_watches, name }.store();
}

/// Returns the file that has been dropped on the page since the last call.
pub(super) fn dropped_file() -> Option<DroppedFile> {
    page::dropped_file().map(|(name, content)| DroppedFile { path: name.into(), content })
}
