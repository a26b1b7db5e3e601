//! Shutting the server down with a signal.

use serde_json::json;
use stompede::client::Status;

use crate::support::client::{client, update_until};
use crate::support::peer::Peer;
use crate::support::process::{YARD, serve};

#[test]
fn ctrl_c_closes_every_socket_with_a_reason() {
    let (mut server, address) = serve(&YARD, &[]);
    let mut silent = Peer::connect(&address, "other");
    let (mut bob, _) = Peer::hello(&address, json!({"name": "Bob"}));
    let mut ann = client(&address, "Ann");
    server.signal("INT");
    assert_eq!(
        [bob.next_of("closed"), silent.next_of("closed")],
        ["the server is shutting down"; 2]
    );
    update_until(&mut ann, |ann| *ann.status() != Status::Playing);
    assert_eq!(*ann.status(), Status::Reconnecting("the server is shutting down".into()));
    drop((ann, bob, silent));
    assert_eq!(server.exit_code(), Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn sighup_ends_a_server_as_sigterm_does_unless_it_was_inherited_as_ignored() {
    let start = |disposition: &str| {
        let mut command = std::process::Command::new("env");
        command.args([
            disposition,
            env!("CARGO_BIN_EXE_stompede"),
            "serve",
            "--listen",
            "127.0.0.1:0",
        ]);
        command
            .args(["--data-dir", env!("CARGO_TARGET_TMPDIR")])
            .stdin(std::process::Stdio::null());
        let mut server = crate::support::process::Process::start(&mut command);
        let (ann, _) = Peer::hello(&server.address(), json!({}));
        server.signal("HUP");
        (server, ann)
    };
    let (mut server, mut ann) = start("--default-signal=HUP");
    assert_eq!(
        ann.next_of("refused"),
        json!({"reason": "the server is shutting down", "retry": true, "notice": {"code": "shutting-down", "args": {}}})
    );
    drop(ann);
    assert_eq!(server.exit_code(), Some(0));

    let (_server, mut ann) = start("--ignore-signal=HUP");
    ann.until(|message| (message["snapshot"]["tick"] == 30).then_some(()));
}
