//! A real `Server` on real sockets, run on the test's own thread under tokio's paused clock.
//!
//! The server runs only while the test waits in `wait_for` or reads from a [`Stream`], one tick at
//! a time. Seconds of play take milliseconds, and a busy machine cannot make a peer fall behind.
//! `Client` and `stompede bots` use the wall clock, so they need the binary instead.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use stompede::server::{Listen, Server, Settings};
use stompede::shared::Tick;
use stompede::shared::formats::Reader;
use tokio::runtime::{Builder, Runtime};

use crate::support::wait::{TIMEOUT, wait_for};

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
    static TICKS: Cell<u32> = const { Cell::new(0) };
}

/// Dropping it stops the server, and puts the thread back on the wall clock.
pub(crate) struct VirtualServer(pub(crate) Server);

impl VirtualServer {
    /// Runs a task beside the server, on the same clock.
    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        RUNTIME.with_borrow(|runtime| runtime.as_ref().unwrap().spawn(task));
    }
}

impl Drop for VirtualServer {
    fn drop(&mut self) {
        RUNTIME.take();
    }
}

/// Starts a server on a free loopback port, and returns it with its address.
pub(crate) fn serve_virtual(settings: Settings) -> (VirtualServer, String) {
    assert!(!is_running(), "a test can have only one virtual server at a time");
    let runtime = Builder::new_current_thread().enable_all().start_paused(true).build().unwrap();
    let listen = Listen::At(([127, 0, 0, 1], 0).into());
    let server = runtime.block_on(Server::start(listen, settings)).unwrap();
    RUNTIME.set(Some(runtime));
    let address = server.address().to_string();
    (VirtualServer(server), address)
}

/// Default settings for a level named `yard` that has these rows.
pub(crate) fn settings(rows: &[&str]) -> Settings {
    let file = serde_json::json!({"rows": rows}).to_string();
    Settings::new(Reader::new("yard.json").read(file.as_bytes()).unwrap().level)
}

pub(crate) fn is_running() -> bool {
    RUNTIME.with_borrow(Option::is_some)
}

/// The virtual time that has passed on this thread.
pub(crate) fn elapsed() -> Duration {
    Tick::PERIOD * TICKS.get()
}

/// Runs the server for one tick of virtual time.
pub(crate) fn run_tick() {
    TICKS.set(TICKS.get() + 1);
    RUNTIME.with_borrow(|runtime| {
        runtime.as_ref().unwrap().block_on(async { tokio::time::sleep(Tick::PERIOD).await });
    });
}

/// A blocking TCP stream. If the thread has a virtual server, a read runs it until data arrives.
pub(crate) struct Stream(TcpStream);

impl Stream {
    pub(crate) fn new(stream: TcpStream) -> Stream {
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        // Nagle's algorithm delays by real time, in which any number of virtual ticks can pass.
        stream.set_nodelay(is_running()).unwrap();
        stream.set_nonblocking(is_running()).unwrap();
        Stream(stream)
    }

    pub(crate) fn connect(address: &str) -> Stream {
        Stream::new(TcpStream::connect(address).unwrap())
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        wait_for("data from the server", || match self.0.read(buffer) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => None,
            result => Some(result),
        })
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
