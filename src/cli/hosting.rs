//! The options of a server, and running one until it is told to stop.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueEnum, value_parser};
use stompede::content;
use stompede::server::{Listen, Server, Settings};
use stompede::shared::level::LevelKind;
use stompede::shared::pilot::Skill;
use stompede::shared::protocol::DEFAULT_PORT;
use stompede::shared::{Mode, SeatId};
use tokio::runtime::Runtime;
use tokio::sync::watch;

use super::{Outcome, level, say};

#[derive(Args)]
#[command(next_help_heading = "Server options")]
pub(super) struct ServerOptions {
    /// Where to listen; port 0 picks one [default: port 7660, IPv4 and IPv6, every interface]
    #[arg(long, value_name = "ADDR:PORT")]
    listen: Option<SocketAddr>,
    /// A built-in level or a file; repeat it for a playlist [default: all built-in levels]
    #[arg(long = "level", value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The game to play [default: coop]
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
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum ModeName {
    /// Everyone heads for the goal together
    Coop,
    /// The first to the goal wins
    Race,
}

impl From<ModeName> for Mode {
    fn from(name: ModeName) -> Mode {
        match name {
            ModeName::Coop => Mode::Coop,
            ModeName::Race => Mode::Race,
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
    pub(super) fn open_on(&self, hosting: &Hosting) -> Outcome<Arc<Server>> {
        let listen = self.listen.map_or(Listen::Everywhere(DEFAULT_PORT), Listen::At);
        let opened = hosting.open(listen, self.settings()?);
        Ok(opened.map_err(|error| format!("{error}. Choose another with --listen ADDR:PORT"))?)
    }

    fn settings(&self) -> Outcome<Settings> {
        let built_in: Vec<PathBuf> = content::level_names().map(PathBuf::from).collect();
        let mut settings: Option<Settings> = None;
        for name in if self.levels.is_empty() { &built_in } else { &self.levels } {
            let level = level::load(name)?;
            if level.kind() != LevelKind::Platform {
                return Err(
                    format!("{name:?} is an arena, and this mode needs a platform level").into()
                );
            }
            let beside = level::load_beside(name, &level)?;
            let extended = match settings {
                Some(settings) => settings.then(level),
                None => Settings::new(level),
            };
            settings = Some(beside.into_iter().fold(extended, Settings::beside));
        }
        let mode = self.mode.map_or(Mode::Coop, Mode::from);
        let settings = settings.ok_or("there are no levels")?.mode(mode).bots(self.bots);
        let settings = self.skill.map(Skill::from).into_iter().fold(settings, Settings::skill);
        let settings =
            settings.max_players(self.max_players.unwrap_or(Settings::DEFAULT_MAX_PLAYERS));
        Ok(self.password.iter().fold(settings, Settings::password))
    }
}

/// The threads that a server runs on. From their start, Ctrl-C closes the server's sockets with a
/// reason and ends the process.
pub(super) struct Hosting {
    runtime: Runtime,
    server: watch::Sender<Option<Arc<Server>>>,
}

impl Hosting {
    pub(super) fn new() -> Outcome<Hosting> {
        let runtime = Runtime::new()?;
        let (server, current) = watch::channel(None::<Arc<Server>>);
        let stop = runtime.block_on(async { stop_signal() })?;
        runtime.spawn(async move {
            stop.await;
            let running = current.borrow().clone();
            if let Some(server) = running {
                server.shut_down("the server is shutting down").await;
            }
            std::process::exit(0);
        });
        Ok(Hosting { runtime, server })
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
