//! Dials the host that an invite code names.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::{Arc, LazyLock, OnceLock, Weak};
use std::time::{Duration, Instant};

use iroh::{Endpoint, EndpointAddr, EndpointId, RelayUrl, TransportAddr};
use tokio::sync::{Mutex, Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::stream::LINGER;
use super::{ALPN, GuestKey, InviteCode, InviteStream, MAX_DIALS, Relay, credentials, relay};
use crate::endpoint::CLIENT_RUNTIME;

/// A host that is gone sends nothing, so only a timeout detects it.
const DIAL_TIMEOUT: Duration = Duration::from_secs(7);
const REDIAL_INTERVAL: Duration = Duration::from_millis(200);
/// Dials that start within this time share an endpoint, as those of `bots` do. A later one, such as
/// a reconnection, gets its own, since an old endpoint tries only the path that it last used.
const SHARING_TIME: Duration = Duration::from_millis(400);

static CONFIG: OnceLock<GuestConfig> = OnceLock::new();
static KEY: LazyLock<GuestKey> = LazyLock::new(|| (config().load_key)());
static NEWEST_ENDPOINT: Mutex<Weak<GuestEndpoint>> = Mutex::const_new(Weak::new());
static DIALS: Semaphore = Semaphore::const_new(MAX_DIALS);
/// Each endpoint holds a receiver until it has closed.
static OPEN_ENDPOINTS: LazyLock<watch::Sender<()>> = LazyLock::new(watch::Sender::default);

/// How this process dials. Without one, it uses the code's relay and a new key.
pub struct GuestConfig {
    /// The relay through which it can be reached.
    pub relay: Relay,
    /// Called before the first dial.
    pub load_key: fn() -> GuestKey,
}

impl GuestConfig {
    /// It has no effect after the first dial, or a second time.
    pub fn install(self) {
        let _ = CONFIG.set(self);
    }
}

fn config() -> &'static GuestConfig {
    CONFIG.get_or_init(|| GuestConfig { relay: Relay::Default, load_key: GuestKey::generate })
}

/// Why a host could not be dialled.
#[derive(Debug)]
pub enum DialError {
    /// No endpoint could be bound.
    System(io::Error),
    /// The host did not answer, directly or through its relay.
    NoAnswer,
    /// The host did not answer at its direct addresses, and no relay was tried.
    NoDirectAnswer,
}

/// Opens a stream to the code's host. It blocks, so it must not be called on a runtime's thread.
pub fn dial(code: &InviteCode) -> Result<InviteStream, DialError> {
    let (key, started) = (&*KEY, Instant::now());
    let relays = match &config().relay {
        Relay::Default => Vec::from_iter(code.relay.clone()),
        Relay::None => Vec::new(),
        Relay::Own(url) => [url.clone()].into_iter().chain(code.relay.clone()).collect(),
    };
    let no_answer = if relays.is_empty() { DialError::NoDirectAnswer } else { DialError::NoAnswer };
    let direct = code.addresses.iter().copied().map(TransportAddr::Ip);
    let relayed = relays.iter().cloned().map(TransportAddr::Relay);
    let host = EndpointAddr::from_parts(code.host, direct.chain(relayed));
    let dialling = async {
        let endpoint = GuestEndpoint::shared(code, relays.first(), started).await?;
        let _turn = DIALS.acquire().await;
        // A handshake is sent on every path, and a Retry's token is valid on only one. So it fails
        // if the paths overtake each other.
        loop {
            match endpoint.open(host.clone(), code, key).await {
                Some(stream) => return Ok(stream),
                None => sleep(REDIAL_INTERVAL).await,
            }
        }
    };
    let dialled = CLIENT_RUNTIME.block_on(async { timeout(DIAL_TIMEOUT, dialling).await });
    dialled.map_err(|_| no_answer)?.map_err(DialError::System)
}

/// Waits up to a second for dropped streams to deliver their last bytes. Call it before the process
/// exits, since no kernel does that for QUIC.
pub fn wait_for_dialled_streams() {
    if !OPEN_ENDPOINTS.is_closed() {
        let _ = CLIENT_RUNTIME.block_on(async { timeout(LINGER, OPEN_ENDPOINTS.closed()).await });
    }
}

/// Dropping it closes the endpoint in the background.
struct GuestEndpoint {
    endpoint: Endpoint,
    host: EndpointId,
    bound_at: Instant,
    open: watch::Receiver<()>,
}

impl GuestEndpoint {
    async fn shared(
        code: &InviteCode,
        home_relay: Option<&RelayUrl>,
        dial_started: Instant,
    ) -> io::Result<Arc<GuestEndpoint>> {
        let mut newest = NEWEST_ENDPOINT.lock().await;
        if let Some(shared) = newest.upgrade()
            && shared.host == code.host
            && dial_started < shared.bound_at + SHARING_TIME
        {
            return Ok(shared);
        }
        let relays = Vec::from_iter(home_relay.cloned());
        let endpoint = relay::bind(&local_ips(code), &relays, Vec::new()).await?;
        let (host, bound_at, open) = (code.host, Instant::now(), OPEN_ENDPOINTS.subscribe());
        let shared = Arc::new(GuestEndpoint { endpoint, host, bound_at, open });
        *newest = Arc::downgrade(&shared);
        Ok(shared)
    }

    async fn open(
        self: &Arc<GuestEndpoint>,
        host: EndpointAddr,
        code: &InviteCode,
        key: &GuestKey,
    ) -> Option<InviteStream> {
        let connection = self.endpoint.connect(host, ALPN).await.ok()?;
        let (mut send, receive) = connection.open_bi().await.ok()?;
        send.write_all(&credentials::write(code, key, self.endpoint.id())).await.ok()?;
        Some(InviteStream::new(connection, (send, receive), self.clone()))
    }
}

impl Drop for GuestEndpoint {
    fn drop(&mut self) {
        let (endpoint, open) = (self.endpoint.clone(), self.open.clone());
        CLIENT_RUNTIME.spawn(async move {
            endpoint.close().await;
            drop(open);
        });
    }
}

/// The addresses to bind. A guest of a host on loopback stays on loopback too.
fn local_ips(code: &InviteCode) -> Vec<IpAddr> {
    let addresses = &code.addresses;
    if addresses.is_empty() || !addresses.iter().all(|it| it.ip().is_loopback()) {
        return vec![Ipv6Addr::UNSPECIFIED.into()];
    }
    let mut ips: Vec<IpAddr> = vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
    ips.retain(|ip| addresses.iter().any(|it| it.is_ipv4() == ip.is_ipv4()));
    ips
}
