//! `deploy/nginx.conf` in a real nginx, with a self-signed certificate, in front of two servers.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Output};

use serde_json::json;
use tempfile::TempDir;

use crate::support::http::{get, metric, rooms};
use crate::support::peer::{Peer, connect_from};
use crate::support::port_forward::PortForward;
use crate::support::process::{Process, YARD, folder_with_yard, serve_in, stompede};
use crate::support::wait::wait_for;

struct Site {
    _nginx: Process,
    secure: String,
    /// The address that serves the same locations without TLS, for JSON peers.
    plain: String,
    servers: [(Process, String); 2],
    folders: [TempDir; 2],
}

impl Site {
    fn new() -> Site {
        let folders = [(); 2].map(|()| folder_with_yard(&YARD));
        let config = "level = \"yard.json\"\nproxy = \"127.0.0.1\"\nmax_players = 40";
        let servers = folders.each_ref().map(|folder| serve_in(folder, config));
        let home = folders[0].path();
        let mut openssl = Command::new("openssl");
        openssl.args("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout key.pem -out certificate.pem".split(' '));
        openssl.args(
            "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
                .split(' '),
        );
        assert!(openssl.current_dir(home).output().unwrap().status.success());

        // nginx cannot listen on port 0, so this finds two free ports for it.
        let [secure, plain] = [(); 2]
            .map(|()| TcpListener::bind("127.0.0.1:0").unwrap())
            .map(|it| it.local_addr().unwrap().to_string());
        let mut site =
            fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/nginx.conf")).unwrap();
        for (shipped, here) in [
            ("listen 443 ssl;", &*format!("listen {secure} ssl;")),
            ("listen [::]:443 ssl;", &format!("listen {plain};")),
            ("/etc/stompede/tls/", ""),
            ("127.0.0.1:7661", &servers[0].1),
            ("127.0.0.1:7662", &servers[1].1),
        ] {
            assert!(site.contains(shipped), "{shipped}");
            site = site.replace(shipped, here);
        }
        let folders_here = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|it| format!("{it}_temp_path .;"))
            .concat();
        let nginx_conf = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {folders_here} {site} }}"
        );
        fs::write(home.join("nginx.conf"), nginx_conf).unwrap();
        let _nginx = Process::start(
            Command::new("nginx").args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(home),
        );
        wait_for("nginx", || TcpStream::connect(&plain).ok());
        Site { _nginx, secure, plain, servers, folders }
    }

    fn command_trusting_cert(&self, arguments: &[&str]) -> Command {
        let mut command = stompede(arguments);
        command.env("SSL_CERT_FILE", self.folders[0].path().join("certificate.pem"));
        command
    }
}

fn stderr_of_failure(output: Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
#[ignore = "needs nginx and openssl"]
fn a_certificate_is_refused_unless_it_is_trusted_and_for_that_host() {
    let site = Site::new();
    let url = format!("wss://{}", site.secure);
    assert!(site.command_trusting_cert(&["rooms", &url]).status().unwrap().success());
    for mut command in [
        stompede(&["bots", &url, "--count", "1"]),
        site.command_trusting_cert(&[
            "bots",
            &url.replace("127.0.0.1", "localhost"),
            "--count",
            "1",
        ]),
    ] {
        let error = stderr_of_failure(command.output().unwrap());
        assert!(error.contains("is not trusted"), "{error}");
    }
    let error = stderr_of_failure(
        site.command_trusting_cert(&["rooms", &format!("wss://{}", site.plain)]).output().unwrap(),
    );
    assert!(error.contains("does not speak TLS"), "{error}");
    assert!(get(&site.plain, "/metrics").starts_with("HTTP/1.1 404"));
}

#[test]
#[ignore = "needs nginx and openssl"]
fn thirty_two_players_on_one_address_play_over_tls_and_survive_a_ban_of_another() {
    let mut site = Site::new();
    let [router, elsewhere] =
        [2, 3].map(|last| format!("wss://{}", PortForward::to(&site.secure, last).address));
    let bots = |site: &Site, url: &str, count, seconds| {
        site.command_trusting_cert(&[
            "bots",
            url,
            "--count",
            count,
            "--seconds",
            seconds,
            "--no-predict",
        ])
    };
    let wait_for_players = |site: &Site, count: u32| {
        wait_for("the players", || {
            site.servers.iter().position(|(_, it)| rooms(it)[0]["players"] == count)
        })
    };
    let mut mallory = Process::start(&mut bots(&site, &elsewhere, "1", "60"));
    let host = wait_for_players(&site, 1);
    let _friends = Process::start(&mut bots(&site, &router, "32", "60"));
    wait_for_players(&site, 33);

    assert_eq!(site.servers[host].0.console("ban 1"), "banned 127.0.0.3 \"Bot 1\"");
    assert_eq!(mallory.exit_code(), Some(1));
    assert!(
        stderr_of_failure(bots(&site, &elsewhere, "1", "1").output().unwrap())
            .contains("you are banned")
    );
    for entry_point in [&site.plain, &site.servers[host].1] {
        let forger =
            Peer::handshake(connect_from(3, entry_point).unwrap(), "main", Some("192.0.2.1"))
                .unwrap();
        assert_eq!(
            forger.send_hello(json!({})).1["refused"]["reason"],
            "you are banned from this server"
        );
    }
    assert!(bots(&site, &router, "1", "0.1").output().unwrap().status.success());
    wait_for_players(&site, 32);
    assert_eq!(metric(&site.servers[host].1, "dropped_players"), 0.0);
}

#[test]
#[ignore = "needs nginx and openssl"]
fn a_room_code_always_routes_to_one_server_and_a_dead_server_loses_only_its_rooms() {
    let site = Site::new();
    let codes = Vec::from_iter(
        (0..12).flat_map(|it| [format!("den-{it}-x"), format!("{}b", char::from(b'a' + it))]),
    );
    let join = |code: &str| {
        Peer::handshake(TcpStream::connect(&site.plain).unwrap(), code, None)
            .map(|it| it.send_hello(json!({})))
    };
    let mut peers = Vec::new();
    for code in &codes {
        let spellings = [code.clone(), code.to_uppercase(), format!("{code}/?from=chat")];
        let joined = spellings.map(|spelling| join(&spelling).unwrap());
        assert_eq!(
            joined.each_ref().map(|(_, it)| it["welcome"]["you"].clone()),
            [1, 2, 3],
            "{code}"
        );
        peers.push(joined);
    }
    let surviving = rooms(&site.servers[1].1);
    assert!((1..codes.len()).contains(&surviving.as_array().unwrap().len()));

    site.servers[0].0.signal("KILL");
    wait_for("the end", || TcpStream::connect(&site.servers[0].1).err());
    for (code, [(first, _), ..]) in codes.iter().zip(&mut peers) {
        if surviving.as_array().unwrap().iter().any(|room| room["code"] == **code) {
            let (_newcomer, welcome) = join(code).unwrap();
            assert_eq!(welcome["welcome"]["you"], 4);
            first.player("Player 4", |_| true);
        } else {
            assert!(join(code).err().unwrap().starts_with("502"));
        }
    }
}
