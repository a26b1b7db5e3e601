//! The listening socket, and what becomes of a connection that there is no room for.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use super::http;
use super::lobby::Lobby;
use crate::refusal::Cause;

/// Room for a whole crowd to arrive in the same instant.
const BACKLOG: i32 = 2_048;
/// An error in accepting, such as running out of descriptors, would come again at once.
const ACCEPT_RETRY: Duration = Duration::from_millis(20);
/// Connections past a limit that are told so at one time. Any more are closed without a word.
const MAX_BEING_REFUSED: usize = 64;

pub(super) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows this option would let a second server take the same port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// One descriptor is kept in reserve, and given up when they run out, so that newcomers can still
/// be told why they are not served.
pub(super) async fn accept(listener: TcpListener, lobby: Arc<Lobby>) {
    let reserve_one = || Socket::new(Domain::IPV4, Type::STREAM, None).ok();
    let (mut reserve, refusing) = (reserve_one(), Arc::new(Semaphore::new(MAX_BEING_REFUSED)));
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
        let pass = match reserve {
            Some(_) => lobby.gate.admit(peer.ip()),
            None => {
                Err(Cause::Files.because("the server is out of file descriptors; try again later"))
            }
        };
        let turn = match &pass {
            Ok(_) => None,
            Err(_) if let Ok(turn) = refusing.clone().try_acquire_owned() => Some(turn),
            Err(refusal) => {
                lobby.metrics.count(refusal.cause);
                continue;
            }
        };
        let lobby = lobby.clone();
        tokio::spawn(async move {
            http::serve(stream, pass, &lobby).await;
            drop(turn);
        });
    }
}
