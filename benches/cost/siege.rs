//! Clients that misbehave, against a server that the benchmark has started on loopback. They are
//! exempt there from the limits of an address, so each gets as far as it can.

use std::io::Write;
use std::net::TcpStream;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use stompede::shared::protocol::{Hello, ToServer};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Of each habit.
const EACH: u64 = 40;
/// Between one's connections. Without it they would measure their own hunger for the processor.
const BREATH: Duration = Duration::from_millis(50);
const PATIENCE: Duration = Duration::from_secs(12);
/// Where the honest clients are.
const ROOM: &str = "bots-0";

type Habit = fn(&mut Vandal) -> Option<()>;
const HABITS: [Habit; 5] =
    [Vandal::junk, Vandal::flood, Vandal::half_shake, Vandal::never_read, Vandal::come_and_go];

/// Sets 200 of them on the server until `end`. `visits` counts their connections.
pub(crate) fn lay<'a>(
    scope: &'a Scope<'a, '_>,
    address: &'a str,
    end: Instant,
    visits: &'a AtomicU64,
) {
    for (seed, habit) in (0..EACH).flat_map(|_| HABITS).enumerate() {
        scope.spawn(move || {
            let mut vandal = Vandal {
                address: address.into(),
                end,
                chance: fastrand::Rng::with_seed(seed as u64),
            };
            while Instant::now() < end {
                visits.fetch_add(1, Relaxed);
                habit(&mut vandal);
                thread::sleep(BREATH);
            }
        });
    }
}

struct Vandal {
    address: String,
    end: Instant,
    chance: fastrand::Rng,
}

impl Vandal {
    fn dial(&self) -> Option<TcpStream> {
        let stream = TcpStream::connect(&self.address).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).ok()?;
        stream.set_write_timeout(Some(PATIENCE)).ok()?;
        Some(stream)
    }

    /// As a player or a spectator, in either protocol.
    fn join(&mut self, room: &str) -> Option<WebSocket<TcpStream>> {
        let (mut socket, _) =
            tungstenite::client(format!("ws://bench/rooms/{room}"), self.dial()?).ok()?;
        let (mut hello, only_watches) = (Hello::default(), self.chance.bool());
        hello.names.extend((!only_watches).then(|| "Vandal".into()));
        let text =
            serde_json::json!({"hello": {"name": "Vandal", "spectate": only_watches}}).to_string();
        let hello = if self.chance.bool() {
            Message::text(text)
        } else {
            Message::binary(ToServer::Hello(hello).encode())
        };
        socket.send(hello).ok().map(|()| socket)
    }

    fn noise(&mut self) -> Vec<u8> {
        (0..self.chance.usize(1..6_000)).map(|_| self.chance.u8(..)).collect()
    }

    fn linger(&self) {
        thread::sleep(PATIENCE.min(self.end.saturating_duration_since(Instant::now())));
    }

    /// In place of a request, of frames, or of a message.
    fn junk(&mut self) -> Option<()> {
        let noise = self.noise();
        match self.chance.u8(..3) {
            0 => self.dial()?.write_all(&noise).ok(),
            1 => self.join(ROOM)?.get_mut().write_all(&noise).ok(),
            _ => self.join(ROOM)?.send(Message::binary(noise)).ok(),
        }
    }

    fn flood(&mut self) -> Option<()> {
        let mut socket = self.join(ROOM)?;
        let message = match (socket.read().ok()?.is_text(), self.chance.bool()) {
            (true, true) => Message::text(r#"{"chat": {"text": "spam spam spam spam"}}"#),
            (true, false) => Message::text(r#"{"input": {"keys": ["jump"]}}"#),
            (false, true) => Message::binary(ToServer::Chat("spam".repeat(50)).encode()),
            (false, false) => Message::Ping(vec![0; 100].into()),
        };
        (0..100_000).try_for_each(|_| {
            socket.write(message.clone()).ok().filter(|()| Instant::now() < self.end)
        })
    }

    fn half_shake(&mut self) -> Option<()> {
        let mut stream = self.dial()?;
        stream
            .write_all(b"GET /rooms/main HTTP/1.1\r\nHost: bench\r\nUpgr")
            .ok()
            .map(|()| self.linger())
    }

    fn never_read(&mut self) -> Option<()> {
        self.join(ROOM).map(|_socket| self.linger())
    }

    /// Half of the time in a room of its own, and one time in fifty without a goodbye.
    fn come_and_go(&mut self) -> Option<()> {
        let room = if self.chance.bool() { ROOM.into() } else { self.chance.u32(..).to_string() };
        let mut socket = self.join(&room)?;
        socket.read().ok()?;
        (self.chance.u8(..50) > 0).then(|| socket.close(None).ok())?
    }
}
