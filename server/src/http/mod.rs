//! The HTTP routes, and the WebSocket upgrade that passes a socket to its room. Each connection
//! serves one request.

mod acceptor;
#[cfg(feature = "quic")]
mod guests;
mod origin;
mod public_records;
mod reply;
mod static_files;

pub(crate) use acceptor::accept;
#[cfg(feature = "quic")]
pub(crate) use guests::accept_guests;
pub(crate) use static_files::StaticFiles;

use std::convert::Infallible;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use http_body_util::Full;
use hyper::body::Incoming;
use hyper::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, ACCESS_CONTROL_EXPOSE_HEADERS, ALLOW, CONNECTION, HeaderName,
    HeaderValue, SEC_WEBSOCKET_VERSION, UPGRADE,
};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{HeaderMap, Method, Request, StatusCode};
use hyper_util::rt::TokioIo;
use stompede_shared::protocol::RoomCode;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::access::Permit;
use crate::notices::{Cause, Refusal, ServerText};
use crate::room::bare_notice;
use crate::room_manager::{RoomManager, await_hello};
use crate::transport::{Socket, Stream};
use public_records::PublicRecords;
use reply::{Reply, respond, text, with_headers};

const MAX_HEADER_BYTES: usize = 32 << 10;
/// The time allowed for the request of a connection that is going to be refused.
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(1);
/// The time allowed for downloading the browser client over a slow link.
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(120);
const NOTICE_HEADER: &str = "stompede-notice";

/// A TCP connection, or an invited guest's stream.
trait ByteStream: AsyncRead + AsyncWrite + Into<Stream> + Unpin + Send + 'static {}

impl<S: AsyncRead + AsyncWrite + Into<Stream> + Unpin + Send + 'static> ByteStream for S {}

/// What a connection may ask for.
#[derive(Clone)]
enum Routes {
    All(Arc<StaticFiles>, Arc<PublicRecords>),
    /// Only a room's WebSocket, and the list of rooms.
    #[cfg_attr(not(feature = "quic"), expect(dead_code, reason = "nobody is invited"))]
    ForGuests,
}

enum RequestState {
    Waiting(Result<Permit, Refusal>),
    /// The permit is held until the response has been sent.
    Answered(Option<Permit>),
}

