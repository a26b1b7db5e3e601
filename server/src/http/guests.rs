//! Accepts invited guests, whose requests come over QUIC streams.

use std::net::IpAddr;
use std::sync::Arc;

use futures::StreamExt;
use futures::stream::BoxStream;
use stompede_quic::InviteHost;

use super::Routes;
use super::acceptor::Dispatcher;
use crate::access::InvitedGuest;
use crate::ip_network::Network;
use crate::lobby::Lobby;

/// Runs until the host's endpoint is closed.
pub(crate) async fn accept_guests(host: Arc<InviteHost>, lobby: Arc<Lobby>) {
    let dispatcher = Dispatcher::new(lobby.clone(), Routes::ForGuests);
    host.accept(|it| {
        let guest = InvitedGuest::new(it.key_hash, it.code_hash, it.is_code_replaced, it.address);
        dispatcher.serve(it.stream, lobby.access.admit_guest(guest.clone()));
        tokio::spawn(follow_address(guest, it.later_addresses, lobby.clone()));
    })
    .await;
}

/// A guest who comes through a relay shows a real address only once a direct path is up, which can
/// be after the hello. Its bans are applied then.
async fn follow_address(
    guest: Arc<InvitedGuest>,
    mut addresses: BoxStream<'static, IpAddr>,
    lobby: Arc<Lobby>,
) {
    let key = Network::of_subscriber(guest.key_address);
    while let Some(address) = addresses.next().await {
        if !guest.set_direct_address(address) {
            continue;
        }
        for code in lobby.codes() {
            if let Some(ban) = lobby.access.bans.find(address, &code) {
                lobby.call(&code, move |room| {
                    room.members.kick_matching(None, key, None, &ban.explanation())
                });
            }
        }
    }
}
