//! The browser platform: starts the game in a page, on the title screen or in the room that the
//! page's URL names.

mod full_screen;
mod tab_state;

pub(super) use full_screen::FullScreen;

use stompede_shared::{Seat, printable};

use super::main_loop::prepare;
use super::{Config, Start};
use crate::messages::Messages;
use crate::page;
pub(super) use crate::page::{
    download, page_choose_file as choose_file, page_is_hidden as is_hidden,
};
use crate::transport::Address;
use crate::ui::{DroppedFile, JoinParams};
use tab_state::TabState;

pub(crate) fn run(mut config: Config) -> Result<(), String> {
    for key in ["socket", "server"] {
        if let Some(Err(error)) = page::link(key).map(|url| Address::parse_with_notice(&url)) {
            let messages = Messages::new(config.languages.into(), config.language.as_deref());
            page::fail(&messages.translate(&error));
            return Err(error.value);
        }
    }
    let mut name = page::link("name").map(|name| printable(name.trim(), Seat::MAX_NAME_LEN));
    let mut params = page::link("socket").map(|url| url.parse().map(JoinParams::to)).transpose()?;
    if let Some(params) = &mut params {
        params.password = page::link("password");
        params.only_watches = page::link("spectate").is_some();
    }
    if let Some(state) = TabState::load() {
        let address = state.address.parse()?;
        // The link's password is for the link's server only.
        let joined = params.filter(|it| it.address == address).unwrap_or(JoinParams::to(address));
        params =
            Some(JoinParams { rejoin: state.rejoin, only_watches: state.only_watches, ..joined });
        name = state.name;
    }
    let start = match params {
        Some(params) => Start::Link(params),
        None => Start::Title(config.local_host.take().ok_or("the page names no room")?),
    };
    let settings_path = Some("settings.toml".into());
    let progress_path = Some("progress.json".into());
    let config = Config { settings_path, progress_path, name: name.or(config.name), ..config };
    let (conf, main_loop) = prepare(config, start);
    macroquad::Window::from_config(conf, async {
        main_loop.await.expect("the built-in art is valid");
    });
    Ok(())
}

/// Stores what the page needs to take its seats back after a reload. `params` is `None` unless it is
/// in a game on a server.
pub(super) fn store_for_reload(params: Option<&JoinParams>, name: Option<&str>) {
    TabState::store(params.map(|params| TabState {
        address: params.address.to_string(),
        rejoin: params.rejoin.clone(),
        only_watches: params.only_watches,
        name: name.map(String::from),
    }));
}

/// Returns the file that has been dropped on the page since the last call.
pub(super) fn dropped_file() -> Option<DroppedFile> {
    page::dropped_file().map(|(name, content)| DroppedFile { path: name.into(), content })
}