async fn serve<S: ByteStream>(
    stream: S,
    permit: Result<Permit, Refusal>,
    manager: &Arc<RoomManager>,
    routes: &Routes,
) {
    let (time_limit, cause) = match &permit {
        Ok(_) => (
            Duration::from_secs(manager.access.limits.handshake_seconds.get().into()),
            Cause::Handshake,
        ),
        Err(refusal) => (REFUSAL_TIMEOUT, refusal.cause),
    };
    let state = Mutex::new(RequestState::Waiting(permit));
    let state = || state.lock().unwrap_or_else(PoisonError::into_inner);
    let service = service_fn(|request: Request<Incoming>| async move {
        let earlier = std::mem::replace(&mut *state(), RequestState::Answered(None));
        let permit = match earlier {
            RequestState::Waiting(permit) => permit,
            RequestState::Answered(_) => Err(Cause::Malformed.because(ServerText::RequestRepeated)),
        };
        let is_shared = is_for_any_page(request.uri().path(), manager);
        let (reply, permit) = route::<S>(request, permit, manager, routes).await;
        *state() = RequestState::Answered(permit);
        let cors =
            [(ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (ACCESS_CONTROL_EXPOSE_HEADERS, NOTICE_HEADER)];
        Ok::<_, Infallible>(with_headers(reply, cors.into_iter().filter(|_| is_shared)))
    });
    let mut served = pin!(
        http1::Builder::new()
            .header_read_timeout(None)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    let mut outcome = timeout(time_limit, &mut served).await;
    if outcome.is_err() && matches!(*state(), RequestState::Answered(Some(_))) {
        outcome = timeout(DOWNLOAD_TIMEOUT, served).await;
    }
    match outcome {
        Ok(Err(error)) if error.is_parse() => manager.metrics.count_refusal(Cause::Malformed),
        Ok(_) => {}
        Err(_) => manager.metrics.count_refusal(cause),
    }
}

/// Whether the pages of other sites may read the response, as a static copy of the client must.
fn is_for_any_page(path: &str, manager: &RoomManager) -> bool {
    (matches!(path.trim_end_matches('/'), "/rooms" | "/records") || path.starts_with("/replays/"))
        && !manager.settings().refuses_foreign_origins
}

/// Returns the response, and the permit unless it has moved to a WebSocket.
async fn route<S: ByteStream>(
    request: Request<Incoming>,
    permit: Result<Permit, Refusal>,
    manager: &Arc<RoomManager>,
    routes: &Routes,
) -> (Reply, Option<Permit>) {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        let reply = text(StatusCode::METHOD_NOT_ALLOWED, "only GET and HEAD are served");
        return (with_headers(reply, [(ALLOW, "GET, HEAD")]), None);
    }
    let headers = request.headers();
    let forwarded = headers.get_all("x-forwarded-for").iter().map(HeaderValue::as_bytes);
    let permit = permit.and_then(|permit| permit.forwarded_for(forwarded));
    let path = request.uri().path().trim_end_matches('/');
    let room = if path.is_empty() {
        Some(Ok(RoomCode::default()))
    } else {
        path.strip_prefix("/rooms/").map(str::parse)
    };
    let (files, records) = match routes {
        Routes::All(files, records) => (Some(files), Some(records)),
        Routes::ForGuests => (None, None),
    };
    let (reply, permit) = match (path, room, permit) {
        // These two are served even over the limits: a full server is healthy, and needs monitoring
        // most.
        ("/healthz", _, permit) if files.is_some() => (text(StatusCode::OK, "ok"), permit),
        ("/metrics", _, permit) if files.is_some() => {
            (text(StatusCode::OK, manager.metrics_page().trim_end()), permit)
        }
        (.., Err(refusal)) => (refuse(&refusal, manager), Err(refusal)),
        (_, Some(Ok(code)), Ok(permit)) if is_websocket_request(headers) => {
            return (upgrade::<S>(request, code, permit, manager), None);
        }
        (_, Some(Ok(_)), permit) if let Some(files) = files => (files.page(headers), permit),
        (_, Some(Err(reason)), permit) => (text(StatusCode::BAD_REQUEST, &reason), permit),
        (.., Ok(permit)) if let Err(refusal) = permit.check_code() => {
            (refuse(&refusal, manager), Ok(permit))
        }
        ("/rooms", _, permit) => (room_list(manager), permit),
        ("/records", _, permit) if let Some(records) = records => {
            (records.list(manager).await, permit)
        }
        (.., permit) if let Some((records, id)) = records.zip(path.strip_prefix("/replays/")) => {
            (records.replay(id, manager).await, permit)
        }
        ("/web", _, permit) if let Some(files) = files => (files.page(headers), permit),
        (.., permit) => {
            let file = path.strip_prefix("/web/").and_then(|name| files?.file(name, headers));
            let not_found =
                || text(StatusCode::NOT_FOUND, "there is nothing here; rooms are at /rooms/CODE");
            (file.unwrap_or_else(not_found), permit)
        }
    };
    (reply, permit.ok())
}

/// An offer of any other protocol, such as `h2c`, is ignored.
fn is_websocket_request(request: &HeaderMap) -> bool {
    header_items(request, UPGRADE).any(|protocol| protocol.eq_ignore_ascii_case("websocket"))
}

fn room_list(manager: &RoomManager) -> Reply {
    let rooms = manager.room_stats();
    let list = Vec::from_iter(rooms.iter().map(|(code, stats)| stats.listing(code)));
    let body = serde_json::to_string(&list).expect("numbers and strings always serialise");
    respond(StatusCode::OK, "application/json", (body + "\n").into())
}

fn upgrade<S: ByteStream>(
    mut request: Request<Incoming>,
    code: RoomCode,
    mut permit: Permit,
    manager: &Arc<RoomManager>,
) -> Reply {
    let Ok(response) = create_response_with_body(&request, Full::default) else {
        let reply = text(StatusCode::UPGRADE_REQUIRED, "that is not a sound WebSocket handshake");
        let wanted =
            [(UPGRADE, "websocket"), (CONNECTION, "upgrade, close"), (SEC_WEBSOCKET_VERSION, "13")];
        return with_headers(reply, wanted);
    };
    if manager.settings().refuses_foreign_origins && origin::is_foreign(request.headers()) {
        return refuse(&Cause::Origin.because(ServerText::ForeignOrigin), manager);
    }
    // Two rooms must not edit one file.
    let code = if manager.settings().room.document.is_some() { RoomCode::default() } else { code };
    if let Err(refusal) = manager.check_can_join(&code) {
        return refuse(&refusal, manager);
    }
    permit.room = code;
    let (upgrade, manager) = (hyper::upgrade::on(&mut request), manager.clone());
    tokio::spawn(async move {
        match take_socket::<S>(upgrade, permit).await {
            Ok(socket) => await_hello(socket.into(), manager).await,
            Err(error) => tracing::debug!(%error, "an upgrade failed"),
        }
    });
    response
}

/// Gets the stream back from hyper, with whatever hyper had read past the request.
async fn take_socket<S: ByteStream>(
    upgrade: OnUpgrade,
    permit: Permit,
) -> Result<Socket, Box<dyn std::error::Error + Send + Sync>> {
    let parts = upgrade.await?.downcast::<TokioIo<S>>().map_err(|_| "another kind of stream")?;
    Ok(Socket::new(parts.io.into_inner().into(), parts.read_buf.to_vec(), permit).await?)
}

fn refuse(refusal: &Refusal, manager: &RoomManager) -> Reply {
    tracing::debug!(cause = refusal.cause.label(), "refused");
    manager.metrics.count_refusal(refusal.cause);
    let status = match refusal.cause {
        Cause::Address => StatusCode::TOO_MANY_REQUESTS,
        Cause::Origin => StatusCode::FORBIDDEN,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    };
    let mut reply = text(status, &refusal.reason.to_string());
    if let Some(Ok(notice)) = refusal.reason.notice().map(|it| bare_notice(&it).try_into()) {
        reply.headers_mut().insert(NOTICE_HEADER, notice);
    }
    reply
}

/// Returns the items of a comma-separated header, which may be spread over several lines.
fn header_items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}
