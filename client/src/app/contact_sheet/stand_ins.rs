//! A host and an inviter that open no socket, and the built-in levels and art.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use stompede_shared::campaign::WORLDS;
use stompede_shared::formats::Reader;
use stompede_shared::{Level, Mode, Point, SeatId};

use crate::assets::Art;
use crate::transport::Address;
use crate::ui::{CodeState, Host, HostOptions, InviteState, Inviter, LevelList, RouterState};

/// From the documentation's range of addresses. Nothing connects to it.
pub(super) const ADDRESS: &str = "198.51.100.200:7660";

/// In alphabetical order.
pub(super) static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let folder = in_project("levels");
    let folders = WORLDS.iter().map(|world| world.name).chain(["arenas", "versus"]);
    let files = folders.flat_map(|it| fs::read_dir(folder.join(it)).unwrap());
    let mut files = Vec::from_iter(files.map(|it| it.unwrap().path()));
    files.sort_by_key(|file| file.file_name().map(ToOwned::to_owned));
    let read = |file: &Path| fs::read(file);
    let level = |file: &PathBuf| Reader::new(file).files(read).read(&read(file).unwrap());
    files.iter().map(|file| level(file).unwrap().level).collect()
});

pub(super) fn art() -> Art {
    Art::load(|name: &str| fs::read(in_project("assets").join(name))).unwrap()
}

fn in_project(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder)
}

pub(super) struct IdleHost;

impl LevelList for IdleHost {
    fn titles(&self, mode: Mode) -> Vec<String> {
        first_levels(mode).map(|level| level.title().into()).collect()
    }

    fn level(&self, mode: Mode, index: usize) -> Option<Arc<Level>> {
        Some(first_levels(mode).nth(index)?.clone().into())
    }
}

fn first_levels(mode: Mode) -> impl Iterator<Item = &'static Level> {
    let has_choice = !mode.has_votes() && !mode.has_own_levels();
    LEVELS.iter().filter(move |level| has_choice && mode.suits(level.kind()))
}

impl Host for IdleHost {
    fn level_list(&self) -> &dyn LevelList {
        self
    }

    fn best_time(&self, _: Mode, _: usize, _: &str) -> Option<u32> {
        Some(2_345)
    }

    fn open(&mut self, _: &HostOptions) -> Result<Address, String> {
        Err("port 7660 is in use; choose another, or stop the program that has it".into())
    }

    fn replay_folder(&self) -> Option<PathBuf> {
        Some(in_project("tests/fixtures"))
    }

    fn place(&mut self, _: SeatId, _: Point) {}

    fn pause(&mut self, _: bool) {}

    fn close(&mut self) {}
}

/// It has already made a code, and the router has refused a port.
pub(super) struct ReadyInviter;

impl Inviter for ReadyInviter {
    fn state(&self) -> InviteState {
        let code = format!("stompede:{}", "abcdefgh234567".repeat(9));
        InviteState {
            has_browser_client: true,
            has_quic: true,
            code: CodeState::Ready { code, has_reached_relay: true },
            router: RouterState::Refused,
            ..InviteState::default()
        }
    }

    fn invite(&self) {}

    fn issue_new_code(&self) {}

    fn stop(&self) {}
}

/// The defaults, with any lines of a settings file that `STOMPEDE_SETTINGS` holds.
pub(super) fn settings() -> crate::settings::Settings {
    let mut settings = crate::settings::Settings::default();
    let text = std::env::var("STOMPEDE_SETTINGS").unwrap_or_default();
    settings.preferences = toml_edit::de::from_str(&text).expect("STOMPEDE_SETTINGS is valid");
    settings
}
