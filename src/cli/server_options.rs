//! The options of a server. One struct defines both the flags and the config file, so that they
//! cannot diverge.

use std::net::SocketAddr;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::{Deserialize, Deserializer};
use stompede::content;
use stompede::server::{Archive, Limits, Network, Settings};
use stompede::shared::level::LevelKind;
use stompede::shared::{Mode, RoomRules, printable};

use super::CliResult;
use super::data_folder::DataFolder;
use super::mode_arg::{self, ModeArg};
use super::option_values::{LogLevel, Password, RelayArg, SeatCount, SkillArg};
use super::rule_arg::{self, RuleArg};

const VERSION: i64 = 1;

#[derive(Args, Default, Deserialize)]
#[command(next_help_heading = "Server options")]
#[serde(default, deny_unknown_fields)]
pub(super) struct ServerOptions {
    /// Read these options, and limits, from a TOML file; flags override it
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    config: Option<PathBuf>,
    #[arg(skip)]
    version: Option<i64>,
    /// Where to listen; port 0 picks one [default: port 7660, IPv4 and IPv6, every interface]
    #[arg(long, value_name = "ADDR:PORT")]
    pub(super) listen: Option<SocketAddr>,
    /// A built-in level, a file, a folder, a level code, seed:N[:DIFFICULTY][:arena] or daily; repeat it for a playlist [default: the mode's built-in levels]
    #[arg(long, value_name = "LEVEL")]
    #[serde(alias = "levels", deserialize_with = "one_or_more")]
    pub(super) level: Vec<PathBuf>,
    /// Run the editor on this level, which is created if it is missing
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "watch"])]
    pub(super) edit: Option<PathBuf>,
    #[arg(long, value_enum, help = mode_arg::help())]
    mode: Option<ModeArg>,
    /// A house rule; it can be repeated: preset=short|medium|long, rounds=N, wins=N, time=SECONDS,
    /// afk=SECONDS, combat=on|off, teams=0..4, items=LIST, levels=LIST, handicap=NAMES,
    /// fresh=off|some|all and difficulty=1..5 for generated levels, or a party's
    /// activities=race,bomber,crown,flags,stampede,build [default: combat=off teams=0 activities=race,bomber]
    #[arg(long, value_name = "KEY=VALUE")]
    #[serde(alias = "rules", deserialize_with = "rule_arg::from_table")]
    rule: Vec<RuleArg>,
    /// Rooms wait in a lobby until their owner starts, and return to it after each game
    #[arg(long)]
    lobby: bool,
    /// The message of the day, which each newcomer is sent
    #[arg(long, value_name = "TEXT")]
    motd: Option<String>,
    /// The seats in a room, up to 256 [default: 32]
    #[arg(long, value_name = "N")]
    #[serde(alias = "max-players")]
    max_players: Option<SeatCount<1>>,
    /// Computer players in each room; they give up their seats to people [default: 0]
    #[arg(long, value_name = "N")]
    bots: Option<SeatCount<0>>,
    /// The skill of all computer players [default: normal, easy and hard in turn]
    #[arg(long, value_enum)]
    skill: Option<SkillArg>,
    /// Let in only those who know this
    #[arg(long, value_name = "P")]
    pub(super) password: Option<Password>,
    /// Let no player own a room, so that only the console can change one
    #[arg(long)]
    #[serde(alias = "no-owners")]
    no_owners: bool,
    /// Let a room's owner bring levels of their own [default: false, but true with a window]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[serde(alias = "allow-uploads")]
    pub(super) allow_uploads: Option<bool>,
    /// Believe X-Forwarded-For from this address or range; it can be repeated
    #[arg(long, value_name = "ADDR")]
    #[serde(alias = "proxies", deserialize_with = "one_or_more")]
    proxy: Vec<Network>,
    /// What "Games on this network" calls it [default: this machine's name]
    #[arg(long, value_name = "NAME")]
    #[serde(alias = "server-name")]
    pub(super) server_name: Option<String>,
    /// Do not announce it on the local network
    #[arg(long)]
    #[serde(alias = "no-announce")]
    pub(super) no_announce: bool,
    /// Print an invite code, with which desktop friends can join from anywhere
    #[arg(long)]
    pub(super) invite: bool,
    /// The relay for --invite, or none for direct connections only [default: iroh's public ones]
    #[arg(long, value_name = "URL|none")]
    pub(super) relay: Option<RelayArg>,
    /// Ask the router to forward a port (UPnP, PCP, NAT-PMP), and print the public address
    #[arg(long)]
    #[serde(alias = "map-port")]
    pub(super) map_port: bool,
    /// Where bans, records and replays are kept [default: your data folder]
    #[arg(long, value_name = "DIR")]
    #[serde(alias = "data-dir")]
    pub(super) data_dir: Option<PathBuf>,
    /// Write each round to `replays` in the data folder, as `host` always does
    #[arg(long)]
    pub(super) record: bool,
    /// Delete the oldest replays past this many megabytes, but never a record's [default: 500]
    #[arg(long, value_name = "MB")]
    #[serde(alias = "replay-cap")]
    replay_cap: Option<NonZero<u32>>,
    /// Show the records to anyone, and with --record their replays from rooms without a password
    #[arg(long)]
    #[serde(alias = "public-records")]
    public_records: bool,
    /// Reload the levels for everyone whenever their files are saved
    #[arg(long)]
    pub(super) watch: bool,
    /// How much to log [default: info]
    #[arg(long, value_enum)]
    pub(super) log: Option<LogLevel>,
    /// Under Agones, shut down after being empty for this long [default: 30]
    #[arg(long, value_name = "S")]
    #[serde(alias = "agones-idle")]
    pub(super) agones_idle: Option<u32>,
    #[arg(skip)]
    limits: Limits,
    /// Whether it listens on loopback unless `listen` is given.
    #[arg(skip)]
    #[serde(skip)]
    pub(super) is_private: bool,
    /// The kind of the level that `edit` creates.
    #[arg(skip)]
    #[serde(skip)]
    pub(super) new_kind: Option<LevelKind>,
}

