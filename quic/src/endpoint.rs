//! What all endpoints have in common.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use iroh::endpoint::{Builder, QuicTransportConfig, presets};
use iroh::{Endpoint, RelayMode};
use tokio::runtime::Runtime;

use crate::congestion;

/// A lost first packet is sent again after three times this. QUIC's default would wait a second.
const INITIAL_ROUND_TRIP: Duration = Duration::from_millis(100);
/// With the limit of one stream, this bounds what a peer can make the other end buffer.
const RECEIVE_WINDOW: u32 = 256 << 10;
/// When this many bytes of datagrams are waiting, the oldest are dropped.
const DATAGRAM_BUFFER: usize = 32 << 10;

/// Runs a client's endpoints, since a client has no runtime of its own. It starts on first use.
pub(crate) static CLIENT_RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    builder.worker_threads(1).thread_name("quic").enable_all();
    builder.build().expect("the system can start a thread")
});

/// Returns a builder for an endpoint that contacts nobody but its peers: no relay, no DNS lookup of
/// peers, and no router.
pub(crate) fn builder() -> Builder {
    let transport = QuicTransportConfig::builder()
        .congestion_controller_factory(Arc::new(congestion::Factory))
        .initial_rtt(INITIAL_ROUND_TRIP)
        .max_concurrent_uni_streams(0_u8.into())
        .max_concurrent_bidi_streams(1_u8.into())
        .stream_receive_window(RECEIVE_WINDOW.into())
        .datagram_receive_buffer_size(Some(DATAGRAM_BUFFER))
        .datagram_send_buffer_size(DATAGRAM_BUFFER);
    Endpoint::builder(presets::Minimal)
        .relay_mode(RelayMode::Disabled)
        .transport_config(transport.build())
}
