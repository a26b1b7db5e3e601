//! Plain HTTP requests, and the real client.

use std::io::{Read, Write};
use std::net::TcpStream;

use stompede::client::{Client, Lag, Options, Status};

use crate::process::wait_for;

pub(crate) fn get(address: &str, path: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

/// A real client, once it is playing or has failed.
pub(crate) fn client(address: &str, name: &str) -> Client {
    let mut client =
        Client::connect(&address.parse().unwrap(), Options::player(name), Lag::default());
    until(&mut client, |client| *client.status() != Status::Joining);
    client
}

#[track_caller]
pub(crate) fn until(client: &mut Client, mut holds: impl FnMut(&mut Client) -> bool) {
    wait_for("the client", || {
        client.update();
        holds(client).then_some(())
    });
}

pub(crate) fn rooms(address: &str) -> serde_json::Value {
    serde_json::from_str(get(address, "/rooms").split_once("\r\n\r\n").unwrap().1).unwrap()
}

/// The sample with this name, less `stompede_`.
#[track_caller]
pub(crate) fn metric(address: &str, name: &str) -> f64 {
    let (page, start) = (get(address, "/metrics"), format!("stompede_{name} "));
    page.lines().find_map(|line| line.strip_prefix(&start)).expect(name).parse().unwrap()
}

#[track_caller]
pub(crate) fn wait_for_refusals(address: &str, cause: &str, count: u32) {
    let name = format!("refusals_total{{cause=\"{cause}\"}}");
    wait_for(&name, || (metric(address, &name) == f64::from(count)).then_some(()));
}
