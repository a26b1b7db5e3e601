//! Nothing is sent to a third party until the host chooses to invite over the internet.

use crate::internet::network::{HUB, internet, public_machine};
use crate::internet::program::{Program, guest};
use crate::internet::third_parties::{third_parties, wait_for_packet_to, watch};
use crate::support::machine::Machine;
use crate::support::process::stompede;

/// Starts a host at 11.0.1.2, and a guest at 11.0.2.2.
fn two_machines(internet: &Machine) -> [Machine; 2] {
    [(1, 2), (2, 1)].map(|(number, peer)| {
        let machine = public_machine(internet, number);
        watch(&machine, number, peer);
        machine
    })
}

fn assert_no_third_parties(machines: &[Machine]) {
    for machine in machines {
        assert_eq!(third_parties(machine), [""; 0]);
    }
}

#[test]
#[ignore = "needs namespaces and nftables"]
fn a_host_and_a_guest_who_joins_by_address_contact_nobody_else() {
    let internet = internet();
    let machines = two_machines(&internet);
    let host = Program::start(&machines[0], &stompede(&["serve"]));
    host.wait_for("listening on");
    Program::start(&machines[1], &guest("11.0.1.2", "1")).assert_played();
    host.terminate();
    assert_no_third_parties(&machines);
}

#[test]
#[ignore = "needs namespaces and nftables"]
fn an_invite_with_no_relay_contacts_nobody_else() {
    let internet = internet();
    let machines = two_machines(&internet);
    let host = Program::start(&machines[0], &stompede(&["serve", "--invite", "--relay", "none"]));
    let code = format!("stompede:{}", host.wait_for("\ninvite stompede:"));
    Program::start(&machines[1], guest(&code, "1").args(["--relay", "none"])).assert_played();
    host.terminate();
    assert_no_third_parties(&machines);
}

#[test]
#[ignore = "needs namespaces and nftables"]
fn a_host_who_chooses_to_is_seen_to_contact_its_resolver_or_its_router() {
    let internet = internet();
    let [inviting, mapping] = two_machines(&internet);
    let _host = Program::start(
        &inviting,
        &stompede(&["serve", "--invite", "--relay", "https://relay.test"]),
    );
    let _other = Program::start(&mapping, &stompede(&["serve", "--map-port"]));
    wait_for_packet_to(&inviting, &format!("{HUB} . 53"));
    wait_for_packet_to(&mapping, "11.0.2.1 . 5351");
    wait_for_packet_to(&mapping, "239.255.255.250 . 1900");
    // Packets by IPv6 are seen too. This is the address of the machine's gateway.
    let _guest = Program::start(&mapping, &guest("[2001:db8:2::1]:7660", "1"));
    wait_for_packet_to(&mapping, "2001:db8:2::1 . 7660");
}
