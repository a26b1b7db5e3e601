//! Serves the browser client's files. A server that has none serves a page that says what to do
//! instead.

use std::io::Read;
use std::sync::OnceLock;

use flate2::Compression;
use flate2::bufread::{GzDecoder, GzEncoder};
use hyper::body::Bytes;
use hyper::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, ETAG, IF_NONE_MATCH, VARY};
use hyper::{HeaderMap, StatusCode};
use sha1::{Digest, Sha1};

use super::header_items;
use super::reply::{Reply, respond, with_headers};

const PAGE: &str = "index.html";
const FALLBACK_PAGE: &[u8] = include_bytes!("no-browser-client.html");

pub(crate) struct StaticFiles(Vec<File>);

struct File {
    name: &'static str,
    content: &'static [u8],
    is_compressed: bool,
    /// These two are computed lazily, so that a file that nobody requests is never paged into
    /// memory.
    hash: OnceLock<String>,
    recoded: OnceLock<Option<Bytes>>,
}

impl File {
    /// Returns the content in the other encoding, or `None` if it should be gzip and is not.
    fn recoded(&self) -> Option<Bytes> {
        let recode = || {
            let mut bytes = Vec::new();
            let read = match self.is_compressed {
                true => GzDecoder::new(self.content).read_to_end(&mut bytes),
                false => GzEncoder::new(self.content, Compression::best()).read_to_end(&mut bytes),
            };
            read.ok().map(|_| bytes.into())
        };
        self.recoded.get_or_init(recode).clone()
    }
}

impl StaticFiles {
    pub(crate) fn new(files: &[(&'static str, &'static [u8])]) -> StaticFiles {
        let file = |&(name, content): &(&'static str, _)| {
            let plain = name.strip_suffix(".gz");
            File {
                name: plain.unwrap_or(name),
                content,
                is_compressed: plain.is_some(),
                hash: OnceLock::new(),
                recoded: OnceLock::new(),
            }
        };
        StaticFiles(files.iter().chain(&[(PAGE, FALLBACK_PAGE)]).map(file).collect())
    }

    pub(super) fn page(&self, request: &HeaderMap) -> Reply {
        self.file(PAGE, request).expect("there is always a page")
    }

    /// Serves a file with an ETag, so that a browser caches it and revalidates it on each use.
    pub(super) fn file(&self, name: &str, request: &HeaderMap) -> Option<Reply> {
        let file = self.0.iter().find(|file| file.name == name)?;
        let recoded =
            (file.is_compressed != accepts_gzip(request)).then(|| file.recoded()).flatten();
        let is_gzip = file.is_compressed != recoded.is_some();
        let hash = file.hash.get_or_init(|| format!("{:x}", Sha1::digest(file.content)));
        let tag = format!("\"{hash}{}\"", if is_gzip { "" } else { "-identity" });
        let encoding = is_gzip.then_some((CONTENT_ENCODING, "gzip"));
        let content_type = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("json") => "application/json",
            Some("wasm") => "application/wasm",
            _ => "application/octet-stream",
        };
        let mut reply = if is_cached(request, &tag) {
            respond(StatusCode::NOT_MODIFIED, content_type, Bytes::new())
        } else {
            respond(
                StatusCode::OK,
                content_type,
                recoded.unwrap_or(Bytes::from_static(file.content)),
            )
        };
        reply.headers_mut().insert(ETAG, tag.try_into().expect("digits suit a header"));
        let caching = [(CACHE_CONTROL, "no-cache"), (VARY, "Accept-Encoding")];
        Some(with_headers(reply, caching.into_iter().chain(encoding)))
    }
}

/// Follows RFC 9110, 12.5.3. A client that names no encoding, such as `curl`, gets no compression.
fn accepts_gzip(request: &HeaderMap) -> bool {
    let accepts = |wanted: &str| {
        header_items(request, ACCEPT_ENCODING).find_map(|item| {
            let (coding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight = weight.split_once('=').and_then(|(_, q)| q.trim().parse::<f32>().ok());
            coding.trim().eq_ignore_ascii_case(wanted).then_some(weight > Some(0.0))
        })
    };
    ["gzip", "x-gzip", "*"].into_iter().find_map(accepts).unwrap_or(false)
}

/// Follows RFC 9110, 13.1.2. It uses weak comparison, since proxies that compress mark tags as
/// weak.
fn is_cached(request: &HeaderMap, tag: &str) -> bool {
    header_items(request, IF_NONE_MATCH).any(|it| it == "*" || it.trim_start_matches("W/") == tag)
}
