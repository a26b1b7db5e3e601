//! The real `Client`, which speaks the binary protocol on the wall clock.

use stompede::client::{Client, Lag, Options, Status};

use crate::support::wait::wait_for;

/// Connects a client, and waits until it is playing or has failed.
pub(crate) fn client(address: &str, name: &str) -> Client {
    let mut client =
        Client::connect(&address.parse().unwrap(), Options::player(name), Lag::default());
    update_until(&mut client, |client| *client.status() != Status::Joining);
    client
}

#[track_caller]
pub(crate) fn update_until(client: &mut Client, mut condition: impl FnMut(&mut Client) -> bool) {
    wait_for("the client", || {
        client.update();
        condition(client).then_some(())
    });
}
