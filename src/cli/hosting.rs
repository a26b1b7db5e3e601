//! Runs a server in this process, with its log, console, announcement, invites and signal handling.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use stompede::client::notices::{self, Text};
use stompede::content;
use stompede::server::{Listen, Server, Settings, ShutdownReason};
use stompede::shared::Mode;
use stompede::shared::protocol::DEFAULT_PORT;
use tokio::runtime::{Handle, Runtime};
use tokio::sync::watch;

use super::data_folder::DataFolder;
use super::discovery::{self, Announcer};
use super::invites::{Invites, Relay};
use super::logging::Log;
use super::option_values::LogLevel;
use super::playlist::{BannerSender, Playlist};
use super::server_options::ServerOptions;
use super::{CliResult, console, edit, print_line, signals, web_client};

const EXIT_TIMEOUT: Duration = Duration::from_millis(600);
const AGONES_PORT: &str = "AGONES_SDK_HTTP_PORT";
const AGONES_IDLE_SECONDS: u32 = 30;

/// The runtime that a server runs on. Once it exists, a shutdown signal or a panic in the window
/// closes the server's sockets with a reason, and the process then ends.
pub(super) struct Hosting {
    runtime: Runtime,
    running: watch::Sender<Option<Running>>,
    pub(super) invites: Invites,
    stopped: Arc<OnceLock<()>>,
    _log: Log,
}

struct Running {
    server: Arc<Server>,
    _announcer: Option<Announcer>,
}

impl Hosting {
    /// Invited guests come through `relay`, and on every interface unless `only_ip` names one.
    pub(super) fn new(log: LogLevel, relay: Relay, only_ip: Option<IpAddr>) -> CliResult<Hosting> {
        raise_file_limit();
        let (_log, runtime) = (Log::start(log), Runtime::new()?);
        let running = watch::Sender::new(None::<Running>);
        let stop = runtime.block_on(async { signals::shutdown_signal() })?;
        let stopped = Arc::<OnceLock<()>>::default();
        let invites = Invites::new(runtime.handle(), relay, only_ip);
        let (current, has_stopped, to_finish) = (running.clone(), stopped.clone(), invites.clone());
        runtime.spawn(async move {
            tokio::select! {
                () = stop => {}
                () = console::stop_command() => {}
            }
            if let Some(Running { server, _announcer }) = current.send_replace(None) {
                tracing::info!("shutting down");
                // The server goes first, so that its reason is the one that guests get.
                let closing = server.shut_down_because(ShutdownReason::Signal);
                tokio::join!(closing, to_finish.finish());
            }
            to_finish.finish().await;
            has_stopped.get_or_init(|| ());
            // Exiting while the window is drawing can crash, so the exit is forced only if the
            // window does not close in time.
            std::thread::spawn(|| {
                std::thread::sleep(EXIT_TIMEOUT);
                std::process::exit(0);
            });
        });
        shut_down_on_panic(runtime.handle().clone(), running.clone(), invites.clone());
        Ok(Hosting { runtime, running, invites, stopped, _log })
    }

    /// Starts the server for `serve` and `host`. With `--watch`, `banner` receives the error or
    /// warning from each reload.
    pub(super) fn from_options(
        options: &ServerOptions,
        banner: BannerSender,
    ) -> CliResult<(Hosting, Arc<Server>)> {
        let is_watching = options.watch && options.edit.is_none();
        if is_watching && !options.level.iter().any(|level| content::is_file_name(level)) {
            return Err("--watch needs a file to watch; name one with --level".into());
        }
        let agones_port = std::env::var(AGONES_PORT).ok().map(|port| {
            port.trim()
                .parse()
                .map_err(|_| format!("{AGONES_PORT} is {port:?}, which is not a port"))
        });
        let (agones_port, relay) =
            (agones_port.transpose()?, options.relay.clone().unwrap_or_default());
        let only_ip = options.listen.map(|address| address.ip());
        if options.mode() == Some(Mode::Campaign)
            && !(options.level.is_empty() && options.edit.is_none())
        {
            return Err(
                "--mode campaign plays the built-in levels; for others, choose --mode coop".into(),
            );
        }
        let hosting = Hosting::new(options.log.unwrap_or_default(), relay.0, only_ip)?;
        let mut playlist = Playlist::new(&options.level, options.mode(), options.house_rules());
        let data = DataFolder::new(options.data_dir.clone())?;
        let settings = match &options.edit {
            Some(level) => {
                let settings = edit::settings(level, options.kind_to_create(), &data)?;
                let settings = settings.room_rules(options.house_rules());
                match options.mode() {
                    Some(mode) => settings.mode(mode),
                    None => settings,
                }
            }
            None => playlist.open()?,
        };
        let settings =
            options.apply_to(settings).bans(data.bans()?).archive(options.archive(&data)?);
        let name = options.server_name.clone().unwrap_or_else(discovery::host_name);
        let name = Some(&*name).filter(|_| !options.no_announce);
        let opened = match options.listen {
            Some(address) => hosting.open(Listen::At(address), settings, name),
            None if options.is_private => hosting.open_on_any_port(false, None, &settings, name),
            None => hosting.open(Listen::Everywhere(DEFAULT_PORT), settings, name),
        };
        let server =
            opened.map_err(|error| format!("{error}. Choose another with --listen ADDR:PORT"))?;
        if is_watching {
            playlist.watch(server.clone(), banner)?;
        }
        if let Some(port) = agones_port {
            let idle =
                Duration::from_secs(options.agones_idle.unwrap_or(AGONES_IDLE_SECONDS).into());
            hosting.runtime.spawn(server.report_to_agones(port, idle));
        }
        hosting.invites.start(options.invite, options.map_port)?;
        console::spawn(server.clone(), hosting.invites.clone())?;
        Ok((hosting, server))
    }

