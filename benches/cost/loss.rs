//! Plays a patrol over links that lose packets: real ones, and the harness's.

use std::path::Path;
use std::process::Command;

use stompede::harness::{Game, Lag, Level, Player, Settings};
use stompede::shared::bots;

const ROWS: [&str; 2] = [
    "#.........S...................................................#....G",
    "####################################################################",
];

pub(crate) struct Link {
    pub(crate) round_trip_ms: u64,
    pub(crate) loss_percent: f64,
    pub(crate) outage_ms: u64,
    pub(crate) has_udp: bool,
}

pub(crate) const LINKS: [Link; 6] = [
    Link { round_trip_ms: 250, loss_percent: 5.0, outage_ms: 0, has_udp: true },
    Link { round_trip_ms: 100, loss_percent: 2.0, outage_ms: 0, has_udp: false },
    Link { round_trip_ms: 100, loss_percent: 0.0, outage_ms: 100, has_udp: true },
    Link { round_trip_ms: 100, loss_percent: 0.0, outage_ms: 100, has_udp: false },
    Link { round_trip_ms: 100, loss_percent: 0.0, outage_ms: 0, has_udp: true },
    Link { round_trip_ms: 250, loss_percent: 0.0, outage_ms: 0, has_udp: true },
];

impl Link {
    /// The link's options for the program that makes it.
    pub(crate) fn options(&self) -> String {
        let Link { round_trip_ms, loss_percent, outage_ms, has_udp } = self;
        let udp = if *has_udp { "" } else { " --no-udp" };
        format!("--rtt {round_trip_ms} --loss {loss_percent} --outage {outage_ms}{udp}")
    }

    /// Returns a minute's corrections, mean input margin and snapshot gap, over the link that `program`
    /// makes between a server at 10.77.0.1 and a client.
    pub(crate) fn measure(&self, program: &Path, seed: u32) -> [f64; 3] {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let level = serde_json::json!({"version": 1, "rows": ROWS}).to_string();
        std::fs::write(folder.path().join("flat.json"), level).expect("it can be written");
        let stompede = env!("CARGO_BIN_EXE_stompede");
        let mut command = Command::new(program.canonicalize().expect("the program exists"));
        command
            .args(format!("{} --seed {seed}", self.options()).split(' '))
            .arg(format!("'{stompede}' serve --listen 10.77.0.1:7660 --no-announce --level flat.json --data-dir ."))
            .arg(format!("'{stompede}' bots 10.77.0.1 --count 1 --seconds 60 --json"))
            .current_dir(&folder);
        // An outage in every second can take a SYN and all its retransmissions, which are whole seconds
        // apart. Such a run has measured nothing.
        let output = std::iter::repeat_with(|| command.output().expect("the program starts"))
            .take(5)
            .find(|output| !String::from_utf8_lossy(&output.stderr).contains("could not connect"))
            .expect("the client connects");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let report: serde_json::Value =
            serde_json::from_slice(&output.stdout).expect("the client reports");
        ["corrections", "input_margin_ticks", "snapshot_gap_p99_ms"]
            .map(|name| report[name].as_f64().expect("a number"))
    }

    /// Returns the corrections and the margin in the harness.
    pub(crate) fn simulate(&self, seed: u32) -> [f64; 2] {
        let player = Player::named("Ann")
            .lag(Lag::millis(self.round_trip_ms).loss_percent(self.loss_percent));
        let level = Level::from_rows(&ROWS).expect("the level is sound");
        let mut game = Game::with(Settings::new(level), seed.into());
        let ann = game.join(if self.has_udp {
            player.with_udp()
        } else {
            player.with_second_websocket()
        });
        game.steer(ann, |session| bots::patrol(0, session.ticks_played()));
        game.run_seconds(2.0);
        let before = game.session(ann).stats();
        game.run_seconds(60.0);
        let after = game.session(ann).stats();
        let margin = (after.margin_sum - before.margin_sum) as f64
            / (after.snapshots - before.snapshots) as f64;
        [(after.corrections - before.corrections) as f64, margin]
    }
}
