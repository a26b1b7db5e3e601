//! Tests of the code's format, and of a host's answers to strangers.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use iroh::{EndpointAddr, SecretKey, TransportAddr};
use tokio::net::UdpSocket;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::*;

const VERSION_1: &str = include_str!("../../../tests/fixtures/invite-codes-version-1.txt");
const PUBLIC_RELAY: &str = "https://euc1-1.relay.n0.iroh.link./";
const PATIENCE: Duration = Duration::from_secs(30);

fn code_with(relay: Option<&str>, addresses: impl IntoIterator<Item = String>) -> InviteCode {
    let addresses = addresses.into_iter().map(|it| TransportAddr::Ip(it.parse().unwrap()));
    let host = EndpointAddr::from_parts(SecretKey::from_bytes(&[7; 32]).public(), addresses);
    InviteCode::new(&host, relay.map(|url| url.parse().unwrap()), *b"0123456789")
}

fn home_code() -> InviteCode {
    let addresses = ["192.168.1.20:50000", "203.0.113.7:50001", "[2001:db8::7]:50002"];
    code_with(Some(PUBLIC_RELAY), addresses.map(String::from))
}

fn read(text: &str) -> Result<InviteCode, CodeError> {
    InviteCode::find_in(text).expect("it looks like a code")
}

#[test]
fn codes_of_version_1_are_read_and_written() {
    let mut in_den = code_with(Some("http://relay.example.org:3340"), []);
    in_den.room = Some("den".into());
    let codes = [home_code(), in_den];
    assert_eq!(Vec::from_iter(VERSION_1.lines().map(|line| read(line).unwrap())), codes);
    assert_eq!(Vec::from_iter(VERSION_1.lines()), codes.map(|code| code.reveal()));
}

#[test]
fn a_code_reads_the_same_after_what_people_and_chat_programs_do_to_it() {
    let text = home_code().reveal();
    let (start, end) = text.split_at(60);
    for pasted in [
        format!(" \t{text}\r\n"),
        format!("\"{text}\"."),
        format!("\u{201c}`{text}`\u{201d}"),
        format!("<http://{text}/>"),
        format!("> {start}\r\n> {end}"),
        format!("{start}\u{200b}\u{ad}\u{fffd}-{end}"),
        format!("Come and play! invite {text} See you at 8"),
        text.to_uppercase(),
        text.replace("stompede:", ""),
    ] {
        assert_eq!(read(&pasted), Ok(home_code()), "{pasted}");
    }
}

#[test]
fn every_cut_of_a_code_reads_as_cut_and_every_wrong_character_as_mistyped() {
    let text = home_code().reveal();
    for at in "stompede:".len()..text.len() {
        assert_eq!(read(&text[..at]), Err(CodeError::Cut), "cut at {at}");
        for wrong in ('a'..='z').chain('0'..='9').chain(['é']) {
            let typed = format!("{}{wrong}{}", &text[..at], &text[at + 1..]);
            assert!(typed == text || read(&typed) == Err(CodeError::Mistyped), "{typed}");
        }
    }
    assert_eq!(read(&format!("{text}a")), Err(CodeError::Mistyped));
}

#[test]
fn an_intact_code_is_too_new_if_its_version_is_later_and_mistyped_if_its_fields_are_wrong() {
    assert_eq!(read(&code_text::encode(&[2, 9, 9])), Err(CodeError::TooNew));
    let valid = code_text::decode(&home_code().reveal()).unwrap().unwrap();
    let with = |field: &[u8]| [&valid, field].concat();
    for content in [vec![], vec![0], vec![1, 9], with(&[9]), with(&[1, 0]), with(b"\x03\x04ftp:")] {
        assert_eq!(read(&code_text::encode(&content)), Err(CodeError::Mistyped), "{content:?}");
    }
}

#[test]
fn a_host_with_many_addresses_has_a_short_code_that_begins_with_its_public_address() {
    let private = (0..40).flat_map(|n| [format!("10.0.{n}.1:9"), format!("[fd00:{n}::1]:9")]);
    let longest_url = format!("https://{}.org/", "r".repeat(67));
    for relay in [PUBLIC_RELAY, &longest_url] {
        let code = code_with(Some(relay), private.clone().chain(["203.0.113.7:9".into()]));
        assert!(code.reveal().len() <= 230);
        assert_eq!(read(&code.reveal()).unwrap().addresses[0].to_string(), "203.0.113.7:9");
    }
}

#[test]
fn a_guests_signature_is_valid_only_between_the_two_endpoints_that_it_was_made_for() {
    let (code, key) = (home_code(), GuestKey::generate());
    let [guest, other] = [1, 2].map(|seed| SecretKey::from_bytes(&[seed; 32]).public());
    let bytes = credentials::write(&code, &key, guest).try_into().unwrap();
    assert_eq!(credentials::read(&bytes, code.host, guest).unwrap().0, code.secret);
    assert_eq!(credentials::read(&bytes, code.host, other), None);
    assert_eq!(credentials::read(&bytes, other, guest), None);
}

async fn loopback_host() -> (Arc<InviteHost>, mpsc::UnboundedReceiver<Guest>) {
    let host = Arc::new(InviteHost::bind(Ipv4Addr::LOCALHOST.into(), &Relay::None).await.unwrap());
    let (accepting, (sender, guests)) = (host.clone(), mpsc::unbounded_channel());
    tokio::spawn(async move { accepting.accept(|guest| drop(sender.send(guest))).await });
    (host, guests)
}

#[tokio::test]
async fn a_peer_with_the_hosts_key_and_a_wrong_secret_is_closed_and_never_becomes_a_guest() {
    let (host, mut guests) = loopback_host().await;
    let code = InviteCode { secret: [0; 10], ..host.code() };
    let read = tokio::task::spawn_blocking(move || {
        let mut stream = dial(&code).unwrap();
        stream.set_blocking_time(PATIENCE);
        std::io::Read::read(&mut stream, &mut [0]).map_err(|error| error.kind())
    });
    assert!(matches!(read.await.unwrap(), Ok(0) | Err(std::io::ErrorKind::NotConnected)));
    assert!(guests.try_recv().is_err());
}

#[tokio::test]
async fn a_handshake_from_an_unvalidated_address_is_answered_with_one_shorter_retry() {
    let (host, _guests) = loopback_host().await;
    let stranger = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let (code, mut packet) = (host.code(), [0; 2_048]);
    // A guest that dials the stranger supplies a real first packet.
    let detour = InviteCode { addresses: vec![stranger.local_addr().unwrap()], ..code.clone() };
    std::thread::spawn(move || dial(&detour).is_ok());
    let sent = timeout(PATIENCE, stranger.recv(&mut packet)).await.unwrap().unwrap();
    stranger.connect(code.addresses[0]).await.unwrap();
    stranger.send(&packet[..sent]).await.unwrap();
    let mut answers = Vec::new();
    let mut patience = PATIENCE;
    while let Ok(Ok(length)) = timeout(patience, stranger.recv(&mut packet)).await {
        let is_retry = packet[0] & 0xb0 == 0xb0;
        answers.push((is_retry, length < sent));
        patience = Duration::from_secs(1);
    }
    assert_eq!(answers, [(true, true)]);
}