impl ServerOptions {
    /// The options of a game on this machine only.
    pub(super) fn playing(level: PathBuf, bots: u16) -> ServerOptions {
        let (level, bots) = (vec![level], Some(SeatCount(bots)));
        ServerOptions { level, bots, is_private: true, ..ServerOptions::default() }
    }

    /// Fills in the options that no flag has set from the config file.
    pub(super) fn merge_config_file(self) -> CliResult<ServerOptions> {
        let Some(path) = &self.config else {
            return Ok(ServerOptions { rule: rule_arg::in_order(Vec::new(), self.rule), ..self });
        };
        let file = read_config(path).map_err(|cause| format!("{}{cause}", path.display()))?;
        let resolve =
            |name: PathBuf| path.parent().map_or(name.clone(), |folder| folder.join(name));
        let level = |name: PathBuf| if content::is_file_name(&name) { resolve(name) } else { name };
        Ok(ServerOptions {
            config: None,
            version: file.version,
            listen: self.listen.or(file.listen),
            level: if self.level.is_empty() {
                file.level.into_iter().map(level).collect()
            } else {
                self.level
            },
            edit: self.edit.or(file.edit.map(level)),
            mode: self.mode.or(file.mode),
            rule: rule_arg::in_order(file.rule, self.rule),
            lobby: self.lobby || file.lobby,
            motd: self.motd.or(file.motd),
            max_players: self.max_players.or(file.max_players),
            bots: self.bots.or(file.bots),
            skill: self.skill.or(file.skill),
            password: self.password.or(file.password),
            no_owners: self.no_owners || file.no_owners,
            allow_uploads: self.allow_uploads.or(file.allow_uploads),
            proxy: if self.proxy.is_empty() { file.proxy } else { self.proxy },
            server_name: self.server_name.or(file.server_name),
            no_announce: self.no_announce || file.no_announce,
            invite: self.invite || file.invite,
            relay: self.relay.or(file.relay),
            map_port: self.map_port || file.map_port,
            data_dir: self.data_dir.or(file.data_dir.map(resolve)),
            record: self.record || file.record,
            replay_cap: self.replay_cap.or(file.replay_cap),
            public_records: self.public_records || file.public_records,
            watch: self.watch || file.watch,
            log: self.log.or(file.log),
            agones_idle: self.agones_idle.or(file.agones_idle),
            limits: file.limits,
            is_private: self.is_private,
            new_kind: self.new_kind,
        })
    }

