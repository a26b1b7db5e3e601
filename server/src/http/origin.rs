//! Checks the `Origin` of a WebSocket request, to tell the server's own page from others (RFC 6455,
//! 10.2).

use std::net::IpAddr;

use hyper::HeaderMap;
use hyper::header::{HOST, ORIGIN};
use hyper::http::uri::Authority;

/// Whether the request comes from a web page other than one that this server served on loopback.
/// Programs other than browsers send no `Origin`.
pub(super) fn is_foreign(request: &HeaderMap) -> bool {
    let host = request.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    // Any site can point a name of its own at 127.0.0.1, so matching `Host` is not enough.
    let own = host.filter(|host| is_loopback(host.host())).map(|host| format!("http://{host}"));
    request.get_all(ORIGIN).iter().any(|origin| {
        own.as_ref().is_none_or(|own| !origin.as_bytes().eq_ignore_ascii_case(own.as_bytes()))
    })
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
}
