//! What all endpoints have in common.

use std::sync::LazyLock;

use iroh::endpoint::{Builder, presets};
use iroh::{Endpoint, RelayMode};
use tokio::runtime::Runtime;

/// Runs a client's endpoints, since a client has no runtime of its own. It starts on first use.
pub(crate) static CLIENT_RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    builder.worker_threads(1).thread_name("quic").enable_all();
    builder.build().expect("the system can start a thread")
});

/// Returns a builder for an endpoint that contacts nobody but its peers: no relay, no DNS lookup of
/// peers, and no router.
pub(crate) fn builder() -> Builder {
    Endpoint::builder(presets::Minimal).relay_mode(RelayMode::Disabled)
}
