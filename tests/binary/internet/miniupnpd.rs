//! A real miniupnpd on a home's router.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::internet::program::Program;
use crate::support::machine::Machine;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Protocol {
    Upnp,
    Pcp,
    NatPmp,
}

pub(crate) struct Miniupnpd {
    _daemon: Program,
    folder: TempDir,
}

impl Miniupnpd {
    /// Starts it for one protocol. `permission` is `allow` or `deny`.
    pub(crate) fn start(router: &Machine, protocol: Protocol, permission: &str) -> Miniupnpd {
        let folder = tempfile::tempdir().unwrap();
        let [config, leases, pid] = ["config", "leases", "pid"].map(|it| folder.path().join(it));
        let (upnp, others) = if protocol == Protocol::Upnp { ("yes", "no") } else { ("no", "yes") };
        let settings = format!(
            "ext_ifname=uplink\nlistening_ip=lan\nenable_upnp={upnp}\nenable_natpmp={others}\n\
             secure_mode=yes\nlease_file={}\n{permission} 0-65535 0.0.0.0/0 0-65535\n",
            leases.display()
        );
        fs::write(&config, settings).unwrap();
        // One setting enables both PCP and NAT-PMP. Their first bytes are the versions 2 and 0.
        let version = if protocol == Protocol::Pcp { 2 } else { 0 };
        router.shell(&format!(
            "nft add rule inet filter input udp dport 5351 @th,64,8 != {version} drop"
        ));
        // It would copy its log to the real machine's system log, or else to its console.
        router.shell(
            "for file in /dev/log /dev/console; do [ ! -e $file ] || mount --bind /dev/null $file; done",
        );
        let mut command = Command::new("miniupnpd");
        command.args(["-d", "-4", "-f"]).arg(config).arg("-P").arg(pid);
        let daemon = Program::start(router, &command);
        daemon.wait_for(if protocol == Protocol::Upnp { "HTTP listening" } else { "port 5351" });
        Miniupnpd { _daemon: daemon, folder }
    }

    /// Returns when the mapping of a public TCP port expires, in seconds on the router's clock.
    pub(crate) fn expiry(&self, port: &str) -> Option<u64> {
        let leases = fs::read_to_string(self.folder.path().join("leases")).ok()?;
        let lease = leases.lines().find(|it| it.starts_with(&format!("TCP:{port}:")))?;
        lease.split(':').nth(4)?.parse().ok()
    }
}

pub(crate) fn forwards_a_port(router: &Machine) -> bool {
    router.shell("nft list chain inet filter prerouting_miniupnpd").contains("dnat")
}
