//! Plain HTTP requests to a server.

use std::io::{Read, Write};

use stompede_shared::protocol::Listing;

use super::stream::Stream;
use crate::notices::{self, Text};
use crate::session::Status;
use crate::transport::response::{self, Body, MAX_ROOM_LIST_BYTES};
use crate::transport::{Address, ConnectError};

pub(super) const NOTICE_HEADER: &str = "stompede-notice";

pub(in crate::transport) fn fetch_rooms(address: &Address) -> Result<Vec<Listing>, ConnectError> {
    response::room_list(address, get(address, "/rooms", MAX_ROOM_LIST_BYTES))
}

/// A GET request on its own thread.
#[cfg(feature = "window")]
pub(crate) struct Download(std::sync::mpsc::Receiver<Body>);

#[cfg(feature = "window")]
impl Download {
    pub(crate) fn start(address: &Address, path: &str, max_bytes: usize) -> Download {
        let (sender, receiver) = std::sync::mpsc::channel();
        #[cfg(test)]
        if let Some(body) = crate::transport::canned_responses::get(path) {
            let _ = sender.send(body);
            return Download(receiver);
        }
        let (address, path, result) = (address.clone(), path.to_string(), sender.clone());
        let work = move || drop(result.send(get(&address, &path, max_bytes)));
        if let Err(error) = std::thread::Builder::new().spawn(work) {
            let _ = sender.send(Err(notices::system_error(error).map(Status::Unreachable)));
        }
        Download(receiver)
    }

    /// Returns the result once, when it has come.
    pub(crate) fn poll(&mut self) -> Option<Body> {
        self.0.try_recv().ok()
    }
}

fn get(address: &Address, path: &str, max_bytes: usize) -> Body {
    let unreachable = |reason: Text| reason.map(Status::Unreachable);
    let (authority, mut bytes) = (address.authority(), Vec::new());
    let mut stream = Stream::open(address).map_err(unreachable)?;
    // With HTTP/1.0 the body is not chunked, and ends when the connection closes.
    let request = format!("GET {path} HTTP/1.0\r\nHost: {authority}\r\n\r\n");
    let sent = stream.write_all(request.as_bytes()).and_then(|()| stream.flush());
    sent.and_then(|()| stream.take(max_bytes as u64).read_to_end(&mut bytes)).map_err(|error| {
        match address.is_invite() {
            true => unreachable(notices::connection_lost()),
            false => unreachable(notices::handshake_failed(&authority, error)),
        }
    })?;
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut head = httparse::Response::new(&mut headers);
    let (Ok(httparse::Status::Complete(length)), Some(status)) = (head.parse(&bytes), head.code)
    else {
        return Err(unreachable(notices::not_http(authority)));
    };
    let notice = head.headers.iter().find(|it| it.name.eq_ignore_ascii_case(NOTICE_HEADER));
    response::body(address, status, notice.map(|it| it.value), bytes[length..].into())
}
