//! Accepts TCP connections, and turns away those that are over a limit.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use super::public_records::PublicRecords;
use super::static_files::StaticFiles;
use super::{ByteStream, Routes};
use crate::access::Permit;
use crate::notices::{Cause, Refusal, ServerText};
use crate::room_manager::RoomManager;

/// The delay after an accept error. An error such as running out of descriptors would recur at
/// once.
const ACCEPT_RETRY: Duration = Duration::from_millis(20);
/// How many refused connections can be waiting for their explanation at once. Any more are closed
/// without one.
const MAX_BEING_REFUSED: usize = 64;

/// Accepts connections forever. One file descriptor is kept in reserve and released when they run
/// out, so that new clients can still be told why they are refused.
pub(crate) async fn accept(
    listener: TcpListener,
    manager: Arc<RoomManager>,
    files: Arc<StaticFiles>,
) {
    let reserve_one = || Socket::new(Domain::IPV4, Type::STREAM, None).ok();
    let routes = Routes::All(files, PublicRecords::new().into());
    let (mut reserve, dispatcher) = (reserve_one(), Dispatcher::new(manager.clone(), routes));
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
            Err(error) => {
                match reserve.take() {
                    Some(_) => tracing::warn!(%error, "cannot accept connections"),
                    None => tokio::time::sleep(ACCEPT_RETRY).await,
                }
                continue;
            }
        };
        reserve = reserve.or_else(reserve_one);
        let permit = match reserve {
            Some(_) => manager.access.admit(peer.ip()),
            None => Err(Cause::Files.because(ServerText::OutOfFiles)),
        };
        dispatcher.serve(stream, permit);
    }
}

/// Starts a task for each new connection.
pub(super) struct Dispatcher {
    manager: Arc<RoomManager>,
    routes: Routes,
    refusal_slots: Arc<Semaphore>,
}

impl Dispatcher {
    pub(super) fn new(manager: Arc<RoomManager>, routes: Routes) -> Dispatcher {
        Dispatcher { manager, routes, refusal_slots: Semaphore::new(MAX_BEING_REFUSED).into() }
    }

    pub(super) fn serve(&self, stream: impl ByteStream, permit: Result<Permit, Refusal>) {
        let refusal_slot = match &permit {
            Ok(_) => None,
            Err(_) if let Ok(refusal_slot) = self.refusal_slots.clone().try_acquire_owned() => {
                Some(refusal_slot)
            }
            Err(refusal) => return self.manager.metrics.count_refusal(refusal.cause),
        };
        let (manager, routes) = (self.manager.clone(), self.routes.clone());
        tokio::spawn(async move {
            super::serve(stream, permit, &manager, &routes).await;
            drop(refusal_slot);
        });
    }
}
