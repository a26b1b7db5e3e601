//! Runs `stompede bots` against `stompede serve` over loopback, and measures the server's process.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// The time that the bots get to connect and warm up before the server is watched.
const WARM_UP: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub(crate) struct Load<'a> {
    pub(crate) level: &'a Path,
    /// More options for `serve`.
    pub(crate) options: &'a str,
    pub(crate) clients: u32,
    pub(crate) per_room: u32,
    /// The number of server-side bots in each room.
    pub(crate) bots: u32,
    pub(crate) seconds: u32,
}

pub(crate) struct Cost {
    pub(crate) clients: f64,
    pub(crate) snapshots_per_s: f64,
    pub(crate) bytes_per_s: f64,
    pub(crate) cores: f64,
    /// Server CPU time for each snapshot delivered.
    pub(crate) micros_per_snapshot: f64,
    pub(crate) megabytes: f64,
    pub(crate) late_ms: f64,
}

pub(crate) struct AbuseCost {
    /// The rate at which the honest clients received snapshots.
    pub(crate) snapshots_per_s: f64,
    /// The rate at which the misbehaving clients connected.
    pub(crate) connections_per_s: f64,
    /// The server's memory in MB, after each tenth of the run.
    pub(crate) memory: Vec<f64>,
}

/// What a server has used up to one moment.
pub(crate) struct Usage {
    at: Instant,
    cpu_seconds: f64,
    megabytes: f64,
    lateness: Vec<(f64, f64)>,
}

impl Usage {
    pub(crate) fn of(server: &Process, address: &str) -> Usage {
        Usage {
            at: Instant::now(),
            cpu_seconds: server.cpu_seconds(),
            megabytes: megabytes(server.0.id(), "VmRSS:"),
            lateness: lateness_histogram(address),
        }
    }

    /// The two rates are those of one client.
    pub(crate) fn cost_since(
        &self,
        before: &Usage,
        clients: u32,
        snapshots_per_s: f64,
        bytes_per_s: f64,
    ) -> Cost {
        let cores = (self.cpu_seconds - before.cpu_seconds) / (self.at - before.at).as_secs_f64();
        let pairs = self.lateness.iter().zip(&before.lateness);
        let buckets = Vec::from_iter(pairs.map(|(now, then)| (now.0, now.1 - then.1)));
        let late = buckets.iter().find(|(_, ticks)| *ticks >= 0.99 * buckets[buckets.len() - 1].1);
        Cost {
            clients: clients.into(),
            snapshots_per_s,
            bytes_per_s,
            cores,
            micros_per_snapshot: cores * 1e6 / (f64::from(clients) * snapshots_per_s),
            megabytes: self.megabytes,
            late_ms: late.map_or(f64::NAN, |(seconds, _)| seconds * 1e3),
        }
    }
}

