//! The options of a server, and running one until it is told to stop.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use clap::{Args, ValueEnum, value_parser};
use stompede::content;
use stompede::server::{Listen, Server, Settings};
use stompede::shared::pilot::Skill;
use stompede::shared::protocol::DEFAULT_PORT;
use stompede::shared::{Mode, SeatId};
use tokio::runtime::Runtime;
use tokio::sync::watch;

use super::playlist::{Playlist, Trouble};
use super::{Outcome, say};

const EXIT_PATIENCE: Duration = Duration::from_millis(900);

#[derive(Args)]
#[command(next_help_heading = "Server options")]
pub(super) struct ServerOptions {
    /// Where to listen; port 0 picks one [default: port 7660, IPv4 and IPv6, every interface]
    #[arg(long, value_name = "ADDR:PORT")]
    listen: Option<SocketAddr>,
    /// A built-in level or a file; repeat it for a playlist [default: the mode's built-in levels]
    #[arg(long = "level", value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The game to play [default: coop on a platform level, bomber on an arena]
    #[arg(long, value_enum)]
    mode: Option<ModeName>,
    /// The seats in a room, up to 256 [default: 32]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(SeatId::MOST)))]
    max_players: Option<u16>,
    /// Computer players in each room; they give up their seats to people
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u16).range(..=i64::from(SeatId::MOST)))]
    bots: u16,
    /// The skill of all computer players [default: normal, easy and hard in turn]
    #[arg(long, value_enum)]
    skill: Option<SkillName>,
    /// Let in only those who know this
    #[arg(long, value_name = "P")]
    pub(super) password: Option<String>,
    /// Reload the levels for everyone whenever their files are saved
    #[arg(long)]
    watch: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum ModeName {
    /// Everyone heads for the goal together
    Coop,
    /// The first to the goal wins
    Race,
    /// The last one standing in an arena wins
    Bomber,
    /// Races and arenas in turn, for one score
    Party,
}

impl From<ModeName> for Mode {
    fn from(name: ModeName) -> Mode {
        match name {
            ModeName::Coop => Mode::Coop,
            ModeName::Race => Mode::Race,
            ModeName::Bomber => Mode::Bomber,
            ModeName::Party => Mode::Party,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum SkillName {
    /// Walks, and stops every few steps
    Easy,
    /// Mostly runs, and sometimes hesitates
    Normal,
    /// Runs, and hardly stops
    Hard,
}

impl From<SkillName> for Skill {
    fn from(name: SkillName) -> Skill {
        match name {
            SkillName::Easy => Skill::Easy,
            SkillName::Normal => Skill::Normal,
            SkillName::Hard => Skill::Hard,
        }
    }
}

impl ServerOptions {
    /// With `--watch`, `trouble` is kept told of what is wrong with the last save.
    pub(super) fn open_on(&self, hosting: &Hosting, trouble: Trouble) -> Outcome<Arc<Server>> {
        if self.watch && self.levels.iter().all(|level| content::is_built_in(level)) {
            return Err("--watch needs a file to watch; name one with --level".into());
        }
        let listen = self.listen.map_or(Listen::Everywhere(DEFAULT_PORT), Listen::At);
        let mut playlist = Playlist::new(&self.levels, self.mode.map(Mode::from));
        let opened = hosting.open(listen, self.applied_to(playlist.open()?));
        let server =
            opened.map_err(|error| format!("{error}. Choose another with --listen ADDR:PORT"))?;
        if self.watch {
            playlist.watch(server.clone(), trouble)?;
        }
        Ok(server)
    }

    fn applied_to(&self, settings: Settings) -> Settings {
        let settings = settings
            .mode(self.mode.map_or(Mode::Coop, Mode::from))
            .max_players(self.max_players.unwrap_or(Settings::DEFAULT_MAX_PLAYERS))
            .bots(self.bots);
        let settings = self.skill.map(Skill::from).into_iter().fold(settings, Settings::skill);
        self.password.iter().fold(settings, Settings::password)
    }
}

/// The threads that a server runs on. From their start, Ctrl-C closes the server's sockets with a
/// reason, and the process is then to end.
pub(super) struct Hosting {
    runtime: Runtime,
    server: watch::Sender<Option<Arc<Server>>>,
    stopped: Arc<OnceLock<()>>,
}

impl Hosting {
    pub(super) fn new() -> Outcome<Hosting> {
        let runtime = Runtime::new()?;
        let (server, current) = watch::channel(None::<Arc<Server>>);
        let stop = runtime.block_on(async { stop_signal() })?;
        let stopped = Arc::<OnceLock<()>>::default();
        let has_stopped = stopped.clone();
        runtime.spawn(async move {
            stop.await;
            let running = current.borrow().clone();
            if let Some(server) = running {
                server.shut_down("the server is shutting down").await;
            }
            has_stopped.get_or_init(|| ());
            // Exiting under a window that is drawing can crash, so it is left for one that hangs.
            tokio::time::sleep(EXIT_PATIENCE).await;
            std::process::exit(0);
        });
        Ok(Hosting { runtime, server, stopped })
    }

    /// Is set once Ctrl-C has closed the server.
    pub(super) fn stopped(&self) -> Arc<OnceLock<()>> {
        self.stopped.clone()
    }

    /// Starts a server in place of any that is running, and says where it listens.
    pub(super) fn open(&self, listen: Listen, settings: Settings) -> Result<Arc<Server>, String> {
        self.close();
        let server = self.runtime.block_on(Server::start(listen, settings)).map_err(|error| {
            let cause = match error.kind() {
                ErrorKind::AddrInUse => "it is in use, perhaps by another Stompede".into(),
                ErrorKind::AddrNotAvailable => "this machine has no such address".into(),
                _ => error.to_string(),
            };
            format!("cannot listen on {listen}: {cause}")
        })?;
        let server = Arc::new(server);
        self.server.send_replace(Some(server.clone()));
        say(format_args!("listening on ws://{}", server.address()))
            .map_err(|error| error.to_string())?;
        Ok(server)
    }

    pub(super) fn close(&self) {
        if let Some(server) = self.server.send_replace(None) {
            self.runtime.block_on(server.shut_down("the host has left the game"));
        }
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.close();
    }
}

/// The handlers are in place when this returns, so a signal just after `listening on` is heard.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()> + use<>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()> + use<>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
