//! Plain HTTP requests for a server's pages, room list and metrics.

use std::io::{Read, Write};

use crate::support::virtual_clock::Stream;
use crate::support::wait::wait_for;

pub(crate) fn get(address: &str, path: &str) -> String {
    let (mut stream, mut response) = (Stream::connect(address), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

pub(crate) fn rooms(address: &str) -> serde_json::Value {
    serde_json::from_str(get(address, "/rooms").split_once("\r\n\r\n").unwrap().1).unwrap()
}

/// Returns the value of a metric, named without its `stompede_` prefix.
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
