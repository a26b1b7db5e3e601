//! A WebSocket from its upgrade until its hello. It belongs to no room, and opens none.

use std::sync::Arc;
use std::time::Duration;

use super::lobby::Lobby;
use super::socket::Socket;
use crate::Outgoing;
use crate::refusal::Refusal;
use crate::room::Tally;

pub(super) async fn serve(mut socket: Box<Socket>, lobby: Arc<Lobby>) {
    let (seconds, mut shutdown) = (lobby.gate.limits.hello_seconds.get(), lobby.shutdown_signal());
    let first = tokio::select! {
        biased;
        Ok(refusal) = shutdown.wait_for(Option::is_some) => refusal.clone().map_or(Ok(None), Err),
        first = socket.first_message() => first,
        () = tokio::time::sleep(Duration::from_secs(seconds.into())) => Err(Refusal::no_hello(seconds)),
    };
    let mut tally = Tally::default();
    match first {
        Ok(Some(hello)) => match lobby.join(socket, hello) {
            Ok(()) => return,
            Err(refused) => (socket, tally) = *refused,
        },
        Ok(None) => {}
        Err(refusal) => refuse(&mut socket, &refusal, &mut tally),
    }
    lobby.metrics.record(socket.take_traffic(), &tally);
    socket.finish_closing().await;
}

/// The client has not been answered in any protocol, so the close frame alone gives the reason.
pub(super) fn refuse(socket: &mut Socket, refusal: &Refusal, tally: &mut Tally) {
    tracing::debug!(cause = refusal.cause.label(), reason = refusal.reason, "refused");
    tally.count(refusal.cause);
    socket.send(Outgoing::Close(refusal.reason.clone()));
}
