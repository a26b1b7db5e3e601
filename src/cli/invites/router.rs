//! Asks the router for a port, and prints its answers.

use std::net::IpAddr;
use std::num::NonZero;

use stompede_quic::{PortMapping, PortMappingState};

use super::Invites;
use crate::cli::{discovery, print_line};

impl Invites {
    pub(super) fn start_mapping(&self, prints: bool) {
        let Some(address) = self.server().as_ref().map(|server| server.address()) else { return };
        let print = move |line: String| drop(prints.then(|| print_line(line)));
        let is_reachable = match address.ip().to_canonical() {
            IpAddr::V4(ip) => !ip.is_loopback(),
            IpAddr::V6(ip) => ip.is_unspecified(),
        };
        let Some(port) = NonZero::new(address.port()).filter(|_| is_reachable) else {
            return print(format!(
                "no port is mapped: a router cannot forward to {}; leave out --listen, or use \
                 --invite",
                address.ip()
            ));
        };
        self.router.start(PortMappingState::Asking, |status| async move {
            let mapping = PortMapping::start(port);
            let mut states = mapping.state();
            let reporting = async {
                while states.changed().await.is_ok() {
                    let state = *states.borrow_and_update();
                    status.send_replace(state);
                    if let Some(line) = describe(state, port) {
                        print(line);
                    }
                }
            };
            tokio::select! {
                () = reporting => {}
                () = status.closed() => {}
            }
            mapping.remove().await;
        });
    }
}

fn describe(state: PortMappingState, port: NonZero<u16>) -> Option<String> {
    let by_hand = format!("turn on UPnP in the router or forward TCP port {port} by hand");
    let (cause, other_way) = match state {
        PortMappingState::Asking => return None,
        PortMappingState::Mapped(address) => {
            return Some(format!("friends can join {}", discovery::link_to(address.into())));
        }
        PortMappingState::NoRouter => ("no router answers by UPnP, PCP or NAT-PMP", &*by_hand),
        PortMappingState::Refused => ("the router refuses", &*by_hand),
        PortMappingState::SharedAddress => (
            "your provider shares your address with others, or there is a second router",
            "use an HTTP tunnel",
        ),
    };
    Some(format!(
        "no port is mapped: {cause}. Desktop friends can use a code from --invite; for browsers, \
         {other_way}"
    ))
}
