//! `stompede level generate`: writes the level that a seed gives.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use stompede::shared::editing::Document;
use stompede::shared::generator::Seed;
use stompede::shared::level::LevelKind;

use super::convert::{Format, tmx_files};
use super::save_all;
use crate::cli::{CliResult, print_line};

#[derive(Args)]
pub(in crate::cli) struct Generate {
    /// Any whole number from 0. The same one always gives the same level
    #[arg(long, value_name = "N")]
    seed: u64,
    /// From 1, the easiest, to 5
    #[arg(long, value_name = "1..5", default_value_t = Seed::DEFAULT_DIFFICULTY, value_parser = clap::value_parser!(u8).range(1..=5))]
    difficulty: u8,
    /// What it is for
    #[arg(long, value_name = "K", default_value = "platform", value_parser = PossibleValuesParser::new(["platform", "arena"]).map(kind_named))]
    kind: LevelKind,
    /// The file to write: .json, or .tmx for the Tiled editor
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

fn kind_named(name: String) -> LevelKind {
    LevelKind::ALL.into_iter().find(|kind| kind.name() == name).unwrap_or_default()
}

impl Generate {
    pub(super) fn run(self) -> CliResult {
        let Generate { seed, difficulty, kind, output } = self;
        let (seed, format) = (Seed::new(seed, difficulty, kind)?, Format::of(&output)?);
        let reading = seed.reading();
        save_all(&match format {
            Format::Json => {
                vec![(output.clone(), Document::from_reading(&reading).to_json().into())]
            }
            Format::Tmx => tmx_files(&reading, &output)?,
        })?;
        let title = reading.level.title();
        Ok(print_line(format_args!("wrote {output:?}: {title}, which is also {seed}"))?)
    }
}