    pub(super) fn apply_to(&self, settings: Settings) -> Settings {
        let mut settings = settings
            .max_players(self.max_players.map_or(Settings::DEFAULT_MAX_PLAYERS, |seats| seats.0))
            .bots(self.bots.map_or(0, |seats| seats.0))
            .with_lobby(self.lobby)
            .motd(self.motd.clone().unwrap_or_default())
            .allow_uploads(self.allow_uploads == Some(true) && self.edit.is_none())
            .limits(self.limits);
        // Any page in the host's own browser can reach loopback.
        let is_local = self.listen.map_or(self.is_private, |it| it.ip().is_loopback());
        if (self.is_private || self.edit.is_some()) && is_local && self.proxy.is_empty() {
            settings = settings.refuse_foreign_origins();
        }
        if let Some(skill) = self.skill {
            settings = settings.skill(skill.into());
        }
        for &proxy in &self.proxy {
            settings = settings.proxy(proxy);
        }
        if self.no_owners {
            settings = settings.without_owners();
        }
        match &self.password {
            Some(Password(password)) if !password.is_empty() => settings.password(password),
            _ => settings,
        }
    }

    pub(super) fn archive(&self, data: &DataFolder) -> CliResult<Archive> {
        if self.public_records && self.password.as_ref().is_some_and(|it| !it.0.is_empty()) {
            return Err("--public-records shows players' names and times to anyone, which \
                        --password would not prevent; choose one of them"
                .into());
        }
        let replay_cap = self.record.then(|| self.replay_cap.unwrap_or(Archive::USUAL_CAP));
        let archive = data.archive(replay_cap)?;
        Ok(if self.public_records { archive.public() } else { archive })
    }

    pub(super) fn mode(&self) -> Option<Mode> {
        self.mode.map(|ModeArg(mode)| mode)
    }

    pub(super) fn kind_to_create(&self) -> LevelKind {
        let of_mode =
            || LevelKind::ALL.into_iter().find(|&it| self.mode().unwrap_or_default().suits(it));
        self.new_kind.or_else(of_mode).unwrap_or_default()
    }

    pub(super) fn house_rules(&self) -> RoomRules {
        rule_arg::house_rules(&self.rule)
    }
}

/// An error is written to follow the path. It never quotes a line, which might hold the password.
fn read_config(path: &Path) -> Result<ServerOptions, String> {
    let bytes = std::fs::read(path).map_err(|error| format!(": {error}"))?;
    let (text, _, is_invalid) = encoding_rs::UTF_8.decode(&bytes);
    if is_invalid {
        return Err(": it is not UTF-8".into());
    }
    let with_line = |mut error: toml::de::Error| {
        let line = 1 + text[..error.span().map_or(0, |span| span.start)].matches('\n').count();
        error.set_input(None);
        format!(":{line}: {}", printable(&error.to_string().trim().replace('\n', ", "), 600))
    };
    let table: toml::Table = text.parse().map_err(with_line)?;
    match table.get("version").map(toml::Value::as_integer) {
        Some(Some(other)) if other != VERSION => {
            Err(format!(": this Stompede reads version {VERSION} only"))
        }
        _ => toml::from_str(&text).map_err(with_line),
    }
}

/// Deserialises a repeatable option from a list or from a single value.
fn one_or_more<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    value: D,
) -> Result<Vec<T>, D::Error> {
    let list = match toml::Value::deserialize(value)? {
        list @ toml::Value::Array(_) => list,
        one => vec![one].into(),
    };
    list.try_into().map_err(|error| serde::de::Error::custom(error.message()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_config_file_knows_every_flag_in_both_spellings() {
        let command = ServerOptions::augment_args(clap::Command::new("serve"));
        let flags = Vec::from_iter(command.get_arguments().filter_map(|it| it.get_long()));
        assert!(flags.len() > 10);
        for key in flags.iter().flat_map(|&flag| [flag.into(), flag.replace('-', "_")]) {
            let error = toml::from_str::<ServerOptions>(&format!("{key} = 0.5")).err().unwrap();
            assert_eq!(error.message().contains("unknown field"), key == "config", "{key}");
        }
    }
}
