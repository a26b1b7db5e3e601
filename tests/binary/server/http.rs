//! The routes follow RFC 9110, and the WebSocket upgrade follows RFC 6455.

use std::io::{Read, Write};
use std::net::TcpStream;

use flate2::Compression;
use flate2::write::GzEncoder;
use stompede::harness::{Level, Settings};
use stompede::server::{Archive, Listen, Server};
use tokio::runtime::Runtime;

use crate::support::process::YARD;

const SCRIPT: &[u8] = b"let answer = 42;";
const HANDSHAKE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
                         Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==";

struct Site {
    server: Server,
    _runtime: Runtime,
}

struct Response {
    /// The status line and the headers, in lower case.
    head: String,
    body: Vec<u8>,
}

impl Site {
    fn new(configure: impl FnOnce(Settings) -> Settings) -> Site {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(SCRIPT).unwrap();
        let settings = Settings::new(Level::from_rows(&YARD).unwrap());
        let settings = configure(settings.web_file("a.js.gz", gzip.finish().unwrap().leak()));
        let runtime = Runtime::new().unwrap();
        let server = Server::start(Listen::At(([127, 0, 0, 1], 0).into()), settings);
        Site { server: runtime.block_on(server).unwrap(), _runtime: runtime }
    }

    fn request(&self, request: &str, headers: &str) -> Response {
        let (mut stream, mut head) =
            (TcpStream::connect(self.server.address()).unwrap(), Vec::new());
        write!(stream, "{request} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        while !head.ends_with(b"\r\n\r\n") {
            head.push(0);
            stream.read_exact(head.last_chunk_mut::<1>().unwrap()).unwrap();
        }
        let mut response =
            Response { head: String::from_utf8(head).unwrap().to_lowercase(), body: Vec::new() };
        if response.status() != 101 {
            stream.read_to_end(&mut response.body).unwrap();
        }
        response
    }
}

impl Response {
    fn status(&self) -> u16 {
        self.head[9..12].parse().unwrap()
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

#[test]
fn a_file_is_compressed_only_for_a_client_that_accepts_gzip() {
    let site = Site::new(|it| it);
    for (header, is_compressed) in [
        ("Host: test", false),
        ("Accept-Encoding: identity", false),
        ("Accept-Encoding:", false),
        ("Accept-Encoding: br, gzip;q=0, *", false),
        ("Accept-Encoding: *;q=0.0, identity", false),
        ("Accept-Encoding: deflate, GZip ; q=0.5", true),
        ("Accept-Encoding: br\r\nAccept-Encoding: gzip", true),
        ("Accept-Encoding: *", true),
    ] {
        let response = site.request("GET /web/a.js", header);
        assert_eq!(
            response.header("content-encoding"),
            is_compressed.then_some("gzip"),
            "{header}"
        );
        assert_eq!(response.body != SCRIPT, is_compressed, "{header}");
        assert_eq!(response.header("vary"), Some("accept-encoding"));
    }
}

#[test]
fn a_plain_file_is_compressed_too_and_the_folder_of_files_has_the_page() {
    let site = Site::new(|it| it.web_file("index.html", SCRIPT));
    for path in ["/", "/rooms/den", "/web/", "/web/index.html"] {
        assert_eq!(site.request(&format!("GET {path}"), "Host: test").body, SCRIPT);
    }
    let (response, mut page) = (site.request("GET /", "Accept-Encoding: gzip"), Vec::new());
    flate2::read::GzDecoder::new(&response.body[..]).read_to_end(&mut page).unwrap();
    assert_eq!((response.header("content-encoding"), &page[..]), (Some("gzip"), SCRIPT));
}

#[test]
fn a_local_only_game_hides_its_rooms_from_other_sites_and_a_password_hides_the_records() {
    let site = Site::new(Settings::refuse_foreign_origins);
    let rooms = site.request("GET /rooms", "Origin: https://example.com");
    assert_eq!((rooms.status(), rooms.header("access-control-allow-origin")), (200, None));
    let folder = tempfile::tempdir().unwrap();
    let archive = Archive::open(folder.path().into()).unwrap().public();
    let open = Site::new(|it| it.archive(archive.clone()));
    let locked = Site::new(|it| it.archive(archive).password("sesame"));
    let statuses = [open, locked].map(|it| it.request("GET /records", "Host: test").status());
    assert_eq!(statuses, [200, 404]);
}

#[test]
fn an_etag_matches_when_weak_or_in_a_list_and_only_for_its_own_encoding() {
    let site = Site::new(|it| it);
    let [gzip, plain] = ["gzip", "identity"].map(|encoding| {
        let response = site.request("GET /web/a.js", &format!("Accept-Encoding: {encoding}"));
        response.header("etag").unwrap().to_string()
    });
    let status = |tags: String| {
        site.request("GET /web/a.js", &format!("Accept-Encoding: gzip\r\nIf-None-Match: {tags}"))
            .status()
    };
    let tags = [gzip.clone(), format!("W/{gzip}"), format!("\"old\", W/{gzip}"), "*".into(), plain];
    assert_eq!(tags.map(status), [304, 304, 304, 304, 200]);
}

#[test]
fn a_wrong_method_or_version_gets_the_supported_ones_and_other_upgrades_are_ignored() {
    let site = Site::new(|it| it);
    let post = site.request("POST /", "Content-Length: 0");
    assert_eq!((post.status(), post.header("allow")), (405, Some("get, head")));
    let old = site.request("GET /", &HANDSHAKE.replace("Version: 13", "Version: 8"));
    assert_eq!(
        (old.status(), old.header("upgrade"), old.header("sec-websocket-version")),
        (426, Some("websocket"), Some("13"))
    );
    assert_eq!(site.request("GET /", "Connection: Upgrade\r\nUpgrade: h2c").status(), 200);
}

#[test]
fn a_local_only_game_refuses_every_origin_but_its_own() {
    let (local, open) = (Site::new(Settings::refuse_foreign_origins), Site::new(|it| it));
    for (headers, status) in [
        ("Host: localhost:7660", 101),
        ("Host: localhost:7660\r\nOrigin: http://localhost:7660", 101),
        ("Host: 127.0.0.1:7660\r\nOrigin: http://127.0.0.1:7660", 101),
        ("Host: [::1]:7660\r\nOrigin: http://[::1]:7660", 101),
        ("Host: localhost:7660\r\nOrigin: https://example.com", 403),
        ("Host: localhost:7660\r\nOrigin: http://localhost:3000", 403),
        ("Host: localhost:7660\r\nOrigin: null", 403),
        ("Host: example.com:7660\r\nOrigin: http://example.com:7660", 403),
    ] {
        let statuses = [&local, &open]
            .map(|it| it.request("GET /", &format!("{HANDSHAKE}\r\n{headers}")).status());
        assert_eq!(statuses, [status, 101], "{headers}");
    }
}
