//! What a browser is served: the browser client, or with none, a page that says what to do instead.

use std::sync::OnceLock;

use hyper::body::Bytes;
use hyper::header::{CACHE_CONTROL, CONTENT_ENCODING, ETAG, HeaderValue, IF_NONE_MATCH};
use hyper::{HeaderMap, StatusCode};
use sha1::{Digest, Sha1};

use super::http::{Reply, respond};

const PAGE: &str = "index.html";
const STAND_IN: &[u8] = include_bytes!("no-browser-client.html");

pub(super) struct Site(Vec<File>);

struct File {
    name: &'static str,
    content: &'static [u8],
    is_compressed: bool,
    /// Made when it is first asked for, so that a file that nobody wants stays out of memory.
    tag: OnceLock<HeaderValue>,
}

impl Site {
    pub(super) fn new(files: &[(&'static str, &'static [u8])]) -> Site {
        let file = |&(name, content): &(&'static str, _)| {
            let plain = name.strip_suffix(".gz");
            File {
                name: plain.unwrap_or(name),
                content,
                is_compressed: plain.is_some(),
                tag: OnceLock::new(),
            }
        };
        Site(files.iter().chain(&[(PAGE, STAND_IN)]).map(file).collect())
    }

    pub(super) fn page(&self, request: &HeaderMap) -> Reply {
        self.file(PAGE, request).expect("there is always a page")
    }

    /// A browser keeps it, and asks each time whether it is still the same.
    pub(super) fn file(&self, name: &str, request: &HeaderMap) -> Option<Reply> {
        let file = self.0.iter().find(|file| file.name == name)?;
        let tag = file.tag.get_or_init(|| {
            format!("\"{:x}\"", Sha1::digest(file.content))
                .try_into()
                .expect("digits suit a header")
        });
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("wasm") => "application/wasm",
            _ => "application/octet-stream",
        };
        let mut reply = match request.get(IF_NONE_MATCH) == Some(tag) {
            true => respond(StatusCode::NOT_MODIFIED, kind, Bytes::new()),
            false => respond(StatusCode::OK, kind, Bytes::from_static(file.content)),
        };
        let headers = reply.headers_mut();
        headers
            .extend([(ETAG, tag.clone()), (CACHE_CONTROL, HeaderValue::from_static("no-cache"))]);
        headers.extend(
            file.is_compressed.then(|| (CONTENT_ENCODING, HeaderValue::from_static("gzip"))),
        );
        Some(reply)
    }
}
