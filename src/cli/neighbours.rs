//! How others on the network find a server: by its addresses, and by its announcement.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};
use stompede::shared::protocol::MDNS_SERVICE;
use stompede::shared::{Seat, printable};

/// For the word that the server is gone to go out.
const FAREWELL_PATIENCE: Duration = Duration::from_millis(100);

/// The addresses at which other machines reach a listener, the likeliest first. They are links if
/// a browser can play there.
pub(super) fn ways_to(listener: SocketAddr) -> Vec<String> {
    let is_heard = |ip: &IpAddr| match listener.ip().to_canonical() {
        IpAddr::V4(any) if any.is_unspecified() => ip.is_ipv4(),
        own => own.is_unspecified() || own == *ip,
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable =
        interfaces.filter(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    let mut ips = Vec::from_iter(usable.map(|it| it.ip()).filter(is_heard));
    ips.sort_by_key(IpAddr::is_ipv6);
    let scheme = if super::browser::is_built_in() { "http://" } else { "" };
    ips.into_iter().map(|ip| format!("{scheme}{}", SocketAddr::new(ip, listener.port()))).collect()
}

pub(super) fn machine_name() -> String {
    gethostname::gethostname().to_string_lossy().into()
}

/// Answers mDNS questions for a server, until it is dropped.
pub(super) struct Beacon {
    daemon: ServiceDaemon,
    service: String,
}

impl Beacon {
    /// There is none for a server on loopback. A failure is logged, and the server can still be joined.
    pub(super) fn light(name: &str, listener: SocketAddr) -> Option<Beacon> {
        let lit = (!listener.ip().to_canonical().is_loopback())
            .then(|| Beacon::try_light(name, listener))?;
        lit.inspect_err(|error| tracing::warn!(%error, "cannot announce the server")).ok()
    }

    /// The name is a property, so that it can be any text and two servers can have the same.
    fn try_light(name: &str, listener: SocketAddr) -> mdns_sd::Result<Beacon> {
        let (daemon, own) = (ServiceDaemon::new()?, listener.ip().to_canonical());
        daemon.disable_interface(match own {
            IpAddr::V6(any) if any.is_unspecified() => vec![IfKind::LoopbackV4, IfKind::LoopbackV6],
            IpAddr::V4(any) if any.is_unspecified() => vec![IfKind::LoopbackV4, IfKind::IPv6],
            _ => vec![IfKind::All],
        })?;
        let id = format!("stompede-{:08x}", fastrand::u32(..));
        let (host, properties) =
            (format!("{id}.local."), [("name", printable(name, Seat::MAX_NAME_LEN))]);
        let service = |ips: &[IpAddr]| {
            ServiceInfo::new(MDNS_SERVICE, &id, &host, ips, listener.port(), &properties[..])
        };
        let service = match own.is_unspecified() {
            true => service(&[])?.enable_addr_auto(),
            false => daemon.enable_interface(own).and_then(|()| service(&[own]))?,
        };
        let beacon = Beacon { daemon, service: service.get_fullname().into() };
        beacon.daemon.register(service).map(|()| beacon)
    }
}

impl Drop for Beacon {
    fn drop(&mut self) {
        let _ =
            self.daemon.unregister(&self.service).map(|done| done.recv_timeout(FAREWELL_PATIENCE));
        let _ = self.daemon.shutdown();
    }
}
