//! Misbehaving clients, run against the server that the benchmark has started on loopback. Loopback
//! is exempt from the per-address limits, so none of them is refused for its address.

use std::io::Write;
use std::net::TcpStream;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use stompede::shared::protocol::{Hello, ToServer};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const CLIENTS_PER_BEHAVIOUR: u64 = 40;
/// The pause between one client's connections. Without it the benchmark would mostly measure the
/// CPU that these clients use.
const RECONNECT_DELAY: Duration = Duration::from_millis(50);
const TIMEOUT: Duration = Duration::from_secs(12);
/// The room that the honest clients are in.
const ROOM: &str = "bots-0";

type Behaviour = fn(&mut BadClient) -> Option<()>;
const BEHAVIOURS: [Behaviour; 5] = [
    BadClient::junk,
    BadClient::flood,
    BadClient::partial_handshake,
    BadClient::never_read,
    BadClient::churn,
];

/// Starts 200 misbehaving clients, which run until `end` and count their connections.
pub(crate) fn spawn_clients<'a>(
    scope: &'a Scope<'a, '_>,
    address: &'a str,
    end: Instant,
    connections: &'a AtomicU64,
) {
    for (seed, behaviour) in (0..CLIENTS_PER_BEHAVIOUR).flat_map(|_| BEHAVIOURS).enumerate() {
        scope.spawn(move || {
            let mut client = BadClient {
                address: address.into(),
                end,
                rng: fastrand::Rng::with_seed(seed as u64),
            };
            while Instant::now() < end {
                connections.fetch_add(1, Relaxed);
                behaviour(&mut client);
                thread::sleep(RECONNECT_DELAY);
            }
        });
    }
}

struct BadClient {
    address: String,
    end: Instant,
    rng: fastrand::Rng,
}

impl BadClient {
    fn connect(&self) -> Option<TcpStream> {
        let stream = TcpStream::connect(&self.address).ok()?;
        stream.set_read_timeout(Some(TIMEOUT)).ok()?;
        stream.set_write_timeout(Some(TIMEOUT)).ok()?;
        Some(stream)
    }

    /// Joins at random as a player or a spectator, in either protocol.
    fn join(&mut self, room: &str) -> Option<WebSocket<TcpStream>> {
        let (mut socket, _) =
            tungstenite::client(format!("ws://bench/rooms/{room}"), self.connect()?).ok()?;
        let (mut hello, is_spectator) = (Hello::default(), self.rng.bool());
        hello.names.extend((!is_spectator).then(|| "Vandal".into()));
        let text =
            serde_json::json!({"hello": {"name": "Vandal", "spectate": is_spectator}}).to_string();
        let hello = if self.rng.bool() {
            Message::text(text)
        } else {
            Message::binary(ToServer::Hello(hello).encode())
        };
        socket.send(hello).ok()?;
        Some(socket)
    }

    fn random_bytes(&mut self) -> Vec<u8> {
        (0..self.rng.usize(1..6_000)).map(|_| self.rng.u8(..)).collect()
    }

    fn idle(&self) {
        thread::sleep(TIMEOUT.min(self.end.saturating_duration_since(Instant::now())));
    }

    /// Sends random bytes instead of an HTTP request, WebSocket frames or a message.
    fn junk(&mut self) -> Option<()> {
        let random_bytes = self.random_bytes();
        match self.rng.u8(..3) {
            0 => self.connect()?.write_all(&random_bytes).ok(),
            1 => self.join(ROOM)?.get_mut().write_all(&random_bytes).ok(),
            _ => self.join(ROOM)?.send(Message::binary(random_bytes)).ok(),
        }
    }

    fn flood(&mut self) -> Option<()> {
        let mut socket = self.join(ROOM)?;
        let message = match (socket.read().ok()?.is_text(), self.rng.bool()) {
            (true, true) => Message::text(r#"{"chat": {"text": "spam spam spam spam"}}"#),
            (true, false) => Message::text(r#"{"input": {"keys": ["jump"]}}"#),
            (false, true) => Message::binary(ToServer::Chat("spam".repeat(50)).encode()),
            (false, false) => Message::Ping(vec![0; 100].into()),
        };
        (0..100_000).try_for_each(|_| {
            socket.write(message.clone()).ok().filter(|()| Instant::now() < self.end)
        })
    }

    fn partial_handshake(&mut self) -> Option<()> {
        let mut stream = self.connect()?;
        stream.write_all(b"GET /rooms/main HTTP/1.1\r\nHost: bench\r\nUpgr").ok()?;
        self.idle();
        Some(())
    }

    fn never_read(&mut self) -> Option<()> {
        let _socket = self.join(ROOM)?;
        self.idle();
        Some(())
    }

    /// Joins and leaves at once. Half of the joins open a new room, and one in fifty sends no close
    /// frame.
    fn churn(&mut self) -> Option<()> {
        let room = if self.rng.bool() { ROOM.into() } else { self.rng.u32(..).to_string() };
        let mut socket = self.join(&room)?;
        socket.read().ok()?;
        if self.rng.u8(..50) > 0 {
            socket.close(None).ok()?;
        }
        Some(())
    }
}
