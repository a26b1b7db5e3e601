//! `stompede level convert`: converts between our JSON format and Tiled's.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::Args;
use stompede::content;
use stompede::shared::formats::{Reader, Reading};

use super::{OutputFile, file_if_missing, print_warnings, save_all};
use crate::cli::{CliResult, print_error};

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
    pub(super) fn of(file: &Path) -> CliResult<Format> {
        match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("json") => Ok(Format::Json),
            Some("tmx") => Ok(Format::Tmx),
            _ => Err(format!("{file:?} must end in .json, or in .tmx for the Tiled editor").into()),
        }
    }
}

impl Convert {
    pub(super) fn run(self) -> CliResult {
        let Convert { input, output } = self;
        let (format, reading) = (Format::of(&output)?, content::level(&input)?);
        if input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|it| it == input))
        {
            return Err(format!("that would write over {input:?}; give -o another name").into());
        }
        print_warnings(&reading, &input)?;
        save_all(&match format {
            Format::Json => {
                let json = reading.to_json().into_bytes();
                check_that_it_loads(Reader::new(&output), &json, &output)?;
                vec![(output.clone(), json)]
            }
            Format::Tmx => tmx_files(&reading, &output)?,
        })?;
        let (before, after) = (reading.level, content::level(&output)?.level);
        let checks = [
            ("the level's own pictures", before.own_sheets() != after.own_sheets()),
            ("the levels that it leads to", !before.doors().eq(after.doors())),
        ];
        for (what, _) in checks.into_iter().filter(|(_, is_lost)| *is_lost) {
            print_error(format_args!("warning: {what} are not carried over to {output:?}"));
        }
        Ok(())
    }
}

/// Returns the map, and the tileset and images that Tiled needs next to it.
pub(super) fn tmx_files(reading: &Reading, map: &Path) -> CliResult<Vec<OutputFile>> {
    let tileset = map.with_file_name(TILESET.0);
    let tsx = match std::fs::read(&tileset) {
        Err(error) if error.kind() == ErrorKind::NotFound => TILESET.1.into(),
        read => read.map_err(|error| format!("cannot read {tileset:?}: {error}"))?,
    };
    let extras = map.with_extension("extras.png");
    let tmx = reading.to_tmx(
        TILESET.0,
        &tsx,
        &extras.file_name().unwrap_or_default().to_string_lossy(),
    )?;
    let read_tileset = |file: &Path| match file.ends_with(TILESET.0) {
        true => Ok(tsx.clone()),
        false => Err(ErrorKind::NotFound.into()),
    };
    check_that_it_loads(Reader::new(map).files(read_tileset), tmx.text.as_bytes(), map)?;
    let mut files = Vec::from_iter(
        [TILESET_IMAGE, TILESET].into_iter().filter_map(|it| file_if_missing(map, it)),
    );
    if !tmx.extras.is_empty() {
        files.push((extras, content::art()?.strip(&reading.level, &tmx.extras)?));
    }
    files.push((map.into(), tmx.text.into()));
    Ok(files)
}

/// A level can be within the limits in one format and past them in the other.
fn check_that_it_loads(reader: Reader, content: &[u8], file: &Path) -> CliResult {
    let describe =
        |problem| format!("{file:?} was not written, since it would not load: {problem}");
    Ok(reader.read(content).map(drop).map_err(describe)?)
}
