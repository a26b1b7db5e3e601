//! What a generated level is made from, and the name that says so.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Date, v1};
use crate::core::printable;
use crate::formats::{Reader, Reading};
use crate::level::{Level, LevelKind};

const MAX_QUOTED_LEN: usize = 40;

/// All that decides a generated level. `Display` gives the level's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed {
    source: Source,
    difficulty: u8,
    kind: LevelKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Number(u64),
    Daily(Date),
}

/// Why no level can be generated from a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeedError {
    /// The seed is not a number that fits.
    #[error("a seed is a whole number from 0 to {max}, and not {0:?}", max = u64::MAX)]
    Number(String),
    /// There is no such difficulty.
    #[error("a difficulty is 1 to 5, and not {0:?}")]
    Difficulty(String),
    /// No level of this kind is generated.
    #[error("a generated level's kind is platform or arena, and not {0:?}")]
    Kind(String),
    /// There is no such day.
    #[error("a daily level's date is a day from 1970 on, as in daily:2026-12-31, and not {0:?}")]
    Date(String),
    /// It has too many parts.
    #[error(
        "a generated level is seed:N, seed:N:DIFFICULTY or seed:N:DIFFICULTY:arena, and not {0:?}"
    )]
    Form(String),
    /// It is for a later version of the generator.
    #[error("{0:?} is for a generator that this release does not have; it has seed:N")]
    Version(String),
}

impl Seed {
    /// The difficulties that there are.
    pub const DIFFICULTIES: RangeInclusive<u8> = 1..=5;
    /// The difficulty of `seed:N`.
    pub const DEFAULT_DIFFICULTY: u8 = 3;
    /// The name that stands for each day's level in turn.
    pub const DAILY: &str = "daily";

    /// The seed of a platform level or an arena.
    pub fn new(number: u64, difficulty: u8, kind: LevelKind) -> Result<Seed, SeedError> {
        if !Seed::DIFFICULTIES.contains(&difficulty) {
            Err(SeedError::Difficulty(difficulty.to_string()))
        } else if kind == LevelKind::Versus {
            Err(SeedError::Kind(kind.name().into()))
        } else {
            Ok(Seed { source: Source::Number(number), difficulty, kind })
        }
    }

    /// The seed of a day's level, which is a platform level.
    pub fn daily(date: Date) -> Seed {
        let difficulty = v1::DAILY_DIFFICULTIES[date.weekday() as usize];
        Seed { source: Source::Daily(date), difficulty, kind: LevelKind::Platform }
    }

    /// Reads a name such as `seed:7`, `seed:7:2:arena`, `daily` or `daily:2026-12-31`. Returns `None`
    /// if it does not begin as those do.
    pub fn parse(name: &str, today: Date) -> Option<Result<Seed, SeedError>> {
        let lower = name.to_ascii_lowercase();
        let is_version = |it: &str| it.parse::<u32>().is_ok();
        match lower.split_once(':') {
            None => (lower == Seed::DAILY).then(|| Ok(Seed::daily(today))),
            Some((Seed::DAILY, date)) => {
                Some(Date::parse(date).map(Seed::daily).ok_or(SeedError::Date(quoted(date))))
            }
            Some(("seed", parts)) => Some(Seed::from_parts(parts)),
            Some((word, _)) => (word.strip_prefix("seed").is_some_and(is_version))
                .then(|| Err(SeedError::Version(quoted(name)))),
        }
    }

    /// Like [`Seed::parse`], but returns the name that the level has, and leaves `daily` with no date.
    pub fn full_name(name: &str) -> Option<Result<String, SeedError>> {
        match name.eq_ignore_ascii_case(Seed::DAILY) {
            true => Some(Ok(Seed::DAILY.into())),
            false => Some(Seed::parse(name, Date::default())?.map(|seed| seed.to_string())),
        }
    }

    /// The seed of the level that has this name, if it is a generated one.
    pub fn of_level(name: &str) -> Option<Seed> {
        Seed::parse(name, Date::default())?.ok().filter(|seed| seed.to_string() == name)
    }

    fn from_parts(parts: &str) -> Result<Seed, SeedError> {
        let is_word = |part: &str| part.starts_with(char::is_alphabetic);
        let (number, difficulty, kind) = match Vec::from_iter(parts.split(':'))[..] {
            [number] => (number, None, None),
            [number, kind] if LevelKind::ALL.iter().any(|it| it.name() == kind) => {
                (number, None, Some(kind))
            }
            [number, difficulty] => (number, Some(difficulty), None),
            [number, difficulty, kind] if !is_word(difficulty) => {
                (number, Some(difficulty), Some(kind))
            }
            _ => return Err(SeedError::Form(quoted(&format!("seed:{parts}")))),
        };
        let number = number.parse().map_err(|_| SeedError::Number(quoted(number)))?;
        let difficulty = difficulty.map_or(Ok(Seed::DEFAULT_DIFFICULTY), |text| {
            text.parse().map_err(|_| SeedError::Difficulty(quoted(text)))
        })?;
        let kind = kind.map_or(Ok(LevelKind::Platform), |word| {
            let found = LevelKind::ALL.into_iter().find(|it| it.name() == word);
            found.ok_or(SeedError::Kind(quoted(word)))
        })?;
        Seed::new(number, difficulty, kind)
    }

    /// The number that the generator starts from.
    pub fn number(self) -> u64 {
        match self.source {
            Source::Number(number) => number,
            Source::Daily(date) => v1::daily_number(date.days_since_1970()),
        }
    }

    /// The day, if it is a daily level's.
    pub fn date(self) -> Option<Date> {
        match self.source {
            Source::Daily(date) => Some(date),
            Source::Number(_) => None,
        }
    }

    /// Its difficulty, from 1 to 5.
    pub fn difficulty(self) -> u8 {
        self.difficulty
    }

    /// The kind of its level.
    pub fn kind(self) -> LevelKind {
        self.kind
    }

    /// Makes the level, which takes some milliseconds.
    pub fn level(self) -> Level {
        self.reading().level
    }

    /// Makes the level, in the form that a file's has.
    pub fn reading(self) -> Reading {
        let file = v1::generate(self.number(), self.difficulty, self.kind);
        let reading = Reader::new(format!("{self}.json")).read(file.as_bytes());
        reading.expect("the generator writes valid levels")
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Seed { source, difficulty, kind } = self;
        match (source, kind) {
            (Source::Daily(date), _) => write!(f, "{}:{date}", Seed::DAILY),
            (Source::Number(number), LevelKind::Platform) => {
                write!(f, "seed:{number}:{difficulty}")
            }
            (Source::Number(number), _) => write!(f, "seed:{number}:{difficulty}:{}", kind.name()),
        }
    }
}

fn quoted(text: &str) -> String {
    printable(text, MAX_QUOTED_LEN)
}
