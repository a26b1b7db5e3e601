//! Value types that both the flags and the config file accept.

use std::str::FromStr;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::Deserialize;
use stompede::shared::SeatId;
use stompede::shared::bots::Skill;
use stompede::shared::level::LevelKind;
use stompede::shared::protocol::Hello;
use tracing::Level;

use super::invites::Relay;

#[derive(Clone, Copy, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SkillArg {
    /// Walks, and stops every few steps
    Easy,
    /// Mostly runs, and sometimes hesitates
    Normal,
    /// Runs, and hardly stops
    Hard,
}

impl From<SkillArg> for Skill {
    fn from(name: SkillArg) -> Skill {
        match name {
            SkillArg::Easy => Skill::Easy,
            SkillArg::Normal => Skill::Normal,
            SkillArg::Hard => Skill::Hard,
        }
    }
}

#[derive(Clone, Copy, Default, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum LogLevel {
    Error,
    Warn,
    #[default]
    Info,
    Debug,
}

impl From<LogLevel> for Level {
    fn from(name: LogLevel) -> Level {
        match name {
            LogLevel::Error => Level::ERROR,
            LogLevel::Warn => Level::WARN,
            LogLevel::Info => Level::INFO,
            LogLevel::Debug => Level::DEBUG,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct KindArg(pub(super) LevelKind);

impl ValueEnum for KindArg {
    fn value_variants<'a>() -> &'a [KindArg] {
        &[KindArg(LevelKind::Platform), KindArg(LevelKind::Arena), KindArg(LevelKind::Versus)]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.name()))
    }
}

/// A number of seats in a room.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "i64")]
pub(super) struct SeatCount<const MIN: u16>(pub(super) u16);

impl<const MIN: u16> TryFrom<i64> for SeatCount<MIN> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let seats = number.try_into().ok().filter(|it| (MIN..=SeatId::MAX).contains(it));
        seats.map(SeatCount).ok_or(format!("give a number from {MIN} to {}", SeatId::MAX))
    }
}

impl<const MIN: u16> FromStr for SeatCount<MIN> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().unwrap_or(-1i64).try_into()
    }
}

/// A relay's URL, or `none`.
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct RelayArg(pub(super) Relay);

impl TryFrom<String> for RelayArg {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl FromStr for RelayArg {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().map(RelayArg)
    }
}

/// A password that is short enough for a player to send. Errors never quote it.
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
