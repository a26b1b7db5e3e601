//! The routes, and the upgrade that hands a socket to its room. A connection makes one request.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use hyper::body::Incoming;
use hyper::header::{CONNECTION, CONTENT_TYPE, HeaderValue, X_CONTENT_TYPE_OPTIONS};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use stompede_shared::protocol::RoomCode;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::lobby::Lobby;
use super::socket::Socket;
use crate::gate::Pass;
use crate::refusal::{Cause, Refusal};

const MOST_HEADER_BYTES: usize = 32 << 10;
/// For a connection that is only going to be refused.
const SHORT_PATIENCE: Duration = Duration::from_secs(1);

pub(super) async fn serve(stream: TcpStream, pass: Result<Pass, Refusal>, lobby: &Arc<Lobby>) {
    let (patience, cause) = match &pass {
        Ok(_) => (
            Duration::from_secs(lobby.gate.limits.handshake_seconds.get().into()),
            Cause::Handshake,
        ),
        Err(refusal) => (SHORT_PATIENCE, refusal.cause),
    };
    let pass = Mutex::new(Some(pass));
    let service = service_fn(|request| {
        let pass = pass.lock().ok().and_then(|mut pass| pass.take());
        let second = || Err(Cause::Malformed.because("a connection makes one request"));
        std::future::ready(Ok::<_, Infallible>(route(request, pass.unwrap_or_else(second), lobby)))
    });
    let served = http1::Builder::new()
        .header_read_timeout(None)
        .max_buf_size(MOST_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    match tokio::time::timeout(patience, served).await {
        Ok(Err(error)) if error.is_parse() => lobby.metrics.count(Cause::Malformed),
        Ok(_) => {}
        Err(_) => lobby.metrics.count(cause),
    }
}

fn route(
    request: Request<Incoming>,
    pass: Result<Pass, Refusal>,
    lobby: &Arc<Lobby>,
) -> Response<String> {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return text(StatusCode::METHOD_NOT_ALLOWED, "only GET is served");
    }
    let forwarded = request.headers().get_all("x-forwarded-for").iter().map(HeaderValue::as_bytes);
    let pass = pass.and_then(|pass| pass.forwarded_for(forwarded));
    let path = request.uri().path().trim_end_matches('/');
    match (path, path.strip_prefix("/rooms/").map(str::parse), pass) {
        // A server that is full is still well, and more than ever worth watching.
        ("/healthz", ..) => text(StatusCode::OK, "ok"),
        ("/metrics", ..) => text(StatusCode::OK, lobby.metrics_page().trim_end()),
        (.., Err(refusal)) => refuse(&refusal, lobby),
        (_, Some(Ok(code)), Ok(pass)) => upgrade(request, code, pass, lobby),
        (_, Some(Err(reason)), _) => text(StatusCode::BAD_REQUEST, &reason),
        ("", _, Ok(pass)) => upgrade(request, RoomCode::default(), pass, lobby),
        ("/rooms", ..) => {
            let rooms = lobby.censuses();
            let list = Vec::from_iter(rooms.iter().map(|(code, census)| census.listing(code)));
            let body = serde_json::to_string(&list).expect("numbers and strings always serialise");
            respond(StatusCode::OK, "application/json", &body)
        }
        _ => text(StatusCode::NOT_FOUND, "there is nothing here; rooms are at /rooms/CODE"),
    }
}

fn upgrade(
    mut request: Request<Incoming>,
    code: RoomCode,
    mut pass: Pass,
    lobby: &Arc<Lobby>,
) -> Response<String> {
    let Ok(response) = create_response_with_body(&request, String::new) else {
        let advice = "This is a Stompede server. To play, run `stompede join` with this address.";
        return text(StatusCode::UPGRADE_REQUIRED, advice);
    };
    if let Err(refusal) = lobby.check_room_for(&code) {
        return refuse(&refusal, lobby);
    }
    pass.room = code;
    let (upgrade, lobby) = (hyper::upgrade::on(&mut request), lobby.clone());
    tokio::spawn(async move {
        match take_socket(upgrade, pass).await {
            Ok(socket) => lobby.join(socket),
            Err(error) => tracing::debug!(%error, "an upgrade failed"),
        }
    });
    response
}

/// Gets the TCP stream back from hyper, with whatever hyper had read past the request.
async fn take_socket(upgrade: OnUpgrade, pass: Pass) -> Result<Socket, Box<dyn std::error::Error>> {
    let parts = upgrade.await?.downcast::<TokioIo<TcpStream>>().map_err(|_| "not a TCP stream")?;
    Ok(Socket::new(parts.io.into_inner(), parts.read_buf.to_vec(), pass).await?)
}

fn refuse(refusal: &Refusal, lobby: &Lobby) -> Response<String> {
    tracing::debug!(cause = refusal.cause.label(), "refused");
    lobby.metrics.count(refusal.cause);
    let is_theirs = refusal.cause == Cause::Address;
    text(
        if is_theirs { StatusCode::TOO_MANY_REQUESTS } else { StatusCode::SERVICE_UNAVAILABLE },
        &refusal.reason,
    )
}

fn text(status: StatusCode, line: &str) -> Response<String> {
    respond(status, "text/plain; charset=utf-8", line)
}

fn respond(status: StatusCode, kind: &'static str, body: &str) -> Response<String> {
    let mut response = Response::new(format!("{body}\n"));
    *response.status_mut() = status;
    let headers =
        [(CONTENT_TYPE, kind), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CONNECTION, "close")];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
