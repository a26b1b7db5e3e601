//! Runs the same load on Colyseus, through the script in the folder given on the command line.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::load::{Cost, Load};

pub(crate) fn measure(folder: &Path, load: Load) -> Cost {
    let mut script = Command::new("sh");
    script
        .arg(folder.join("colyseus/run.sh"))
        .args([load.clients, load.per_room, load.seconds].map(|n| n.to_string()));
    let output = script.stderr(Stdio::inherit()).output().expect("the peer's script starts");
    let text = String::from_utf8_lossy(&output.stdout);
    let report: serde_json::Value =
        serde_json::from_str(text.lines().last().unwrap_or_default()).expect("the peer reports");
    let metric = |name: &str| report[name].as_f64().expect("a number");
    Cost {
        clients: metric("n"),
        snapshots_per_s: metric("patches_per_s"),
        bytes_per_s: metric("bytes_per_client_s"),
        cores: metric("server_cores"),
        micros_per_snapshot: metric("cpu_us_per_client_tick"),
        megabytes: metric("rss_mb"),
        late_ms: f64::NAN,
    }
}
