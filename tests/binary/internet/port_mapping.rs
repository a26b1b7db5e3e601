//! `serve --map-port` behind a router that runs a real miniupnpd.

use std::fs;
use std::process::Command;

use crate::internet::miniupnpd::{Miniupnpd, Protocol, forwards_a_port};
use crate::internet::network::{Home, Nat, internet, public_machine};
use crate::internet::program::{Program, guest};
use crate::support::process::stompede;
use crate::support::wait::wait_for;

fn serve() -> Command {
    stompede(&["serve", "--map-port", "--no-announce"])
}

fn assert_mapped_renewed_and_removed(protocol: Protocol) {
    let internet = internet();
    let (home, outside) = (Home::new(&internet, 1, Nat::Easy), public_machine(&internet, 2));
    let miniupnpd = Miniupnpd::start(&home.router, protocol, "allow");
    // The first request for a mapping by PCP or NAT-PMP is lost. Probes have the opcode 0.
    let lose_one = "udp dport 5351 @th,72,8 != 0 numgen inc mod 1000 == 0 drop";
    home.router.shell(&format!("nft add rule inet filter input {lose_one}"));
    // libfaketime adds the offset in this file to the server's clocks.
    let offset = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&offset, "+0").unwrap();
    let mut command = serve();
    command.env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1");
    command.env("FAKETIME_TIMESTAMP_FILE", &offset).env("FAKETIME_CACHE_DURATION", "1");
    let host = Program::start(&home.computer, &command);

    let port = host.wait_for("11.0.1.2:");
    let line = host.output().lines().find(|it| it.contains("11.0.1.2:")).unwrap().to_owned();
    let address = line.strip_prefix("friends can join ").unwrap();
    let first_expiry = miniupnpd.expiry(&port).unwrap();
    Program::start(&outside, &guest(address, "0.5")).assert_played();

    // By PCP and NAT-PMP, the router's first answer to the renewal is lost.
    home.router.shell(
        "nft 'add chain inet filter output { type filter hook output priority filter; }'
        nft add rule inet filter output udp sport 5351 numgen inc mod 1000 == 0 drop",
    );
    // Leases last two hours at most, and are renewed halfway.
    fs::write(&offset, "+61m").unwrap();
    wait_for("the renewal", || {
        // A request wakes the server, which then sees the time.
        outside.command(&stompede(&["rooms", address])).output().unwrap();
        miniupnpd.expiry(&port).filter(|expiry| *expiry > first_expiry)
    });
    assert!(outside.command(&stompede(&["rooms", address])).output().unwrap().status.success());

    assert!(forwards_a_port(&home.router));
    host.terminate();
    wait_for("the removal", || (!forwards_a_port(&home.router)).then_some(()));
}

#[test]
#[ignore = "needs namespaces, nftables, miniupnpd and libfaketime"]
fn a_port_mapped_by_upnp_lets_a_guest_in_is_renewed_and_is_removed() {
    assert_mapped_renewed_and_removed(Protocol::Upnp);
}

#[test]
#[ignore = "needs namespaces, nftables, miniupnpd and libfaketime"]
fn a_port_mapped_by_pcp_lets_a_guest_in_is_renewed_and_is_removed() {
    assert_mapped_renewed_and_removed(Protocol::Pcp);
}

#[test]
#[ignore = "needs namespaces, nftables, miniupnpd and libfaketime"]
fn a_port_mapped_by_nat_pmp_lets_a_guest_in_is_renewed_and_is_removed() {
    assert_mapped_renewed_and_removed(Protocol::NatPmp);
}

/// Runs a host in each home at once, and checks that each says `reason` and maps nothing.
fn assert_no_mapping<'a>(homes: impl Iterator<Item = &'a Home>, reason: &str) {
    let hosts: Vec<_> =
        homes.map(|home| (home, Program::start(&home.computer, &serve()))).collect();
    for (home, host) in hosts {
        host.wait_for(reason);
        let output = host.output();
        let mut invitations = output.lines().filter(|it| it.starts_with("friends can join"));
        assert!(invitations.all(|it| it.contains("192.168.1.2:")));
        assert!(!forwards_a_port(&home.router));
        host.terminate();
    }
}

#[test]
#[ignore = "needs namespaces, nftables and miniupnpd"]
fn a_host_is_told_when_the_router_refuses() {
    let internet = internet();
    let homes = [(1, Protocol::Upnp), (2, Protocol::Pcp), (3, Protocol::NatPmp)].map(|(n, it)| {
        let home = Home::new(&internet, n, Nat::Easy);
        (Miniupnpd::start(&home.router, it, "deny"), home)
    });
    assert_no_mapping(homes.iter().map(|(_, home)| home), "the router refuses");
}

#[test]
#[ignore = "needs namespaces and nftables"]
fn a_host_is_told_when_no_router_answers() {
    let internet = internet();
    assert_no_mapping([&Home::new(&internet, 1, Nat::Easy)].into_iter(), "no router answers");
}

#[test]
#[ignore = "needs namespaces, nftables and miniupnpd"]
fn a_host_is_told_when_the_provider_shares_the_address() {
    let internet = internet();
    let homes = [(1, Protocol::Upnp), (2, Protocol::NatPmp)].map(|(number, protocol)| {
        let (provider, home) = Home::behind_carrier_nat(&internet, number);
        (provider, Miniupnpd::start(&home.router, protocol, "allow"), home)
    });
    assert_no_mapping(homes.iter().map(|(_, _, home)| home), "your provider shares your address");
}
