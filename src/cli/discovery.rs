//! Makes a server discoverable on the local network: its addresses, and its mDNS announcement.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};
use stompede::shared::protocol::MDNS_SERVICE;
use stompede::shared::{Seat, printable};

/// How long to wait for the mDNS goodbye packet to be sent.
const UNREGISTER_TIMEOUT: Duration = Duration::from_millis(100);

/// Returns the addresses at which other machines can reach a listener, IPv4 first.
pub(super) fn join_addresses(listener: SocketAddr) -> Vec<String> {
    let is_listened_on = |ip: &IpAddr| match listener.ip().to_canonical() {
        IpAddr::V4(any) if any.is_unspecified() => ip.is_ipv4(),
        bound => bound.is_unspecified() || bound == *ip,
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable =
        interfaces.filter(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    let mut ips = Vec::from_iter(usable.map(|it| it.ip()).filter(is_listened_on));
    ips.sort_by_key(IpAddr::is_ipv6);
    ips.into_iter().map(|ip| link_to(SocketAddr::new(ip, listener.port()))).collect()
}

/// Returns an address to give to friends. It is an `http://` link if the browser client is built in.
pub(super) fn link_to(address: SocketAddr) -> String {
    let scheme = if super::web_client::is_built_in() { "http://" } else { "" };
    format!("{scheme}{address}")
}

pub(super) fn host_name() -> String {
    gethostname::gethostname().to_string_lossy().into()
}

/// Answers mDNS queries for a server, until it is dropped.
pub(super) struct Announcer {
    daemon: ServiceDaemon,
    service: String,
}

impl Announcer {
    /// Returns `None` for a server on loopback. A failure is only logged, since players can still
    /// join.
    pub(super) fn start(name: &str, listener: SocketAddr) -> Option<Announcer> {
        if listener.ip().to_canonical().is_loopback() {
            return None;
        }
        Announcer::register(name, listener)
            .inspect_err(|error| tracing::warn!(%error, "cannot announce the server"))
            .ok()
    }

    /// The name goes in a TXT record, so that it can be any text and need not be unique.
    fn register(name: &str, listener: SocketAddr) -> mdns_sd::Result<Announcer> {
        let (daemon, bound) = (ServiceDaemon::new()?, listener.ip().to_canonical());
        daemon.disable_interface(match bound {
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
        let service = match bound.is_unspecified() {
            true => service(&[])?.enable_addr_auto(),
            false => daemon.enable_interface(bound).and_then(|()| service(&[bound]))?,
        };
        let announcer = Announcer { daemon, service: service.get_fullname().into() };
        announcer.daemon.register(service).map(|()| announcer)
    }
}

impl Drop for Announcer {
    fn drop(&mut self) {
        let _ =
            self.daemon.unregister(&self.service).map(|done| done.recv_timeout(UNREGISTER_TIMEOUT));
        let _ = self.daemon.shutdown();
    }
}
