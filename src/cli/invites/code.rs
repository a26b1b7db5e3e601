//! Makes the invite code, and serves its guests until it is withdrawn.

use std::sync::Arc;

use stompede::client::notices::{self, Text};
use stompede_quic::{InviteHost, Relay};

use super::Invites;
use crate::cli::{print_error, print_line};

#[derive(Clone)]
pub(super) enum CodeStatus {
    Starting,
    Ready { host: Arc<InviteHost>, code: String },
    Failed(Text),
}

impl Invites {
    /// A code is printed only for the command line. A desktop may keep a window's output in a log.
    pub(super) fn start_code(&self, prints: bool) {
        let Some(server) = self.server().clone() else { return };
        let (ip, relay) = (self.ip, self.relay.clone());
        let print = move |line: &str| drop(prints.then(|| print_line(line)));
        print(&describe_contacts(&relay));
        self.code.start(CodeStatus::Starting, |status| async move {
            let bound = tokio::select! {
                bound = InviteHost::bind(ip, &relay) => bound.map_err(notices::invite_failed),
                () = status.closed() => return,
            };
            let host = match bound {
                Ok(host) => Arc::new(host),
                Err(error) => {
                    print_error(format_args!("error: {error}"));
                    return drop(status.send_replace(CodeStatus::Failed(error)));
                }
            };
            let code = host.code().reveal();
            status.send_replace(CodeStatus::Ready { host: host.clone(), code: code.clone() });
            if relay != Relay::None && !host.has_reached_relay() {
                print(NO_RELAY);
            }
            print(&format!("invite {code}"));
            tokio::select! {
                () = server.serve_guests(host.clone()) => {}
                () = status.closed() => {}
            }
            server.dismiss_guests();
            host.close().await;
        });
    }

    pub(super) fn renew_code(&self) {
        self.code.update_status(|status| {
            if let CodeStatus::Ready { host, code } = status {
                host.renew();
                *code = host.code().reveal();
            }
        });
    }
}

const NO_RELAY: &str = "no relay can be reached, so for now the code works only for friends who \
    can reach this machine directly, as on its own network";

fn describe_contacts(relay: &Relay) -> String {
    let names = relay.host_names().join(", ");
    match relay {
        Relay::None => "contacting no relay, so the code works only for friends who can reach \
            this machine directly"
            .into(),
        Relay::Own(_) => format!("contacting the relay {names}"),
        Relay::Default => format!(
            "contacting the public relays of iroh's makers ({names}), which are free and \
             rate-limited, and promise nothing; --relay names another"
        ),
    }
}
