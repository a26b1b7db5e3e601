//! Asks a router for its external address by UPnP, which `portmapper` reports only with a mapping.

use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use igd_next::aio::tokio::search_gateway;
use igd_next::{GetExternalIpError, RequestError, SearchOptions};
use tokio::time::timeout;

const TIMEOUT: Duration = Duration::from_secs(2);

/// Returns the router's external address, which is unspecified if the router says that it has none.
pub(super) async fn external_ip() -> Option<Ipv4Addr> {
    let asking = async {
        match search_gateway(SearchOptions::default()).await.ok()?.get_external_ip().await {
            Ok(IpAddr::V4(ip)) => Some(ip),
            // This is how `igd_next` reports an empty address.
            Err(GetExternalIpError::RequestError(RequestError::InvalidResponse(_))) => {
                Some(Ipv4Addr::UNSPECIFIED)
            }
            _ => None,
        }
    };
    timeout(TIMEOUT, asking).await.ok()?
}
