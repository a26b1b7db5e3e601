//! Tells an Agones sidecar that the server is ready, alive, in use, and done with.

use std::error::Error;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use hyper::header::{CONNECTION, CONTENT_TYPE, HOST};
use hyper::{Request, client};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};

use super::lobby::Lobby;

const HEALTH_INTERVAL: Duration = Duration::from_secs(2);
/// Between looks at who is there, and between tries of a call that has failed.
const LOOK_INTERVAL: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_millis(1_500);

pub(super) async fn report(lobby: Arc<Lobby>, port: u16, idle: Duration) {
    let has_players = || lobby.censuses().iter().any(|(_, census)| census.players > 0);
    live(has_players, |path| post(port, path), idle).await;
}

/// `tell` says whether the sidecar has heard. A seat that is kept for a dropped link is a player.
async fn live<Heard: Future<Output = bool>>(
    has_players: impl Fn() -> bool,
    tell: impl Fn(&'static str) -> Heard,
    idle: Duration,
) {
    let health = async {
        let mut beat = interval(HEALTH_INTERVAL);
        beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            beat.tick().await;
            tell("/health").await;
        }
    };
    let stages = async {
        while !tell("/ready").await {
            sleep(LOOK_INTERVAL).await;
        }
        while !has_players() {
            sleep(LOOK_INTERVAL).await;
        }
        while !tell("/allocate").await {
            sleep(LOOK_INTERVAL).await;
        }
        let mut last_seen = Instant::now();
        loop {
            sleep(LOOK_INTERVAL).await;
            if has_players() {
                last_seen = Instant::now();
            } else if last_seen.elapsed() >= idle && tell("/shutdown").await {
                break;
            }
        }
    };
    tokio::join!(health, stages);
}

async fn post(port: u16, path: &'static str) -> bool {
    let outcome =
        timeout(PATIENCE, try_post(port, path)).await.unwrap_or_else(|late| Err(late.into()));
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
    let answer =
        async move { sender.send_request(request).await.map(|response| response.status()) };
    match tokio::join!(answer, connection).0? {
        status if status.is_success() => Ok(()),
        status => Err(status.to_string().into()),
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn each_stage_is_told_once_in_its_time_and_health_every_two_seconds() {
        let (start, heard) = (Instant::now(), RefCell::new(Vec::new()));
        let now = || start.elapsed().as_secs();
        // The sidecar starts late and has a fault. The second game begins before the idle time is up.
        let tell = |path| {
            let is_up = now() >= 5 && !(100..103).contains(&now());
            heard.borrow_mut().extend(is_up.then_some((path, now())));
            std::future::ready(is_up)
        };
        let has_players = || (100..120).contains(&now()) || (140..150).contains(&now());
        let _ = timeout(Duration::from_secs(299), live(has_players, tell, Duration::from_secs(30)))
            .await;
        let (health, stages): (Vec<_>, Vec<_>) =
            heard.take().into_iter().partition(|it| it.0 == "/health");
        assert_eq!(stages, [("/ready", 5), ("/allocate", 103), ("/shutdown", 179)]);
        assert!(health.iter().map(|it| it.1).eq((6..100).chain(104..299).step_by(2)));
    }
}
