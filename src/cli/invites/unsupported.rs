//! Stands in for the invites in a build without the `quic` feature.

use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

use stompede::server::Server;
use tokio::runtime::Handle;

use super::CliResult;

const MISSING: &str = "this build lacks the quic feature, which invites and --map-port need";

/// Any value is accepted, since no relay is ever contacted.
#[derive(Clone, Default)]
pub(super) struct Relay(());

impl FromStr for Relay {
    type Err = String;

    fn from_str(_: &str) -> Result<Relay, String> {
        Ok(Relay(()))
    }
}

pub(super) fn prepare_as_guest(_: Relay) {}

pub(super) fn finish_as_guest() {}

#[derive(Clone)]
pub(super) struct Invites;

impl Invites {
    pub(super) fn new(_: &Handle, _: Relay, _: Option<IpAddr>) -> Invites {
        Invites
    }

    pub(super) fn set_server(&self, _: Option<Arc<Server>>) {}

    pub(super) fn start(&self, wants_code: bool, wants_port: bool) -> CliResult {
        if wants_code || wants_port { Err(MISSING.into()) } else { Ok(()) }
    }

    pub(super) fn console(&self, _: &str) -> Result<String, String> {
        Err(MISSING.into())
    }

    pub(super) async fn finish(&self) {}
}

#[cfg(feature = "window")]
impl stompede::client::window::Inviter for Invites {
    fn state(&self) -> stompede::client::window::InviteState {
        let has_browser_client = super::web_client::is_built_in();
        stompede::client::window::InviteState { has_browser_client, ..Default::default() }
    }

    fn invite(&self) {}

    fn issue_new_code(&self) {}

    fn stop(&self) {}
}
