//! A client of the JSON protocol, written as an outsider would.

use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};
use tokio_tungstenite::tungstenite::{
    self, ClientRequestBuilder, HandshakeError, Message, WebSocket,
};

use crate::process::PATIENCE;

pub(crate) struct Peer(pub(crate) WebSocket<TcpStream>);

impl Peer {
    pub(crate) fn connect(address: &str, room: &str) -> Peer {
        Peer::over(TcpStream::connect(address).unwrap(), room, None).unwrap()
    }

    /// A refusal comes as its HTTP status and its text.
    pub(crate) fn over(
        stream: TcpStream,
        room: &str,
        forwarded_for: Option<&str>,
    ) -> Result<Peer, String> {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let request = ClientRequestBuilder::new(format!("ws://test/rooms/{room}").parse().unwrap());
        let request =
            forwarded_for.into_iter().fold(request, |it, to| it.with_header("X-Forwarded-For", to));
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Peer(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                let body = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
                Err(format!("{} {}", response.status().as_u16(), body.trim()))
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// A peer behind a proxy on 127.0.0.1, and the answer to its hello.
    pub(crate) fn behind(address: &str, own: &str, room: &str, fields: Value) -> (Peer, Value) {
        Peer::over(TcpStream::connect(address).unwrap(), room, Some(own)).unwrap().greet(fields)
    }

    pub(crate) fn greet(mut self, fields: Value) -> (Peer, Value) {
        self.send(json!({"hello": fields}));
        let answer = self.next();
        (self, answer)
    }

    /// Only dropping it is a link that has broken.
    pub(crate) fn leave(mut self) {
        self.0.close(None).unwrap();
    }

    /// A peer in the main room, and the first message that it got.
    pub(crate) fn hello(address: &str, fields: Value) -> (Peer, Value) {
        Peer::connect(address, "main").greet(fields)
    }

    pub(crate) fn spectator(address: &str) -> Peer {
        Peer::hello(address, json!({"spectate": true})).0
    }

    pub(crate) fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message. A close frame comes as `{"closed": REASON}`.
    pub(crate) fn next(&mut self) -> Value {
        loop {
            match self.0.read().unwrap() {
                Message::Text(text) => return serde_json::from_str(&text).unwrap(),
                Message::Close(close) => return json!({"closed": close.unwrap().reason.as_str()}),
                _ => {}
            }
        }
    }

    /// Reads until `pick` finds something in a message.
    #[track_caller]
    pub(crate) fn until<T>(&mut self, mut pick: impl FnMut(&Value) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            let message = self.next();
            if let Some(found) = pick(&message) {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "gave up at {message}");
        }
    }

    /// The content of the next message of that kind.
    #[track_caller]
    pub(crate) fn next_of(&mut self, kind: &str) -> Value {
        self.until(|message| message.get(kind).cloned())
    }

    /// The player of that name, in the first snapshot where `holds` is true of them.
    #[track_caller]
    pub(crate) fn player(&mut self, name: &str, mut holds: impl FnMut(&Value) -> bool) -> Value {
        self.until(|message| {
            let entities = message["snapshot"]["entities"].as_array()?;
            entities.iter().find(|entity| entity["name"] == name && holds(entity)).cloned()
        })
    }
}

/// A connection that comes from 127.0.0.`last`.
pub(crate) fn dial_from(last: u8, address: &str) -> std::io::Result<TcpStream> {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
    socket.bind(&SocketAddr::from(([127, 0, 0, last], 0)).into())?;
    socket.connect(&address.parse::<SocketAddr>().unwrap().into())?;
    Ok(socket.into())
}
