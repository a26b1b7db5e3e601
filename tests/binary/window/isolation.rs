//! Runs a test in a network namespace of its own, so that a browser can reach the test's server and
//! nothing else.

use std::process::Command;

use crate::window::display::lock_cpu;

const MARKER: &str = "STOMPEDE_TEST_IS_ISOLATED";

pub(crate) fn is_isolated() -> bool {
    std::env::var_os(MARKER).is_some()
}

/// Runs the current test again in a child process inside new namespaces, and calls `test` there.
/// The PID namespace ends a browser's helper processes with the test.
pub(crate) fn isolated(test: impl FnOnce()) {
    if is_isolated() {
        return test();
    }
    let (_cpu_lock, thread) = (lock_cpu(), std::thread::current());
    let output = Command::new("unshare")
        .args("--map-root-user --net --pid --fork --kill-child --mount-proc sh -c".split(' '))
        .args([r#"ip link set lo up && "$@""#, "sh"])
        .arg(std::env::current_exe().unwrap())
        .args(["--ignored", "--nocapture", "--exact", thread.name().unwrap()])
        .env(MARKER, "1")
        .output()
        .unwrap();
    let [report, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    println!("{report}");
    assert!(output.status.success() && report.contains(" 1 passed"), "{errors}");
}
