//! The routes, and the upgrade that hands a socket to its room. A connection makes one request.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{ALLOW, CONNECTION, CONTENT_TYPE, HeaderName, HeaderValue};
use hyper::header::{SEC_WEBSOCKET_VERSION, UPGRADE, X_CONTENT_TYPE_OPTIONS};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{HeaderMap, Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use stompede_shared::protocol::RoomCode;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::lobby::Lobby;
use super::socket::Socket;
use super::{origin, pending};
use crate::gate::Pass;
use crate::refusal::{Cause, Refusal};

const MAX_HEADER_BYTES: usize = 32 << 10;
/// For a connection that is only going to be refused.
const SHORT_PATIENCE: Duration = Duration::from_secs(1);
/// For the browser client to get down a slow link.
const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(120);

pub(super) type Reply = Response<Full<Bytes>>;

enum Visit {
    Waiting(Result<Pass, Refusal>),
    /// A connection counts for as long as its answer is on its way.
    Answered(Option<Pass>),
}

pub(super) async fn serve(stream: TcpStream, pass: Result<Pass, Refusal>, lobby: &Arc<Lobby>) {
    let (patience, cause) = match &pass {
        Ok(_) => (
            Duration::from_secs(lobby.gate.limits.handshake_seconds.get().into()),
            Cause::Handshake,
        ),
        Err(refusal) => (SHORT_PATIENCE, refusal.cause),
    };
    let visit = Mutex::new(Visit::Waiting(pass));
    let visit = || visit.lock().unwrap_or_else(PoisonError::into_inner);
    let service = service_fn(|request| {
        let mut visit = visit();
        let pass = match std::mem::replace(&mut *visit, Visit::Answered(None)) {
            Visit::Waiting(pass) => pass,
            Visit::Answered(_) => Err(Cause::Malformed.because("a connection makes one request")),
        };
        let (reply, pass) = route(request, pass, lobby);
        *visit = Visit::Answered(pass);
        std::future::ready(Ok::<_, Infallible>(reply))
    });
    let mut served = pin!(
        http1::Builder::new()
            .header_read_timeout(None)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    let mut outcome = timeout(patience, &mut served).await;
    if outcome.is_err() && matches!(*visit(), Visit::Answered(Some(_))) {
        outcome = timeout(DOWNLOAD_PATIENCE, served).await;
    }
    match outcome {
        Ok(Err(error)) if error.is_parse() => lobby.metrics.count(Cause::Malformed),
        Ok(_) => {}
        Err(_) => lobby.metrics.count(cause),
    }
}

/// Gives the pass back, unless a room has it now.
fn route(
    request: Request<Incoming>,
    pass: Result<Pass, Refusal>,
    lobby: &Arc<Lobby>,
) -> (Reply, Option<Pass>) {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        let reply = text(StatusCode::METHOD_NOT_ALLOWED, "only GET and HEAD are served");
        return (with_headers(reply, [(ALLOW, "GET, HEAD")]), None);
    }
    let headers = request.headers();
    let forwarded = headers.get_all("x-forwarded-for").iter().map(HeaderValue::as_bytes);
    let pass = pass.and_then(|pass| pass.forwarded_for(forwarded));
    let path = request.uri().path().trim_end_matches('/');
    let room = if path.is_empty() {
        Some(Ok(RoomCode::default()))
    } else {
        path.strip_prefix("/rooms/").map(str::parse)
    };
    let (reply, pass) = match (path, room, pass) {
        // A server that is full is still well, and more than ever worth watching.
        ("/healthz", _, pass) => (text(StatusCode::OK, "ok"), pass),
        ("/metrics", _, pass) => (text(StatusCode::OK, lobby.metrics_page().trim_end()), pass),
        (.., Err(refusal)) => (refuse(&refusal, lobby), Err(refusal)),
        (_, Some(Ok(code)), Ok(pass)) if asks_for_a_websocket(headers) => {
            return (upgrade(request, code, pass, lobby), None);
        }
        (_, Some(Ok(_)), pass) => (lobby.site.page(headers), pass),
        (_, Some(Err(reason)), pass) => (text(StatusCode::BAD_REQUEST, &reason), pass),
        ("/rooms", _, pass) => (room_list(lobby), pass),
        (.., pass) => {
            let file = path.strip_prefix("/web/").and_then(|name| lobby.site.file(name, headers));
            let nothing =
                || text(StatusCode::NOT_FOUND, "there is nothing here; rooms are at /rooms/CODE");
            (file.unwrap_or_else(nothing), pass)
        }
    };
    (reply, pass.ok())
}

/// An offer of any other protocol, such as `h2c`, is ignored.
fn asks_for_a_websocket(request: &HeaderMap) -> bool {
    list_in(request, UPGRADE).any(|protocol| protocol.eq_ignore_ascii_case("websocket"))
}

/// The items of a header that is a list, which may be spread over several lines.
pub(super) fn list_in(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn room_list(lobby: &Lobby) -> Reply {
    let rooms = lobby.censuses();
    let list = Vec::from_iter(rooms.iter().map(|(code, census)| census.listing(code)));
    let body = serde_json::to_string(&list).expect("numbers and strings always serialise");
    respond(StatusCode::OK, "application/json", (body + "\n").into())
}

fn upgrade(
    mut request: Request<Incoming>,
    code: RoomCode,
    mut pass: Pass,
    lobby: &Arc<Lobby>,
) -> Reply {
    let Ok(response) = create_response_with_body(&request, Full::default) else {
        let reply = text(StatusCode::UPGRADE_REQUIRED, "that is not a sound WebSocket handshake");
        let wanted =
            [(UPGRADE, "websocket"), (CONNECTION, "upgrade, close"), (SEC_WEBSOCKET_VERSION, "13")];
        return with_headers(reply, wanted);
    };
    if lobby.settings().refuses_foreign_origins && origin::is_foreign(request.headers()) {
        return refuse(&Cause::Origin.because("this game is not open to other web pages"), lobby);
    }
    if let Err(refusal) = lobby.check_room_for(&code) {
        return refuse(&refusal, lobby);
    }
    pass.room = code;
    let (upgrade, lobby) = (hyper::upgrade::on(&mut request), lobby.clone());
    tokio::spawn(async move {
        match take_socket(upgrade, pass).await {
            Ok(socket) => pending::serve(socket.into(), lobby).await,
            Err(error) => tracing::debug!(%error, "an upgrade failed"),
        }
    });
    response
}

/// Gets the TCP stream back from hyper, with whatever hyper had read past the request.
async fn take_socket(
    upgrade: OnUpgrade,
    pass: Pass,
) -> Result<Socket, Box<dyn std::error::Error + Send + Sync>> {
    let parts = upgrade.await?.downcast::<TokioIo<TcpStream>>().map_err(|_| "not a TCP stream")?;
    Ok(Socket::new(parts.io.into_inner(), parts.read_buf.to_vec(), pass).await?)
}

fn refuse(refusal: &Refusal, lobby: &Lobby) -> Reply {
    tracing::debug!(cause = refusal.cause.label(), "refused");
    lobby.metrics.count(refusal.cause);
    let status = match refusal.cause {
        Cause::Address => StatusCode::TOO_MANY_REQUESTS,
        Cause::Origin => StatusCode::FORBIDDEN,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    };
    text(status, &refusal.reason)
}

fn text(status: StatusCode, line: &str) -> Reply {
    respond(status, "text/plain; charset=utf-8", format!("{line}\n").into())
}

pub(super) fn respond(status: StatusCode, kind: &'static str, body: Bytes) -> Reply {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    with_headers(
        response,
        [(CONTENT_TYPE, kind), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CONNECTION, "close")],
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
