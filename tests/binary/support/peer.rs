//! A client of the JSON protocol that shares no code with the game.

use std::net::{SocketAddr, TcpStream};

use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};
use tokio_tungstenite::tungstenite::{
    self, ClientRequestBuilder, HandshakeError, Message, WebSocket,
};

use crate::support::virtual_clock::Stream;
use crate::support::wait::Deadline;

pub(crate) struct Peer(pub(crate) WebSocket<Stream>);

impl Peer {
    pub(crate) fn connect(address: &str, room: &str) -> Peer {
        Peer::handshake(TcpStream::connect(address).unwrap(), room, None).unwrap()
    }

    /// Performs the WebSocket handshake. A refusal is returned as its HTTP status and body.
    pub(crate) fn handshake(
        stream: TcpStream,
        room: &str,
        forwarded_for: Option<&str>,
    ) -> Result<Peer, String> {
        let mut request =
            ClientRequestBuilder::new(format!("ws://test/rooms/{room}").parse().unwrap());
        if let Some(address) = forwarded_for {
            request = request.with_header("X-Forwarded-For", address);
        }
        match tungstenite::client(request, Stream::new(stream)) {
            Ok((socket, _)) => Ok(Peer(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                let body = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
                Err(format!("{} {}", response.status().as_u16(), body.trim()))
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// Joins as if through a proxy on 127.0.0.1. Returns the peer and the answer to its hello.
    pub(crate) fn via_proxy(
        address: &str,
        client_ip: &str,
        room: &str,
        fields: Value,
    ) -> (Peer, Value) {
        Peer::handshake(TcpStream::connect(address).unwrap(), room, Some(client_ip))
            .unwrap()
            .send_hello(fields)
    }

    pub(crate) fn send_hello(mut self, fields: Value) -> (Peer, Value) {
        self.send(json!({"hello": fields}));
        let answer = self.next();
        (self, answer)
    }

    /// Closes the connection cleanly. Dropping a peer instead looks like a broken link.
    pub(crate) fn leave(mut self) {
        self.0.close(None).unwrap();
    }

    /// Joins the main room. Returns the peer and the answer to its hello.
    pub(crate) fn hello(address: &str, fields: Value) -> (Peer, Value) {
        Peer::connect(address, "main").send_hello(fields)
    }

    pub(crate) fn spectator(address: &str) -> Peer {
        Peer::hello(address, json!({"spectate": true})).0
    }

    pub(crate) fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// Reads the next message. A close frame is returned as `{"closed": REASON}`.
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
        let deadline = Deadline::start();
        loop {
            let message = self.next();
            if let Some(found) = pick(&message) {
                return found;
            }
            assert!(!deadline.has_passed(), "gave up at {message}");
        }
    }

    /// Returns the content of the next message of this kind.
    #[track_caller]
    pub(crate) fn next_of(&mut self, kind: &str) -> Value {
        self.until(|message| message.get(kind).cloned())
    }

    /// Reads snapshots until the named player meets `condition`, and returns that player.
    #[track_caller]
    pub(crate) fn player(
        &mut self,
        name: &str,
        mut condition: impl FnMut(&Value) -> bool,
    ) -> Value {
        self.until(|message| {
            let entities = message["snapshot"]["entities"].as_array()?;
            entities.iter().find(|entity| entity["name"] == name && condition(entity)).cloned()
        })
    }
}

/// Connects from the source address 127.0.0.`last_octet`.
pub(crate) fn connect_from(last_octet: u8, address: &str) -> std::io::Result<TcpStream> {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
    socket.bind(&SocketAddr::from(([127, 0, 0, last_octet], 0)).into())?;
    socket.connect(&address.parse::<SocketAddr>().unwrap().into())?;
    Ok(socket.into())
}
