//! The words and numbers that flags and the config file take alike.

use std::str::FromStr;

use clap::ValueEnum;
use serde::Deserialize;
use stompede::shared::bots::Skill;
use stompede::shared::protocol::Hello;
use stompede::shared::{Mode, SeatId};
use tracing::Level;

#[derive(Clone, Copy, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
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

#[derive(Clone, Copy, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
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

#[derive(Clone, Copy, Default, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum LogName {
    Error,
    Warn,
    #[default]
    Info,
    Debug,
}

impl From<LogName> for Level {
    fn from(name: LogName) -> Level {
        match name {
            LogName::Error => Level::ERROR,
            LogName::Warn => Level::WARN,
            LogName::Info => Level::INFO,
            LogName::Debug => Level::DEBUG,
        }
    }
}

/// A number of seats in a room.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "i64")]
pub(super) struct Seats<const FEWEST: u16>(pub(super) u16);

impl<const FEWEST: u16> TryFrom<i64> for Seats<FEWEST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let seats = number.try_into().ok().filter(|it| (FEWEST..=SeatId::MAX).contains(it));
        seats.map(Seats).ok_or(format!("give a number from {FEWEST} to {}", SeatId::MAX))
    }
}

impl<const FEWEST: u16> FromStr for Seats<FEWEST> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().unwrap_or(-1i64).try_into()
    }
}

/// One that a player can type. No complaint about it in a file quotes it.
#[derive(Clone, Deserialize)]
#[serde(try_from = "toml::Value")]
pub(super) struct Password(pub(super) String);

impl TryFrom<toml::Value> for Password {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        value.as_str().ok_or("put the password in quotes")?.parse()
    }
}

impl FromStr for Password {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.chars().count() {
            0..=Hello::MAX_PASSWORD_LEN => Ok(Password(text.into())),
            _ => Err(format!("a password has at most {} characters", Hello::MAX_PASSWORD_LEN)),
        }
    }
}
