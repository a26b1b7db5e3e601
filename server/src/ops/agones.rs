//! Reports the server's health and lifecycle to an Agones sidecar: ready, allocated, and shut down.

use std::error::Error;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use hyper::header::{CONNECTION, CONTENT_TYPE, HOST};
use hyper::{Request, client};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};

use crate::room_manager::RoomManager;

const HEALTH_INTERVAL: Duration = Duration::from_secs(2);
/// The interval between checks for players, and between retries of a failed request.
const POLL_INTERVAL: Duration = Duration::from_millis(200);
const REQUEST_TIMEOUT: Duration = Duration::from_millis(1_500);

pub(crate) async fn report(manager: Arc<RoomManager>, port: u16, idle: Duration) {
    let has_players = || manager.room_stats().iter().any(|(_, stats)| stats.players > 0);
    run_lifecycle(has_players, |path| post(port, path), idle).await;
}

/// `notify` posts to a path, and returns whether the sidecar accepted it. A seat that is kept for a
/// disconnected client counts as a player.
async fn run_lifecycle<Delivered: Future<Output = bool>>(
    has_players: impl Fn() -> bool,
    notify: impl Fn(&'static str) -> Delivered,
    idle: Duration,
) {
    let health = async {
        let mut timer = interval(HEALTH_INTERVAL);
        timer.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            timer.tick().await;
            notify("/health").await;
        }
    };
    let stages = async {
        while !notify("/ready").await {
            sleep(POLL_INTERVAL).await;
        }
        while !has_players() {
            sleep(POLL_INTERVAL).await;
        }
        while !notify("/allocate").await {
            sleep(POLL_INTERVAL).await;
        }
        let mut last_seen = Instant::now();
        loop {
            sleep(POLL_INTERVAL).await;
            if has_players() {
                last_seen = Instant::now();
            } else if last_seen.elapsed() >= idle && notify("/shutdown").await {
                break;
            }
        }
    };
    tokio::join!(health, stages);
}

async fn post(port: u16, path: &'static str) -> bool {
    let outcome = timeout(REQUEST_TIMEOUT, try_post(port, path))
        .await
        .unwrap_or_else(|elapsed| Err(elapsed.into()));
    match (&outcome, path) {
        (Ok(()), "/health") => {}
        (Ok(()), _) => tracing::info!(path, "told Agones"),
        (Err(error), "/health") => {
            tracing::warn!(%error, port, "the Agones sidecar does not answer")
        }
        (Err(error), _) => tracing::debug!(%error, path, "cannot tell Agones yet"),
    }
    outcome.is_ok()
}

async fn try_post(port: u16, path: &str) -> Result<(), Box<dyn Error + Send + Sync>> {
    let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
    let (mut sender, connection) = client::conn::http1::handshake(TokioIo::new(stream)).await?;
    let request = Request::post(path)
        .header(HOST, format!("localhost:{port}"))
        .header(CONTENT_TYPE, "application/json")
        .header(CONNECTION, "close")
        .body(String::from("{}"))?;
    let status =
        async move { sender.send_request(request).await.map(|response| response.status()) };
    match tokio::join!(status, connection).0? {
        status if status.is_success() => Ok(()),
        status => Err(status.to_string().into()),
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn each_stage_is_reported_once_when_it_is_due_and_health_every_two_seconds() {
        let (start, delivered) = (Instant::now(), RefCell::new(Vec::new()));
        let now = || start.elapsed().as_secs();
        // The sidecar starts late and has a fault. The second game begins before the idle time is up.
        let notify = |path| {
            let is_up = now() >= 5 && !(100..103).contains(&now());
            delivered.borrow_mut().extend(is_up.then_some((path, now())));
            std::future::ready(is_up)
        };
        let has_players = || (100..120).contains(&now()) || (140..150).contains(&now());
        let _ = timeout(
            Duration::from_secs(299),
            run_lifecycle(has_players, notify, Duration::from_secs(30)),
        )
        .await;
        let (health, stages): (Vec<_>, Vec<_>) =
            delivered.take().into_iter().partition(|it| it.0 == "/health");
        assert_eq!(stages, [("/ready", 5), ("/allocate", 103), ("/shutdown", 179)]);
        assert!(health.iter().map(|it| it.1).eq((6..100).chain(104..299).step_by(2)));
    }
}
