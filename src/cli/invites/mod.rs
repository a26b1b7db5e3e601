//! Opens a hosted game to the internet, with an invite code and a port on the router.
//! `unsupported.rs` has the same items for a build without the `quic` feature.

mod code;
mod guest;
#[cfg(feature = "window")]
mod inviter;
mod job;
mod router;

pub(super) use guest::{finish_as_guest, prepare_as_guest};
pub(super) use stompede_quic::Relay;

use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use stompede::server::Server;
use stompede_quic::PortMappingState;
use tokio::runtime::Handle;

use super::CliResult;
use code::CodeStatus;
use job::Job;

/// The invites to whichever game this process hosts. Clones share them, and no method blocks.
/// Nothing is bound or contacted until a job is started.
#[derive(Clone)]
pub(super) struct Invites {
    relay: Relay,
    /// Where a code's endpoint is bound.
    ip: IpAddr,
    server: Arc<Mutex<Option<Arc<Server>>>>,
    code: Job<CodeStatus>,
    router: Job<PortMappingState>,
}

impl Invites {
    /// Without an `ip`, guests can come on every interface.
    pub(super) fn new(runtime: &Handle, relay: Relay, ip: Option<IpAddr>) -> Invites {
        let ip = ip.unwrap_or(Ipv6Addr::UNSPECIFIED.into());
        let (code, router) = (Job::new(runtime), Job::new(runtime));
        Invites { relay, ip, server: Arc::default(), code, router }
    }

    /// Withdraws the invites to the last game in the background.
    pub(super) fn set_server(&self, server: Option<Arc<Server>>) {
        self.withdraw();
        *self.server() = server;
    }

    /// Starts what `--invite` and `--map-port` ask for. The results are printed.
    pub(super) fn start(&self, wants_code: bool, wants_port: bool) -> CliResult {
        if wants_code {
            self.start_code(true);
        }
        if wants_port {
            self.start_mapping(true);
        }
        Ok(())
    }

    /// Executes the console's command `invite`, which `words` follow.
    pub(super) fn console(&self, words: &str) -> Result<String, String> {
        match words.to_lowercase().as_str() {
            "" => {}
            "new" => self.renew_code(),
            _ => return Err("use it as: invite [new]".into()),
        }
        match self.code.status() {
            Some(CodeStatus::Ready { code, .. }) => Ok(format!("invite {code}")),
            Some(CodeStatus::Starting) => Err("the code is still being made".into()),
            Some(CodeStatus::Failed(error)) => Err(error.value),
            None => Err("there is no code; start the server with --invite".into()),
        }
    }

    /// Withdraws the invites, and waits until the relay and the router have been told.
    pub(super) async fn finish(&self) {
        self.set_server(None);
        tokio::join!(self.code.idle(), self.router.idle());
    }

    fn withdraw(&self) {
        self.code.stop();
        self.router.stop();
    }

    fn server(&self) -> MutexGuard<'_, Option<Arc<Server>>> {
        self.server.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
