//! A UDP socket that drops strangers' packets before QUIC sees them.
//!
//! iroh's own sockets have no filter, and it answers a packet of an unknown QUIC version with a
//! longer one. So the listener gives iroh this socket as a custom transport.

use std::io::{self, IoSliceMut};
use std::net::SocketAddr;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use iroh::endpoint::transports::{
    CustomEndpoint, CustomSender, CustomTransport, RecvInfo, Transmit,
};
use iroh_base::CustomAddr;
use n0_watcher::{Direct, Watchable};
use noq_udp::RecvMeta;

use super::allowlist::Allowlist;

/// Tells this transport's addresses from those of others. It is never sent.
const TRANSPORT_ID: u64 = 1;
const LONG_HEADER_BIT: u8 = 0x80;
const QUIC_VERSION: [u8; 4] = 1_u32.to_be_bytes();

#[derive(Clone, Debug)]
pub(super) struct FilteredSocket {
    socket: Arc<netwatch::UdpSocket>,
    is_ipv4: bool,
    allowlist: Arc<Allowlist>,
    /// Stays empty, since a client already knows the server's address.
    advertised: Watchable<Vec<CustomAddr>>,
}

impl FilteredSocket {
    pub(super) fn new(address: SocketAddr, allowlist: Arc<Allowlist>) -> io::Result<Arc<Self>> {
        let (socket, is_ipv4) =
            (netwatch::UdpSocket::bind_full(address)?.into(), address.is_ipv4());
        Ok(Arc::new(FilteredSocket {
            socket,
            is_ipv4,
            allowlist,
            advertised: Watchable::default(),
        }))
    }

    /// The system may have joined several datagrams of one source, each `meta.stride` bytes long.
    fn accepts(&self, meta: &RecvMeta, buffer: &[u8]) -> bool {
        self.allowlist.contains(meta.addr.ip())
            && buffer[..meta.len].chunks(meta.stride.max(1)).all(has_known_version)
    }
}

/// Anyone can forge an allowed source, so the version is checked too. Only a long header has one.
fn has_known_version(packet: &[u8]) -> bool {
    packet[0] & LONG_HEADER_BIT == 0 || packet[1..].starts_with(&QUIC_VERSION)
}

fn to_custom(address: SocketAddr) -> CustomAddr {
    CustomAddr::from_parts(TRANSPORT_ID, address.to_string().as_bytes())
}

fn from_custom(address: &CustomAddr) -> Option<SocketAddr> {
    str::from_utf8(address.data()).ok()?.parse().ok()
}

impl CustomTransport for FilteredSocket {
    fn bind(&self) -> io::Result<Box<dyn CustomEndpoint>> {
        Ok(Box::new(self.clone()))
    }
}

impl CustomEndpoint for FilteredSocket {
    fn watch_local_addrs(&self) -> Direct<Vec<CustomAddr>> {
        self.advertised.watch()
    }

    fn create_sender(&self) -> Arc<dyn CustomSender> {
        Arc::new(self.clone())
    }

    fn poll_recv(
        &mut self,
        cx: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        metas: &mut [RecvMeta],
        infos: &mut [RecvInfo],
    ) -> Poll<io::Result<usize>> {
        loop {
            ready!(self.socket.poll_recv_noq(cx, &mut buffers[..1], &mut metas[..1]))?;
            if self.accepts(&metas[0], &buffers[0]) {
                // A host with several addresses must answer from the one that was called.
                let local = metas[0].dst_ip.map(|ip| to_custom((ip, 0).into()));
                infos[0] = RecvInfo::new(to_custom(metas[0].addr), local);
                return Poll::Ready(Ok(1));
            }
        }
    }
}

impl CustomSender for FilteredSocket {
    fn is_valid_send_addr(&self, address: &CustomAddr) -> bool {
        from_custom(address).is_some_and(|it| it.is_ipv4() == self.is_ipv4)
    }

    fn poll_send(
        &self,
        cx: &mut Context,
        destination: &CustomAddr,
        source: Option<&CustomAddr>,
        transmit: &Transmit<'_>,
    ) -> Poll<io::Result<()>> {
        let transmit = noq_udp::Transmit {
            destination: from_custom(destination).ok_or(io::ErrorKind::InvalidInput)?,
            ecn: None,
            contents: transmit.contents,
            segment_size: transmit.segment_size,
            src_ip: source.and_then(from_custom).map(|it| it.ip()),
        };
        self.socket.poll_send_noq(cx, &transmit)
    }
}
