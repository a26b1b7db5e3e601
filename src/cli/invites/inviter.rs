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

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;
    use std::time::{Duration, Instant};

    use stompede::client::{Client, Lag, Options, Status};
    use stompede::server::{Listen, Server, Settings};
    use stompede::shared::Level;

    use super::*;

    fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            match attempt() {
                Some(result) => return result,
                None => std::thread::sleep(Duration::from_millis(5)),
            }
            assert!(started.elapsed().as_secs() < 30);
        }
    }

    fn status_after(client: &mut Client, status: Status) -> Status {
        wait_for(|| {
            client.update();
            (*client.status() != status).then(|| client.status().clone())
        })
    }

    #[test]
    fn the_screen_can_invite_renew_stop_and_invite_again() {
        let (runtime, ip) = (tokio::runtime::Runtime::new().unwrap(), Ipv4Addr::LOCALHOST.into());
        let settings = Settings::new(Level::from_rows(&["S.G", "###"]).unwrap());
        let server = runtime.block_on(Server::start(Listen::At((ip, 0).into()), settings));
        let invites = Invites::new(runtime.handle(), Relay::None, Some(ip));
        invites.set_server(Some(server.unwrap().into()));
        let current_code = || match invites.state().code {
            CodeState::Ready { code, has_reached_relay: false } => Some(code),
            _ => None,
        };
        assert_eq!(invites.state().code, CodeState::NotInvited);
        for _ in 0..2 {
            invites.invite();
            assert_ne!(invites.state().code, CodeState::NotInvited);
            let first = wait_for(current_code);
            invites.invite();
            assert_eq!(current_code(), Some(first.clone()));
            invites.issue_new_code();
            assert_ne!(current_code(), Some(first));

            let address = current_code().unwrap().parse().unwrap();
            let mut ann = Client::connect(&address, Options::player("Ann"), Lag::default());
            assert_eq!(status_after(&mut ann, Status::Joining), Status::Playing);
            invites.stop();
            assert_eq!(invites.state().code, CodeState::NotInvited);
            assert!(status_after(&mut ann, Status::Playing).has_ended());
            assert_eq!(ann.status_notice().unwrap().code, "invite-withdrawn");
        }
    }
}
