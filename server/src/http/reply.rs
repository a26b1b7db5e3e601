//! Builds HTTP responses.

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{CONNECTION, CONTENT_TYPE, HeaderName, HeaderValue, X_CONTENT_TYPE_OPTIONS};
use hyper::{Response, StatusCode};

pub(super) type Reply = Response<Full<Bytes>>;

pub(super) fn text(status: StatusCode, line: &str) -> Reply {
    respond(status, "text/plain; charset=utf-8", format!("{line}\n").into())
}

pub(super) fn respond(status: StatusCode, content_type: &'static str, body: Bytes) -> Reply {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    with_headers(
        response,
        [(CONTENT_TYPE, content_type), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CONNECTION, "close")],
    )
}

pub(super) fn with_headers(
    mut reply: Reply,
    headers: impl IntoIterator<Item = (HeaderName, &'static str)>,
) -> Reply {
    for (name, value) in headers {
        reply.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    reply
}
