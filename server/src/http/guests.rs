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
use crate::room_manager::RoomManager;

/// Runs until the host's endpoint is closed.
pub(crate) async fn accept_guests(host: Arc<InviteHost>, manager: Arc<RoomManager>) {
    let dispatcher = Dispatcher::new(manager.clone(), Routes::ForGuests);
    host.accept(|it| {
        let guest = InvitedGuest::new(it.key_hash, it.code_hash, it.is_code_replaced, it.address);
        dispatcher.serve(it.stream, manager.access.admit_guest(guest.clone()));
        tokio::spawn(follow_address(guest, it.later_addresses, manager.clone()));
    })
    .await;
}

/// A guest who comes through a relay shows a real address only once a direct path is up, which can
/// be after the hello. Its bans are applied then.
async fn follow_address(
    guest: Arc<InvitedGuest>,
    mut addresses: BoxStream<'static, IpAddr>,
    manager: Arc<RoomManager>,
) {
    let key = Network::of_subscriber(guest.key_address);
    while let Some(address) = addresses.next().await {
        if !guest.set_direct_address(address) {
            continue;
        }
        for code in manager.codes() {
            if let Some(ban) = manager.access.bans.find(address, &code) {
                manager.call(&code, move |room| {
                    room.members.kick_matching(None, key, None, &ban.explanation())
                });
            }
        }
    }
}
