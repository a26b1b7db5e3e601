use stompede_shared::Level;

use super::*;

fn gate(proxies: &[&str]) -> Arc<Gate> {
    let settings = Settings::new(Level::from_rows(&["S.G", "###"]).unwrap());
    Gate::new(&proxies.iter().map(|it| it.parse().unwrap()).fold(settings, Settings::proxy))
}

fn arrive(gate: &Arc<Gate>, peer: &str, headers: &[&str]) -> Result<Pass, Refusal> {
    gate.admit(peer.parse().unwrap())?.forwarded_for(headers.iter().map(|it| it.as_bytes()))
}

fn crowd(gate: &Arc<Gate>, peer: impl Fn(u32) -> String, headers: &[&str]) -> Vec<Pass> {
    (0..300).filter_map(|number| arrive(gate, &peer(number), headers).ok()).collect()
}

#[tokio::test(start_paused = true)]
async fn an_address_has_100_connections_and_loopback_any_number_unless_it_is_a_proxy() {
    let (plain, proxied) = (gate(&[]), gate(&["127.0.0.1"]));
    let crowds = [
        crowd(&plain, |n| ["192.0.2.1", "::ffff:192.0.2.1"][n as usize % 2].into(), &[]),
        crowd(&plain, |n| format!("2001:db8::{n}"), &[]),
        crowd(&plain, |_| "127.0.0.1".into(), &["192.0.2.1"]),
        crowd(&plain, |_| "::1".into(), &[]),
        crowd(&proxied, |_| "127.0.0.1".into(), &[]),
        crowd(&proxied, |_| "127.0.0.1".into(), &["192.0.2.1"]),
    ];
    let seated =
        |crowd: &Vec<Pass>| crowd.iter().filter(|it| it.check_as_newcomer().is_ok()).count();
    assert_eq!(crowds.each_ref().map(seated), [100, 100, 300, 300, 100, 100]);
    tokio::time::advance(Duration::from_secs(60)).await;
    assert!(arrive(&plain, "192.0.2.1", &[]).is_err());
    assert_eq!(plain.connections(), 1_000);
    drop(crowds);
    assert_eq!(
        (plain.connections(), seated(&crowd(&plain, |_| "192.0.2.1".into(), &[]))),
        (0, 100)
    );
}

#[tokio::test(start_paused = true)]
async fn an_address_that_comes_and_goes_in_a_loop_is_slowed_and_later_forgotten() {
    let gate = gate(&[]);
    let visits = || (0..1_000).filter(|_| arrive(&gate, "192.0.2.1", &[]).is_ok()).count();
    assert_eq!(visits(), 200);
    tokio::time::advance(Duration::from_secs(1)).await;
    assert_eq!(visits(), 20);
    for number in 0..10_000 {
        tokio::time::advance(Duration::from_millis(10)).await;
        arrive(&gate, &format!("2001:db8:{number:x}::1"), &[]).unwrap();
    }
    assert!(gate.books().households.len() < 20);
}

#[tokio::test]
async fn a_forwarded_address_counts_only_as_far_as_proxies_vouch_for_it() {
    let gate = gate(&["10.0.0.0/8"]);
    for (peer, headers, address) in [
        ("192.0.2.1", &["198.51.100.1"][..], "192.0.2.1"),
        ("10.0.0.1", &["198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", &["203.0.113.9, 198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", &["203.0.113.9", "198.51.100.1:5000, 10.0.0.2"], "198.51.100.1"),
        ("::ffff:10.0.0.1", &["é, 2001:db8::1"], "2001:db8::1"),
        ("10.0.0.1", &["203.0.113.9, unknown"], "10.0.0.1"),
    ] {
        assert_eq!(arrive(&gate, peer, headers).unwrap().address().to_string(), address);
    }
}

#[tokio::test(start_paused = true)]
async fn twenty_wrong_passwords_stop_their_address_alone_and_not_for_long() {
    let gate = gate(&[]);
    let attempt = |peer, is_right| arrive(&gate, peer, &[]).unwrap().attempt_a_password(is_right);
    assert!((0..40).all(|_| attempt("192.0.2.1", true).is_ok()));
    assert_eq!((0..40).filter(|_| attempt("192.0.2.1", false).is_ok()).count(), 20);
    assert_eq!(attempt("192.0.2.1", true).unwrap_err().cause, Cause::Attempts);
    assert_eq!(attempt("192.0.2.2", true), Ok(()));
    tokio::time::advance(Duration::from_secs(3)).await;
    assert_eq!(attempt("192.0.2.1", true), Ok(()));
}
