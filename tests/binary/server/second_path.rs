//! A client's second path over real sockets: QUIC datagrams, and a second WebSocket.

use stompede::client::{Client, Status};
use stompede::shared::Keys;
use stompede::shared::protocol::datagram::{PathKind, PathSetup};
use tokio_tungstenite::tungstenite::{Message, connect};

use crate::support::client::{client, update_until};
use crate::support::http::rooms;
use crate::support::port_forward::PortForward;
use crate::support::process::serve;

const COINS: [&str; 2] = [".So..#.G", "########"];

/// Updates a client for the time of this many inputs.
fn play(client: &mut Client, ticks: u64) {
    let end = client.session().ticks_played() + ticks;
    update_until(client, |client| client.session().ticks_played() >= end);
}

/// Stalls the WebSocket now and then, until the client has this kind of second path.
fn lose_packets_until(kind: PathKind, client: &mut Client, forward: &PortForward) {
    update_until(client, |client| {
        play(client, 20);
        let stall = forward.stall_first();
        play(client, 10);
        drop(stall);
        client.session().stats().second_path == Some(kind)
    });
}

/// Takes a coin and chats while the first WebSocket carries nothing.
fn play_by_the_second_path_alone(client: &mut Client, forward: &PortForward) {
    play(client, 30);
    let stall = forward.stall_first();
    client.session_mut().set_keys(Keys::RIGHT);
    client.session_mut().say("still here");
    update_until(client, |client| client.session().world().unwrap().seats()[0].coins() == 1);
    update_until(client, |it| {
        it.session_mut().poll_chat().is_some_and(|it| it.text == "still here")
    });
    drop(stall);
    play(client, 30);
    assert_eq!(client.session_mut().poll_chat(), None, "the WebSocket repeated the line");
    assert_eq!((client.status(), client.session().stats().reconnections), (&Status::Playing, 0));
}

#[test]
fn with_only_tcp_forwarded_a_second_websocket_carries_the_game_through_a_stall() {
    let (_server, address) = serve(&COINS, &["--max-players", "1"]);
    let forward = PortForward::to(&address, 1);
    let mut ann = client(&forward.address, "Ann");
    lose_packets_until(PathKind::WebSocket, &mut ann, &forward);
    play_by_the_second_path_alone(&mut ann, &forward);
    let room = &rooms(&address)[0];
    assert_eq!((&room["players"], &room["spectators"]), (&1.into(), &0.into()));
}

#[test]
fn a_second_websocket_with_a_wrong_token_is_closed_and_gets_no_snapshot() {
    let (_server, address) = serve(&COINS, &[]);
    let _ann = client(&address, "Ann");
    let (mut socket, _) = connect(format!("ws://{address}")).unwrap();
    socket.send(Message::binary(PathSetup::new(None, Some(7.into())).encode())).unwrap();
    let messages = Vec::from_iter(std::iter::from_fn(|| socket.read().ok()));
    assert!(matches!(&messages[..], [_goodbye, Message::Close(_)]), "{messages:?}");
}

#[cfg(feature = "quic")]
mod quic {
    use std::net::UdpSocket;
    use std::sync::atomic::Ordering::SeqCst;

    use super::*;

    #[test]
    fn datagrams_carry_the_game_through_a_stall_and_give_way_unnoticed_when_udp_is_blocked() {
        let (_server, address) = serve(&COINS, &[]);
        let forward = PortForward::to(&address, 1);
        let is_udp_blocked = forward.forward_udp();
        let mut ann = client(&forward.address, "Ann");
        lose_packets_until(PathKind::Quic, &mut ann, &forward);
        play_by_the_second_path_alone(&mut ann, &forward);

        is_udp_blocked.store(true, SeqCst);
        update_until(&mut ann, |it| it.session().stats().second_path == Some(PathKind::WebSocket));
        assert_eq!((ann.status(), ann.session().stats().reconnections), (&Status::Playing, 0));
    }

    #[test]
    fn a_packet_of_an_unknown_quic_version_is_not_answered_even_from_a_clients_address() {
        let (_server, address) = serve(&COINS, &[]);
        let forward = PortForward::to(&address, 1);
        let _is_udp_blocked = forward.forward_udp();
        let mut ann = client(&forward.address, "Ann");
        lose_packets_until(PathKind::Quic, &mut ann, &forward);

        for source in ["127.0.0.1:0", "127.0.0.9:0"] {
            let stranger = UdpSocket::bind(source).unwrap();
            stranger.set_nonblocking(true).unwrap();
            stranger.send_to(&[0xC0, 9, 9, 9, 9, 0, 0], &address).unwrap();
            play(&mut ann, 30);
            assert!(stranger.recv(&mut [0; 64]).is_err(), "the server answered {source}");
        }
        assert_eq!(ann.session().stats().second_path, Some(PathKind::Quic));
    }

    #[test]
    fn a_server_opens_its_udp_port_only_when_asked_and_ignores_a_strangers_handshake() {
        let (_server, address) = serve(&COINS, &[]);
        let forward = PortForward::to(&address, 1);
        let mut ann = client(&forward.address, "Ann");
        play(&mut ann, 30);
        drop(UdpSocket::bind(&address).expect("the port is free"));

        // Ann's own first packets, which the forward would have carried, come from another address.
        let captured = UdpSocket::bind(&forward.address).unwrap();
        let stranger = UdpSocket::bind("127.0.0.9:0").unwrap();
        captured.set_nonblocking(true).unwrap();
        stranger.set_nonblocking(true).unwrap();
        let (mut bytes, mut replayed) = ([0; 2_048], 0);
        update_until(&mut ann, |ann| {
            let stall = forward.stall_first();
            play(ann, 10);
            drop(stall);
            play(ann, 20);
            while let Ok(count) = captured.recv(&mut bytes) {
                stranger.send_to(&bytes[..count], &address).unwrap();
                replayed += 1;
            }
            replayed >= 3
        });
        play(&mut ann, 30);
        assert!(UdpSocket::bind(&address).is_err(), "the server does not listen");
        assert!(stranger.recv(&mut bytes).is_err(), "the server answered");
    }
}
