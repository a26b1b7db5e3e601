//! `stompede level convert`: between our format and Tiled's.

use std::path::{Path, PathBuf};

use clap::Args;
use stompede::content;
use stompede::shared::level::Reading;

use super::{print_warnings, provide, write};
use crate::cli::{Outcome, complain};

const TILESET: (&str, &[u8]) =
    ("stompede.tsx", include_bytes!("../../../assets/maker/stompede.tsx"));
const TILESET_IMAGE: (&str, &[u8]) =
    ("stompede.png", include_bytes!("../../../assets/maker/stompede.png"));

#[derive(Args)]
pub(in crate::cli) struct Convert {
    /// A built-in level, or a .json or .tmx file
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write, whose ending is .json or .tmx
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

pub(super) enum Format {
    Json,
    Tmx,
}

impl Format {
    pub(super) fn of(file: &Path) -> Outcome<Format> {
        match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("json") => Ok(Format::Json),
            Some("tmx") => Ok(Format::Tmx),
            _ => Err(format!("{file:?} must end in .json, or in .tmx for the Tiled editor").into()),
        }
    }
}

impl Convert {
    pub(super) fn run(self) -> Outcome {
        let Convert { input, output } = self;
        let (format, reading) = (Format::of(&output)?, content::level(&input)?);
        if input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|it| it == input))
        {
            return Err(format!("that would write over {input:?}; give -o another name").into());
        }
        print_warnings(&reading, &input)?;
        match format {
            Format::Json => write(&output, reading.to_json())?,
            Format::Tmx => write_tmx(&reading, &output)?,
        }
        let (before, after) = (reading.level, content::level(&output)?.level);
        let losses = [
            ("the level's own pictures", before.own_sheets() != after.own_sheets()),
            ("the levels that it leads to", !before.doors().eq(after.doors())),
        ];
        for (what, _) in losses.into_iter().filter(|(_, is_lost)| *is_lost) {
            complain(format_args!("warning: {what} are not carried over to {output:?}"));
        }
        Ok(())
    }
}

/// Writes the map, and beside it the tileset and the images that Tiled needs to show it.
pub(super) fn write_tmx(reading: &Reading, map: &Path) -> Outcome {
    provide(map, TILESET_IMAGE)?;
    let tileset = provide(map, TILESET)?;
    let tsx =
        std::fs::read(&tileset).map_err(|error| format!("cannot read {tileset:?}: {error}"))?;
    let extras = map.with_extension("extras.png");
    let tmx = reading.to_tmx(
        TILESET.0,
        &tsx,
        &extras.file_name().unwrap_or_default().to_string_lossy(),
    )?;
    if !tmx.extras.is_empty() {
        write(&extras, content::art()?.strip(&reading.level, &tmx.extras)?)?;
    }
    write(map, tmx.text)
}
