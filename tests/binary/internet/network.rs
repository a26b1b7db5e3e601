//! An internet of namespaces, with homes behind routers. It has no link to the real network.

use crate::support::machine::Machine;

/// The address of the internet's own machine, which runs the relay and is everyone's resolver. The
/// rig uses 11.0.0.0/16 because miniupnpd does not count the ranges for documentation as public.
pub(crate) const HUB: &str = "11.0.0.1";

#[derive(Clone, Copy)]
pub(crate) enum Nat {
    /// Keeps a socket's public port for all destinations, so hole punching works.
    Easy,
    /// Picks a random public port for each destination.
    Hard,
    /// Forwards no UDP.
    TcpOnly,
}

pub(crate) fn internet() -> Machine {
    let hub = Machine::first();
    hub.shell(&format!(
        "ip address add {HUB}/32 dev lo
        echo 1 >/proc/sys/net/ipv4/ip_forward
        replace() {{ file=$(mktemp); echo \"$2\" >$file; mount --bind $file $1; rm $file; }}
        replace /etc/resolv.conf 'nameserver {HUB}'
        replace /etc/nsswitch.conf 'hosts: files dns'"
    ));
    hub
}

/// Starts a machine at `SUBNET.2` whose default route is `gateway`.
fn downstream_of(gateway: &Machine, interface: &str, subnet: &str) -> Machine {
    let machine = gateway.attach(interface, subnet);
    machine.shell(&format!("ip route add default via {subnet}.1"));
    machine
}

/// Starts a machine at the public address `11.0.NUMBER.2`, on the internet's interface `wanNUMBER`.
pub(crate) fn public_machine(internet: &Machine, number: u8) -> Machine {
    downstream_of(internet, &format!("wan{number}"), &format!("11.0.{number}"))
}

/// A router with one computer behind it.
pub(crate) struct Home {
    pub(crate) router: Machine,
    pub(crate) computer: Machine,
}

impl Home {
    /// Starts a home at the public address `11.0.NUMBER.2`.
    pub(crate) fn new(internet: &Machine, number: u8, nat: Nat) -> Home {
        Home::with_router(public_machine(internet, number), "192.168.1", nat)
    }

    /// Starts a provider's NAT at `11.0.NUMBER.2`, and returns it with a home behind it.
    pub(crate) fn behind_carrier_nat(internet: &Machine, number: u8) -> (Machine, Home) {
        let provider = Home::with_router(public_machine(internet, number), "100.64.0", Nat::Easy);
        (provider.router, Home::with_router(provider.computer, "192.168.1", Nat::Easy))
    }

    /// Like a real router, it drops whatever arrives unasked. The three empty chains are miniupnpd's.
    fn with_router(router: Machine, lan: &str, nat: Nat) -> Home {
        let (flags, block) = match nat {
            Nat::Easy => ("", ""),
            Nat::Hard => ("fully-random", ""),
            Nat::TcpOnly => ("", "meta l4proto udp drop"),
        };
        router.shell("echo 1 >/proc/sys/net/ipv4/ip_forward");
        router.shell(&format!(
            "nft 'table inet filter {{
                chain miniupnpd {{}}
                chain prerouting_miniupnpd {{}}
                chain postrouting_miniupnpd {{}}
                chain input {{
                    type filter hook input priority filter
                    iifname uplink ct state new drop
                }}
                chain forward {{
                    type filter hook forward priority filter
                    {block}
                    jump miniupnpd
                    iifname uplink ct state new drop
                }}
                chain prerouting {{
                    type nat hook prerouting priority dstnat
                    jump prerouting_miniupnpd
                }}
                chain postrouting {{
                    type nat hook postrouting priority srcnat
                    oifname uplink masquerade {flags}
                }}
            }}'"
        ));
        Home { computer: downstream_of(&router, "lan", lan), router }
    }
}

/// Counts the packets that a machine receives and that match an nftables expression.
pub(crate) struct Counter<'a> {
    machine: &'a Machine,
    name: &'a str,
}

impl<'a> Counter<'a> {
    pub(crate) fn new(machine: &'a Machine, name: &'a str, expression: &str) -> Counter<'a> {
        machine.shell(&format!(
            "nft 'table inet {name} {{
                chain input {{
                    type filter hook input priority filter
                    {expression} counter
                }}
            }}'"
        ));
        Counter { machine, name }
    }

    pub(crate) fn packets(&self) -> u64 {
        let table = self.machine.shell(&format!("nft list table inet {}", self.name));
        let mut words = table.split_whitespace().skip_while(|word| *word != "packets");
        words.nth(1).unwrap().parse().unwrap()
    }
}
