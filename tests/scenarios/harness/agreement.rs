//! Which ended sessions `Game::agree` ignores, and which it reports.

use stompede::harness::{Command, Game, Options, Settings};

use crate::support::{ann_in, level, plain};

#[test]
fn a_client_that_cannot_decode_a_snapshot_does_not_agree() {
    let (mut game, ann) = ann_in(&plain());
    game.agree().unwrap();
    game.tamper(ann, |frame| frame.truncate(1));
    game.run_seconds(1.0);
    let message = game.agree().unwrap_err().to_string();
    let expected = "with seed 0, ClientId(0) is disconnected: the server sent a malformed message";
    assert!(message.starts_with(expected), "{message}");
}

#[test]
fn a_client_whose_message_the_server_cannot_decode_does_not_agree() {
    let (mut game, ann) = ann_in(&plain());
    game.send_raw(ann, vec![1]);
    game.run_seconds(1.0);
    let message = game.agree().unwrap_err().to_string();
    assert!(message.contains("is disconnected: malformed message"), "{message}");
}

#[test]
fn clients_that_left_were_refused_or_were_kicked_are_ignored() {
    let mut game = Game::with(Settings::new(level(&plain())).password("p"), 0);
    let [owner, leaver, kicked] =
        ["Ann", "Bob", "Cy"].map(|name| game.join(Options::player(name).password("p")));
    let refused = game.join("Di");
    game.leave(leaver);
    let kick = Command::Kick(game.seat(kicked).id().into());
    game.session_mut(owner).command(kick);
    game.run_seconds(1.0);
    assert!([leaver, kicked, refused].iter().all(|&it| game.session(it).status().has_ended()));
    game.agree().unwrap();
}
