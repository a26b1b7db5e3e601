//! Tests of the limits on connections and passwords.

use super::*;
use crate::room::AccessCheck;

fn access(proxies: &[&str]) -> Arc<AccessControl> {
    let proxies = proxies.iter().map(|it| it.parse().unwrap()).collect();
    AccessControl::new(Limits::default(), Bans::default(), proxies)
}

fn connect(access: &Arc<AccessControl>, peer: &str, headers: &[&str]) -> Result<Permit, Refusal> {
    access.admit(peer.parse().unwrap())?.forwarded_for(headers.iter().map(|it| it.as_bytes()))
}

fn connect_many(
    access: &Arc<AccessControl>,
    peer: impl Fn(u32) -> String,
    headers: &[&str],
) -> Vec<Permit> {
    (0..300).filter_map(|number| connect(access, &peer(number), headers).ok()).collect()
}

#[tokio::test(start_paused = true)]
async fn an_address_has_100_connections_and_loopback_any_number_unless_it_is_a_proxy() {
    let (plain, proxied) = (access(&[]), access(&["127.0.0.1"]));
    let groups = [
        connect_many(&plain, |n| ["192.0.2.1", "::ffff:192.0.2.1"][n as usize % 2].into(), &[]),
        connect_many(&plain, |n| format!("2001:db8::{n}"), &[]),
        connect_many(&plain, |_| "127.0.0.1".into(), &["192.0.2.1"]),
        connect_many(&plain, |_| "::1".into(), &[]),
        connect_many(&proxied, |_| "127.0.0.1".into(), &[]),
        connect_many(&proxied, |_| "127.0.0.1".into(), &["192.0.2.1"]),
    ];
    let seated =
        |group: &Vec<Permit>| group.iter().filter(|it| it.check_new_member().is_ok()).count();
    assert_eq!(groups.each_ref().map(seated), [100, 100, 300, 300, 100, 100]);
    tokio::time::advance(Duration::from_secs(60)).await;
    assert!(connect(&plain, "192.0.2.1", &[]).is_err());
    assert_eq!(plain.connections(), 1_000);
    drop(groups);
    assert_eq!(
        (plain.connections(), seated(&connect_many(&plain, |_| "192.0.2.1".into(), &[]))),
        (0, 100)
    );
}

#[tokio::test(start_paused = true)]
async fn an_address_that_comes_and_goes_in_a_loop_is_slowed_and_later_forgotten() {
    let access = access(&[]);
    let accepted = || (0..1_000).filter(|_| connect(&access, "192.0.2.1", &[]).is_ok()).count();
    assert_eq!(accepted(), 200);
    tokio::time::advance(Duration::from_secs(1)).await;
    assert_eq!(accepted(), 20);
    for number in 0..10_000 {
        tokio::time::advance(Duration::from_millis(10)).await;
        connect(&access, &format!("2001:db8:{number:x}::1"), &[]).unwrap();
    }
    assert!(access.usage().addresses.len() < 20);
}

#[tokio::test]
async fn a_forwarded_address_counts_only_if_a_trusted_proxy_added_it() {
    let access = access(&["10.0.0.0/8"]);
    for (peer, headers, address) in [
        ("192.0.2.1", &["198.51.100.1"][..], "192.0.2.1"),
        ("10.0.0.1", &["198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", &["203.0.113.9, 198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", &["203.0.113.9", "198.51.100.1:5000, 10.0.0.2"], "198.51.100.1"),
        ("::ffff:10.0.0.1", &["é, 2001:db8::1"], "2001:db8::1"),
        ("10.0.0.1", &["203.0.113.9, unknown"], "10.0.0.1"),
    ] {
        assert_eq!(connect(&access, peer, headers).unwrap().address().to_string(), address);
    }
}

#[tokio::test(start_paused = true)]
async fn twenty_wrong_passwords_stop_their_address_alone_and_not_for_long() {
    let access = access(&[]);
    let attempt =
        |peer, is_correct| connect(&access, peer, &[]).unwrap().check_password_attempt(is_correct);
    assert!((0..40).all(|_| attempt("192.0.2.1", true).is_ok()));
    assert_eq!((0..40).filter(|_| attempt("192.0.2.1", false).is_ok()).count(), 20);
    assert_eq!(attempt("192.0.2.1", true).unwrap_err().cause, Cause::Attempts);
    assert_eq!(attempt("192.0.2.2", true), Ok(()));
    tokio::time::advance(Duration::from_secs(3)).await;
    assert_eq!(attempt("192.0.2.1", true), Ok(()));
}

fn invited(
    access: &Arc<AccessControl>,
    key: u32,
    code: u8,
    direct: Option<&str>,
) -> Result<Permit, Refusal> {
    let mut key_hash = [0; 32];
    key_hash[8..12].copy_from_slice(&key.to_be_bytes());
    let direct = direct.map(|it| it.parse().unwrap());
    access.admit_guest(guest::InvitedGuest::new(key_hash, [code; 32], false, direct))
}

#[tokio::test(start_paused = true)]
async fn invited_guests_are_limited_by_their_key_by_their_real_address_and_by_their_code() {
    let access = access(&[]);
    let seated = |guest: &dyn Fn(u32) -> Result<Permit, Refusal>| {
        let permits = Vec::from_iter((1..=1_000).filter_map(|number| guest(number).ok()));
        permits.iter().filter(|it| it.check_new_member().is_ok()).count()
    };
    assert_eq!(seated(&|_| invited(&access, 0, 1, None)), 100);
    assert_eq!(seated(&|key| invited(&access, key, 2, Some("192.0.2.1"))), 100);
    assert_eq!(seated(&|key| invited(&access, key, 3, None)), 512);
    assert!(invited(&access, 2_000, 4, None).is_ok());
    assert_eq!(access.connections(), 0);
}

#[tokio::test(start_paused = true)]
async fn new_keys_get_no_more_guesses_at_the_password_and_one_key_cannot_lock_the_others_out() {
    let access = access(&[]);
    let attempt = |key, code, is_correct| {
        invited(&access, key, code, None).unwrap().check_password_attempt(is_correct).is_ok()
    };
    assert_eq!((0..100).filter(|_| attempt(0, 1, false)).count(), 20);
    assert!(attempt(1, 1, true));
    assert_eq!((1..100).filter(|&key| attempt(key, 1, false)).count(), 20);
    assert!(!attempt(200, 1, true) && attempt(200, 2, true));
}

#[tokio::test]
async fn a_guest_cannot_choose_an_address_and_is_held_to_one_that_appears_later() {
    let access = access(&["::/0"]);
    let guest = guest::InvitedGuest::new([0xff; 32], [1; 32], false, None);
    let permit = access.admit_guest(guest.clone()).unwrap();
    let permit = permit.forwarded_for([&b"192.0.2.9"[..]].into_iter()).unwrap();
    assert_eq!(permit.address().to_string(), "2001:2f:ffff:ffff:ffff:ffff:ffff:ffff");
    access.bans.add([Ban::new("192.0.2.1".parse().unwrap(), None, None)]).unwrap();
    assert_eq!(permit.check_new_member(), Ok(()));
    guest.set_direct_address("192.0.2.1".parse().unwrap());
    assert_eq!(permit.check_new_member().unwrap_err().cause, Cause::Banned);
}
