//! Handles a WebSocket between its upgrade and its hello. Until then it is in no room, and cannot
//! open one.

use std::sync::Arc;
use std::time::Duration;

use super::RoomManager;
use super::room_task::Refused;
use crate::notices::Refusal;
use crate::room::Counters;
use crate::transport::Socket;

pub(crate) async fn await_hello(mut socket: Box<Socket>, manager: Arc<RoomManager>) {
    let (seconds, mut shutdown) =
        (manager.access.limits.hello_seconds.get(), manager.shutdown_signal());
    let first = tokio::select! {
        biased;
        Ok(refusal) = shutdown.wait_for(Option::is_some) => refusal.clone().map_or(Ok(None), Err),
        first = socket.first_message() => first,
        () = tokio::time::sleep(Duration::from_secs(seconds.into())) => Err(Refusal::hello_timeout(seconds)),
    };
    let mut counters = Counters::default();
    match first {
        Ok(Some(hello)) => match manager.join(socket, hello) {
            Ok(()) => return,
            Err(refused) => Refused { socket, counters } = *refused,
        },
        Ok(None) => {}
        Err(refusal) => refuse(&mut socket, &refusal, &mut counters),
    }
    manager.metrics.record(socket.take_traffic(), &counters);
    socket.finish_closing().await;
}

/// Closes a socket that is in no room, and so gets no goodbye.
pub(super) fn refuse(socket: &mut Socket, refusal: &Refusal, counters: &mut Counters) {
    refusal.log();
    counters.count_refusal(refusal.cause);
    socket.close(&refusal.reason);
}