impl Load<'_> {
    pub(crate) fn measure(self) -> Cost {
        let (server, address, mut bots) = self.start();
        let before = Usage::of(&server, &address);
        std::thread::sleep(Duration::from_secs(self.seconds.into()));
        let (after, report) = (Usage::of(&server, &address), self.report(&mut bots));
        let metric = |name: &str| report[name].as_f64().expect("a number");
        after.cost_since(
            &before,
            self.clients,
            metric("snapshots_per_s"),
            metric("bytes_down_per_s"),
        )
    }

    /// Runs this load beside 200 misbehaving clients.
    pub(crate) fn measure_under_abuse(self) -> AbuseCost {
        let (server, address, mut bots) = self.start();
        let (time, connections) = (Duration::from_secs(self.seconds.into()), Default::default());
        let memory = std::thread::scope(|scope| {
            crate::abuse::spawn_clients(
                scope,
                &address,
                Instant::now() + time + Duration::from_secs(1),
                &connections,
            );
            let sample = |_| {
                std::thread::sleep(time / 10);
                megabytes(server.0.id(), "VmRSS:")
            };
            (0..10).map(sample).collect()
        });
        AbuseCost {
            snapshots_per_s: self.report(&mut bots)["snapshots_per_s"].as_f64().expect("a number"),
            connections_per_s: connections.into_inner() as f64 / time.as_secs_f64(),
            memory,
        }
    }

    fn report(self, bots: &mut Process) -> serde_json::Value {
        let report: serde_json::Value =
            serde_json::from_str(&bots.line()).expect("the bots report");
        assert!(bots.0.wait().is_ok_and(|status| status.success()), "clients were dropped");
        assert_eq!(report["connected"], self.clients);
        report
    }

    /// Measures the frame rate of a window that joins the bots. Returns `None` if there is no Xvfb.
    pub(crate) fn frames_per_s(self) -> Option<f64> {
        let mut xvfb = Process::start(
            Command::new("Xvfb")
                .args("-displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset".split(' ')),
        )
        .ok()?;
        let display = format!(":{}", xvfb.line());
        let (_server, address, _bots) = Load { seconds: self.seconds + 5, ..self }.start();
        let mut join = stompede(&format!("join {address}/rooms/bots-0 --measure {}", self.seconds));
        let line = Process::start(join.env("DISPLAY", display)).expect("the game starts").line();
        Some(line.split(' ').next()?.parse().expect("the window reports its frame rate"))
    }

    fn start(self) -> (Process, String, Process) {
        let Load { clients, per_room, bots, seconds, level, options } = self;
        let mut serve = stompede(&format!(
            "serve --listen 127.0.0.1:0 --max-players 256 --bots {bots} {options} --level"
        ));
        let (server, address) = Process::serve(serve.arg(level));
        let options = format!(
            "--count {clients} --per-room {per_room} --seconds {} --no-predict --json",
            seconds + 2
        );
        let bots = Process::start(&mut stompede(&format!("bots {address} {options}")))
            .expect("the bots start");
        std::thread::sleep(WARM_UP);
        (server, address, bots)
    }
}

pub(crate) fn stompede(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stompede"));
    // Keep the benchmark away from the user's own settings and bans.
    command.args(arguments.split_whitespace()).env("XDG_CONFIG_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Returns each bucket's upper bound in seconds, and its cumulative count of ticks.
fn lateness_histogram(address: &str) -> Vec<(f64, f64)> {
    let (mut stream, mut text) =
        (TcpStream::connect(address).expect("the server is there"), String::new());
    stream
        .write_all(b"GET /metrics HTTP/1.0\r\n\r\n")
        .and_then(|()| stream.read_to_string(&mut text))
        .expect("it answers");
    let bucket = |line: &str| {
        let (end, count) =
            line.strip_prefix("stompede_tick_lateness_seconds_bucket{le=\"")?.split_once("\"} ")?;
        Some((end.parse().ok()?, count.parse().ok()?))
    };
    text.lines().filter_map(bucket).collect()
}

pub(crate) struct Process(Child);

impl Process {
    /// Starts a server, and returns it with its address.
    pub(crate) fn serve(command: &mut Command) -> (Process, String) {
        let mut server = Process::start(command).expect("the server starts");
        let line = server.line();
        (server, line.strip_prefix("listening on ws://").expect("the server listens").into())
    }

    fn start(command: &mut Command) -> std::io::Result<Process> {
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
    }

    fn line(&mut self) -> String {
        let mut lines = BufReader::new(self.0.stdout.as_mut().expect("it is piped")).lines();
        lines.next().and_then(Result::ok).unwrap_or_default()
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.0.id())).expect("this is Linux")
    }

    /// Returns user plus system time, as the Colyseus script measures it.
    fn cpu_seconds(&self) -> f64 {
        let stat = self.read("stat");
        let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
        fields
            .skip(11)
            .take(2)
            .map(|hundredths| hundredths.parse::<f64>().expect("a number") / 100.0)
            .sum()
    }
}

/// Reads a memory field such as `VmRSS:` from `/proc/PROCESS/status`.
pub(crate) fn megabytes(process: impl std::fmt::Display, metric: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).expect("this is Linux");
    let kilobytes = status.split_whitespace().skip_while(|word| *word != metric).nth(1);
    kilobytes.and_then(|kilobytes| kilobytes.parse::<f64>().ok()).expect("a number") / 1_024.0
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
