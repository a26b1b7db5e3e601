//! The choice of relays, and binding an endpoint that uses them.

use std::io;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use iroh::dns::DnsResolver;
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, NetReportConfig, RelayMode, RelayUrl};

/// The URL is part of the code.
const MAX_URL_LEN: usize = 80;

/// The value of `--relay`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Relay {
    /// A host uses the public relays of iroh's makers, and a guest the relay that its code names.
    #[default]
    Default,
    /// Nothing is contacted but the peer.
    None,
    /// The relay at this URL.
    Own(RelayUrl),
}

impl Relay {
    /// The names of the machines that a host contacts.
    pub fn host_names(&self) -> Vec<String> {
        let urls = self.urls_for_host();
        urls.iter().filter_map(|url| Some(url.host_str()?.trim_end_matches('.').into())).collect()
    }

    pub(super) fn urls_for_host(&self) -> Vec<RelayUrl> {
        match self {
            Relay::Default => RelayMode::Default.relay_map().urls(),
            Relay::None => Vec::new(),
            Relay::Own(url) => vec![url.clone()],
        }
    }
}

impl FromStr for Relay {
    type Err = String;

    fn from_str(text: &str) -> Result<Relay, String> {
        if text == "none" { Ok(Relay::None) } else { parse_url(text).map(Relay::Own) }
    }
}

pub(super) fn parse_url(text: &str) -> Result<RelayUrl, String> {
    match text.parse::<RelayUrl>().ok().filter(|url| matches!(url.scheme(), "http" | "https")) {
        Some(url) if url.as_str().len() <= MAX_URL_LEN => Ok(url),
        Some(_) => Err(format!("a relay's URL has at most {MAX_URL_LEN} characters")),
        None => Err("give none, or a relay's URL such as https://relay.example.org".into()),
    }
}

/// Binds a free UDP port on each of `ips`. `::` stands for every interface, for IPv4 and IPv6.
pub(super) async fn bind(
    ips: &[IpAddr],
    relays: &[RelayUrl],
    alpns: Vec<Vec<u8>>,
) -> io::Result<Endpoint> {
    let mut builder = crate::endpoint::builder().alpns(alpns);
    if ips != [Ipv6Addr::UNSPECIFIED] {
        builder = builder.clear_ip_transports();
        for ip in ips {
            let address = SocketAddr::new(ip.to_canonical(), 0);
            builder = builder.bind_addr(address).map_err(io::Error::other)?;
        }
    }
    if !relays.is_empty() {
        let mut probes = NetReportConfig::default();
        probes.captive_portal_check = false;
        // By default, iroh asks public name servers when the system's do not answer.
        let resolver = DnsResolver::builder().with_system_defaults().disable_fallback().build();
        let system_roots = tokio::task::spawn_blocking(rustls_native_certs::load_native_certs);
        builder = builder
            .relay_mode(RelayMode::Custom(relays.iter().cloned().collect()))
            .net_report_config(probes)
            .dns_resolver(resolver)
            .ca_tls_config(CaTlsConfig::embedded().with_extra_roots(system_roots.await?.certs));
    }
    builder.bind().await.map_err(|error| io::Error::other(format!("{error:#}")))
}
