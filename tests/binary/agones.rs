//! The server under a stand-in for Agones's sidecar.

use std::io::{Read, Write};
use std::net::TcpListener;

use serde_json::json;

use crate::peer::Peer;
use crate::process::{Process, stompede, wait_for};

struct Sidecar {
    listener: TcpListener,
    health_checks: u32,
}

impl Sidecar {
    /// Answers one call with this status, and gives its path.
    fn answer(&mut self, status: u16) -> String {
        let (mut stream, _) = wait_for("a call", || self.listener.accept().ok());
        stream.set_nonblocking(false).unwrap();
        let mut request = String::new();
        while !request.ends_with("\r\n\r\n{}") {
            assert_eq!((&stream).take(1).read_to_string(&mut request).unwrap(), 1, "{request}");
        }
        assert!(request.contains("content-type: application/json"), "{request}");
        write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: 2\r\n\r\n{{}}").unwrap();
        let path = request.strip_prefix("POST ").unwrap().split(' ').next().unwrap();
        self.health_checks += u32::from(path == "/health");
        path.into()
    }

    fn next_stage(&mut self, status: u16) -> String {
        (0..15).map(|_| self.answer(status)).find(|path| path != "/health").unwrap()
    }
}

#[test]
fn it_is_ready_once_the_sidecar_is_allocated_by_a_player_and_shut_down_when_empty() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut command = stompede(&["serve", "--listen", "127.0.0.1:0", "--agones-idle", "1"]);
    command.env("AGONES_SDK_HTTP_PORT", listener.local_addr().unwrap().port().to_string());
    let (mut server, mut sidecar) =
        (Process::start(&mut command), Sidecar { listener, health_checks: 0 });
    let address = server.address();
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