    /// Returns a flag that is set once a signal has shut the server down.
    pub(super) fn stopped(&self) -> Arc<OnceLock<()>> {
        self.stopped.clone()
    }

    /// Starts a server, replacing any that is running, and prints its addresses. Given a name, it
    /// announces the server on every network that can reach it.
    pub(super) fn open(
        &self,
        listen: Listen,
        settings: Settings,
        name: Option<&str>,
    ) -> Result<Arc<Server>, Text> {
        self.close();
        let settings = web_client::add_files_to(settings);
        let server = self
            .runtime
            .block_on(Server::start(listen, settings))
            .map_err(|error| listen_error(listen, error))?;
        let (address, server) = (server.address(), Arc::new(server));
        let _announcer = name.and_then(|name| Announcer::start(name, address));
        self.running.send_replace(Some(Running { server: server.clone(), _announcer }));
        self.invites.set_server(Some(server.clone()));
        let invitations = discovery::join_addresses(address)
            .into_iter()
            .map(|it| format!("friends can join {it}"));
        let mut lines = [format!("listening on ws://{address}")].into_iter().chain(invitations);
        lines.try_for_each(print_line).map_err(notices::system_error)?;
        Ok(server)
    }

    /// Like [`Hosting::open`], on every interface or on loopback. With no port the default one is
    /// tried first, so that `stompede join localhost` finds the game.
    pub(super) fn open_on_any_port(
        &self,
        is_public: bool,
        port: Option<u16>,
        settings: &Settings,
        name: Option<&str>,
    ) -> Result<Arc<Server>, Text> {
        let open = |port| {
            let loopback = Listen::At((Ipv4Addr::LOCALHOST, port).into());
            self.open(
                if is_public { Listen::Everywhere(port) } else { loopback },
                settings.clone(),
                name,
            )
        };
        port.map_or_else(|| open(DEFAULT_PORT).or_else(|_| open(0)), open)
    }

    pub(super) fn close(&self) {
        if let Some(running) = self.running.send_replace(None) {
            self.runtime.block_on(running.server.shut_down_because(ShutdownReason::HostLeft));
            self.invites.set_server(None);
        }
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.close();
        self.runtime.block_on(self.invites.finish());
    }
}

fn listen_error(listen: Listen, error: io::Error) -> Text {
    match (listen, error.kind()) {
        (Listen::Everywhere(port), ErrorKind::AddrInUse) => notices::port_in_use(port),
        (Listen::Everywhere(port), _) => notices::port_unusable(port, error),
        (_, ErrorKind::AddrInUse) => notices::listen_address_in_use(listen),
        (_, ErrorKind::AddrNotAvailable) => notices::listen_address_unknown(listen),
        _ => notices::listen_address_unusable(listen, error),
    }
}

/// Makes a panic on this thread, which is the window's, tell the players before it unwinds.
/// Unwinding through the system's event loop may abort, and then no destructor runs.
fn shut_down_on_panic(runtime: Handle, running: watch::Sender<Option<Running>>, invites: Invites) {
    let (window_thread, previous_hook) = (std::thread::current().id(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        previous_hook(panic);
        if std::thread::current().id() == window_thread
            && Handle::try_current().is_err()
            && let Some(running) = running.send_replace(None)
        {
            runtime.block_on(running.server.shut_down_because(ShutdownReason::HostCrashed));
            runtime.block_on(invites.finish());
        }
    }));
}

/// The usual soft limit of 1,024 open files is below the server's limit on connections.
fn raise_file_limit() {
    #[cfg(unix)]
    {
        use nix::sys::resource::{Resource::RLIMIT_NOFILE, getrlimit, setrlimit};
        let _ = getrlimit(RLIMIT_NOFILE).and_then(|(_, hard)| setrlimit(RLIMIT_NOFILE, hard, hard));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use stompede::client::{Client, Lag, Options, Status};
    use stompede::shared::Level;

    use super::*;

    #[test]
    fn a_panic_in_the_window_tells_the_players_even_if_nothing_is_dropped() {
        let ((send_address, address), (crash, crash_signal)) =
            (mpsc::channel(), mpsc::channel::<()>());
        let window = std::thread::spawn(move || {
            let hosting = Hosting::new(LogLevel::Error, Relay::default(), None).unwrap();
            let hosting = std::mem::ManuallyDrop::new(hosting);
            let settings = Settings::new(Level::from_rows(&["S.G", "###"]).unwrap());
            let server = hosting.open(Listen::At(([127, 0, 0, 1], 0).into()), settings, None);
            send_address.send(server.unwrap().address()).unwrap();
            let _ = crash_signal.recv();
            panic!("on purpose");
        });
        let address = address.recv().unwrap().into();
        let mut friend = Client::connect(&address, Options::player("Bob"), Lag::default());
        let mut status_after = |status: Status| {
            while *friend.status() == status {
                friend.update();
                std::thread::sleep(Duration::from_millis(5));
            }
            friend.status().clone()
        };
        assert_eq!(status_after(Status::Joining), Status::Playing);
        drop(crash);
        assert_eq!(
            status_after(Status::Playing),
            Status::Lost("the host's game has crashed".into())
        );
        assert_eq!(friend.status_notice().unwrap().code, "host-crashed");
        assert!(window.join().is_err());
    }
}
