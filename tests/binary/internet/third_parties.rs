//! Records where a machine sends packets.

use crate::support::machine::Machine;
use crate::support::wait::wait_for;

/// Starts recording what is sent to anyone but the machine in the network numbered `peer`, apart from
/// mDNS and the kernel's own IGMP and ICMPv6. It adds a default route for IPv6, so that packets by
/// IPv6 are seen too.
pub(crate) fn watch(machine: &Machine, number: u8, peer: u8) {
    machine.shell(&format!(
        "ip address add 2001:db8:{number}::2/64 dev uplink nodad
        ip route add default via 2001:db8:{number}::1
        nft 'table inet watch {{
            set v4 {{ type ipv4_addr . inet_service; flags dynamic; }}
            set v6 {{ type ipv6_addr . inet_service; flags dynamic; }}
            chain output {{
                type filter hook output priority filter
                oifname lo accept
                meta l4proto {{ igmp, icmpv6 }} accept
                ip daddr 11.0.{peer}.2 accept
                ip6 daddr 2001:db8:{peer}::2 accept
                ip daddr 224.0.0.251 udp dport 5353 accept
                ip6 daddr ff02::fb udp dport 5353 accept
                add @v4 {{ ip daddr . th dport }}
                add @v6 {{ ip6 daddr . th dport }}
            }}
        }}'"
    ));
}

/// Returns each `ADDRESS . PORT` that was recorded.
pub(crate) fn third_parties(machine: &Machine) -> Vec<String> {
    let table = machine.shell("nft list table inet watch");
    let sets = table.split("elements = {").skip(1).map(|it| it.split('}').next().unwrap());
    sets.flat_map(|set| set.split(',')).map(|it| it.trim().into()).collect()
}

#[track_caller]
pub(crate) fn wait_for_packet_to(machine: &Machine, destination: &str) {
    wait_for(destination, || third_parties(machine).into_iter().find(|it| it == destination));
}
