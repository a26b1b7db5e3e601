//! `stompede level new`: a small level to start from.

use std::path::PathBuf;

use clap::Args;
use stompede::shared::formats::Reader;
use stompede::shared::level::LevelKind;

use super::convert::{Format, tmx_files};
use super::{file_if_missing, save_all};
use crate::cli::option_values::KindArg;
use crate::cli::{CliResult, print_line};

// These are examples with comments, for a text editor. `Document::template` is the empty level that
// the game's own editor starts from.
const PLATFORM: &str = include_str!("../../../assets/maker/template.json");
const ARENA: &str = include_str!("../../../assets/maker/template-arena.json");
const VERSUS: &str = include_str!("../../../assets/maker/template-versus.json");
const SCHEMA: (&str, &[u8]) =
    ("level.schema.json", include_bytes!("../../../assets/maker/level.schema.json"));

#[derive(Args)]
pub(in crate::cli) struct New {
    /// The file to make: .json, or .tmx for the Tiled editor
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// What it is for
    #[arg(long, value_enum, default_value = LevelKind::default().name())]
    kind: KindArg,
}

impl New {
    pub(super) fn run(self) -> CliResult {
        let New { output, kind: KindArg(kind) } = self;
        let template = match kind {
            LevelKind::Arena => ARENA,
            LevelKind::Versus => VERSUS,
            _ => PLATFORM,
        };
        let format = Format::of(&output)?;
        if output.symlink_metadata().is_ok() {
            return Err(format!("{output:?} is already there; choose another name").into());
        }
        if let Some(folder) = output.parent() {
            std::fs::create_dir_all(folder)
                .map_err(|error| format!("cannot make {folder:?}: {error}"))?;
        }
        let files = match format {
            Format::Json => {
                let mut files = Vec::from_iter(file_if_missing(&output, SCHEMA));
                files.push((output.clone(), template.into()));
                files
            }
            Format::Tmx => {
                tmx_files(&Reader::new("template.json").read(template.as_bytes())?, &output)?
            }
        };
        save_all(&files)?;
        Ok(print_line(format_args!(
            "wrote {output:?}. To play it as you change it: stompede host --watch --level {output:?}"
        ))?)
    }
}
