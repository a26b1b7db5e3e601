//! The server's calls to a mock Agones sidecar.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::time::Duration;

use serde_json::json;

use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, stompede};
use crate::support::virtual_clock::{Stream, serve_virtual, settings};
use crate::support::wait::wait_for;

struct Sidecar {
    listener: TcpListener,
    health_checks: u32,
}

impl Sidecar {
    fn new() -> Sidecar {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Sidecar { listener, health_checks: 0 }
    }

    fn port(&self) -> u16 {
        self.listener.local_addr().unwrap().port()
    }

    /// Answers one call with this status, and returns its path.
    fn answer(&mut self, status: u16) -> String {
        let mut stream = Stream::new(wait_for("a call", || self.listener.accept().ok()).0);
        let mut request = String::new();
        while !request.ends_with("\r\n\r\n{}") {
            assert_eq!((&mut stream).take(1).read_to_string(&mut request).unwrap(), 1, "{request}");
        }
        assert!(request.contains("content-type: application/json"), "{request}");
        write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: 2\r\n\r\n{{}}").unwrap();
        let path = request.strip_prefix("POST ").unwrap().split(' ').next().unwrap();
        self.health_checks += u32::from(path == "/health");
        path.into()
    }

    /// Answers calls until one is not a health check, and returns that one's path.
    fn next_stage(&mut self, status: u16) -> String {
        (0..15).map(|_| self.answer(status)).find(|path| path != "/health").unwrap()
    }
}

#[test]
fn the_server_reports_ready_then_allocated_by_a_player_then_shutdown_when_empty() {
    let (mut sidecar, (server, address)) = (Sidecar::new(), serve_virtual(settings(&YARD)));
    server.spawn(server.0.report_to_agones(sidecar.port(), Duration::from_secs(1)));
    assert_eq!([503, 503, 200].map(|status| sidecar.next_stage(status)), ["/ready"; 3]);

    let _spectator = Peer::spectator(&address);
    assert_eq!(sidecar.answer(200), "/health");
    let (ann, _) = Peer::hello(&address, json!({}));
    assert_eq!(sidecar.next_stage(200), "/allocate");
    assert_eq!(sidecar.answer(200), "/health");
    ann.leave();
    assert_eq!(sidecar.next_stage(200), "/shutdown");
    assert!(sidecar.health_checks >= 3);
}

#[test]
fn the_binary_finds_the_sidecar_by_its_variable_and_takes_the_idle_time_from_its_flag() {
    let mut sidecar = Sidecar::new();
    let mut command = stompede(&["serve", "--listen", "127.0.0.1:0", "--agones-idle", "1"]);
    let mut server =
        Process::start(command.env("AGONES_SDK_HTTP_PORT", sidecar.port().to_string()));
    let address = server.address();
    assert_eq!(sidecar.next_stage(200), "/ready");
    let (ann, _) = Peer::hello(&address, json!({}));
    assert_eq!(sidecar.next_stage(200), "/allocate");
    ann.leave();
    assert_eq!(sidecar.next_stage(200), "/shutdown");
    // The default idle time of 30 s would take 15 health checks.
    assert!(sidecar.health_checks < 10);
}
