//! Connects the window's Invite screen to the invites.

use stompede::client::window::{CodeState, InviteState, Inviter, Relays, RouterState};
use stompede_quic::{PortMappingState, Relay};

use super::{CodeStatus, Invites};
use crate::cli::web_client;

impl Inviter for Invites {
    fn state(&self) -> InviteState {
        let relays = match self.relay {
            Relay::Default => Relays::Public(self.relay.host_names()),
            Relay::None => Relays::None,
            Relay::Own(_) => Relays::Own(self.relay.host_names().concat()),
        };
        let code = match self.code.status() {
            None => CodeState::NotInvited,
            Some(CodeStatus::Starting) => CodeState::Starting,
            Some(CodeStatus::Ready { host, code }) => {
                CodeState::Ready { code, has_reached_relay: host.has_reached_relay() }
            }
            Some(CodeStatus::Failed(error)) => CodeState::Failed(error),
        };
        let router = match self.router.status() {
            None => RouterState::NotAsked,
            Some(PortMappingState::Asking) => RouterState::Asking,
            Some(PortMappingState::Mapped(address)) => RouterState::Mapped(address.into()),
            Some(PortMappingState::NoRouter) => RouterState::NoAnswer,
            Some(PortMappingState::Refused) => RouterState::Refused,
            Some(PortMappingState::SharedAddress) => RouterState::SharedAddress,
        };
        let has_browser_client = web_client::is_built_in();
        InviteState { has_browser_client, has_quic: true, relays, code, router }
    }

    fn invite(&self) {
        use PortMappingState::{NoRouter, Refused};

        if matches!(self.code.status(), None | Some(CodeStatus::Failed(_))) {
            self.start_code(false);
        }
        if matches!(self.router.status(), None | Some(NoRouter | Refused)) {
            self.start_mapping(false);
        }
    }

    fn issue_new_code(&self) {
        self.renew_code();
    }

    fn stop(&self) {
        self.withdraw();
    }
}
