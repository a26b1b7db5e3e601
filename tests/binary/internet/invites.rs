//! A guest joins by invite code, from behind one NAT to behind another, with a real `iroh-relay`.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

use crate::internet::network::{Counter, HUB, Home, Nat, internet};
use crate::internet::program::{Program, guest};
use crate::support::machine::Machine;
use crate::support::process::stompede;
use crate::support::wait::wait_for;

/// This many packets on a path are the game: far more than hole punching and keep-alives send.
const GAME_PACKETS: u64 = 60;

/// Two homes, and a relay with a self-signed certificate. The host is at 11.0.1.2.
struct Towns {
    relay: Option<Program>,
    folder: TempDir,
    homes: [Home; 2],
    _internet: Machine,
}

impl Towns {
    fn new(nat: Nat) -> Towns {
        let (internet, folder) = (internet(), tempfile::tempdir().unwrap());
        let homes = [1, 2].map(|number| Home::new(&internet, number, nat));
        let relay = Some(start_relay(&internet, folder.path()));
        Towns { relay, folder, homes, _internet: internet }
    }

    fn start(&self, home: usize, command: &mut Command) -> Program {
        command.args(["--relay", &format!("https://{HUB}")]);
        command.env("SSL_CERT_FILE", self.folder.path().join("default.crt"));
        Program::start(&self.homes[home].computer, command)
    }

    /// Returns the host, and a guest who has just been seated and will play for `seconds`.
    fn play(&self, seconds: &str) -> (Program, Program) {
        let host = self.start(0, &mut stompede(&["serve", "--invite", "--no-announce"]));
        let code = format!("stompede:{}", host.wait_for("\ninvite stompede:"));
        let started = Instant::now();
        let guest = self.start(1, &mut guest(&code, seconds));
        host.wait_for("joined");
        println!("the guest was seated {:.2?} after it started", started.elapsed());
        (host, guest)
    }

    /// Counts the packets that reach the guest straight from the host, and those from the relay.
    fn counters(&self) -> [Counter<'_>; 2] {
        let guest = &self.homes[1].computer;
        [
            Counter::new(guest, "direct", "ip saddr 11.0.1.2"),
            Counter::new(guest, "relayed", &format!("ip saddr {HUB} tcp sport 443")),
        ]
    }
}

/// Starts a relay with QUIC address discovery, without which peers cannot find a direct path.
fn start_relay(internet: &Machine, folder: &Path) -> Program {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("relay/bin/iroh-relay");
    assert!(program.exists(), "{} is missing; .ci/build-relay builds it", program.display());
    let request = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test \
         -addext subjectAltName=IP:{HUB} -addext basicConstraints=CA:FALSE \
         -keyout default.key -out default.crt"
    );
    let openssl = Command::new("openssl").args(request.split(' ')).current_dir(folder).output();
    assert!(openssl.unwrap().status.success());
    let config = format!(
        "http_bind_addr = '{HUB}:80'\nenable_quic_addr_discovery = true\nenable_metrics = false\n\
         [tls]\ncert_mode = 'Manual'\ncert_dir = {folder:?}"
    );
    fs::write(folder.join("relay.toml"), config).unwrap();
    let relay =
        Program::start(internet, Command::new(program).arg("-c").arg(folder.join("relay.toml")));
    wait_for("the relay", || {
        let sockets = internet.shell("ss --listening --numeric --tcp --udp");
        (sockets.contains(":443") && sockets.contains(":7842")).then_some(())
    });
    relay
}

#[test]
#[ignore = "needs namespaces, nftables, openssl and iroh-relay"]
fn a_game_between_two_nats_takes_a_direct_path() {
    let towns = Towns::new(Nat::Easy);
    let [direct, relayed] = towns.counters();
    let (_host, guest) = towns.play("4");
    wait_for("a direct path", || (direct.packets() >= GAME_PACKETS).then_some(()));
    let before = [direct.packets(), relayed.packets()];
    guest.assert_played();
    let (direct, relayed) = (direct.packets() - before[0], relayed.packets() - before[1]);
    println!("then {direct} packets came directly, and {relayed} from the relay");
    assert!(direct > 2 * relayed);
}

#[test]
#[ignore = "needs namespaces, nftables, openssl and iroh-relay"]
fn a_game_on_a_direct_path_goes_on_when_the_relay_dies() {
    let mut towns = Towns::new(Nat::Easy);
    let relay = towns.relay.take();
    let [direct, _] = towns.counters();
    let (_host, guest) = towns.play("8");
    wait_for("a direct path", || (direct.packets() >= GAME_PACKETS).then_some(()));
    drop(relay);
    let before = direct.packets();
    guest.assert_played();
    assert!(direct.packets() - before >= GAME_PACKETS);
}

fn assert_the_relay_carries_the_game(nat: Nat) {
    let towns = Towns::new(nat);
    let [direct, relayed] = towns.counters();
    let (_host, guest) = towns.play("2");
    let before = relayed.packets();
    guest.assert_played();
    let (direct, relayed) = (direct.packets(), relayed.packets() - before);
    println!("{direct} packets came directly, and {relayed} from the relay");
    assert!(direct == 0 && relayed >= GAME_PACKETS);
}

#[test]
#[ignore = "needs namespaces, nftables, openssl and iroh-relay"]
fn the_relay_carries_a_game_between_two_hard_nats() {
    assert_the_relay_carries_the_game(Nat::Hard);
}

#[test]
#[ignore = "needs namespaces, nftables, openssl and iroh-relay"]
fn the_relay_carries_a_game_when_udp_is_blocked() {
    assert_the_relay_carries_the_game(Nat::TcpOnly);
}
