//! A mapping by NAT-PMP or UPnP, which `portmapper` renews at half its lifetime.

use std::io;
use std::net::SocketAddrV4;
use std::num::NonZeroU16;
use std::time::Duration;

use portmapper::{Client, Config};
use tokio::sync::watch;
use tokio::time::timeout;

use super::nat_pmp;

/// `portmapper` does not report a refusal, so a request counts as refused after this long.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(3);
/// Longer than `portmapper` waits for the answers to a NAT-PMP request.
const RESEND_DELAY: Duration = Duration::from_millis(1100);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Protocol {
    NatPmp,
    Upnp,
}

pub(super) struct Lease {
    protocol: Protocol,
    port: NonZeroU16,
    /// Has only `protocol` enabled. With more, it would renew by UPnP whichever one made the mapping.
    client: Client,
    address: watch::Receiver<Option<SocketAddrV4>>,
}

impl Lease {
    /// Returns a lease that is yet to be requested, if the router answers `protocol`.
    pub(super) async fn probe(protocol: Protocol, port: NonZeroU16) -> Option<Lease> {
        let client = Client::new(Config {
            enable_upnp: protocol == Protocol::Upnp,
            enable_pcp: false,
            enable_nat_pmp: protocol == Protocol::NatPmp,
            protocol: portmapper::Protocol::Tcp,
        });
        let found = client.probe().await.ok()?.ok()?;
        let address = client.watch_external_address();
        let lease = Lease { protocol, port, client, address };
        (found.upnp || found.nat_pmp).then_some(lease)
    }

    /// Asks for the mapping, and returns whether the router granted it.
    pub(super) async fn request(&mut self) -> bool {
        self.client.update_local_port(self.port);
        // `portmapper` sends a NAT-PMP request once, and the datagram may be lost.
        if self.protocol == Protocol::NatPmp
            && timeout(RESEND_DELAY, self.address.changed()).await.is_err()
        {
            self.client.procure_mapping();
        }
        let is_granted = self.granted_address().await.is_some();
        self.address.mark_changed();
        is_granted
    }

    /// Returns the public address, at first and then whenever it changes. Returns `None` once the
    /// mapping has expired and the router has not granted it again.
    pub(super) async fn next_address(&mut self) -> Option<SocketAddrV4> {
        self.address.changed().await.ok()?;
        self.granted_address().await
    }

    async fn granted_address(&mut self) -> Option<SocketAddrV4> {
        *timeout(REQUEST_TIMEOUT, self.address.wait_for(Option::is_some)).await.ok()?.ok()?
    }

    /// Removes the mapping from the router.
    pub(super) async fn remove(self) -> io::Result<()> {
        if self.protocol == Protocol::NatPmp {
            drop(self.client);
            return nat_pmp::remove_tcp_mapping(self.port).await;
        }
        self.client.deactivate();
        // The client handles messages in order, so it answers this one after the removal.
        let _ = self.client.probe().await;
        Ok(())
    }
}
