//! `stompede level render`: draws a level to a PNG.

use std::path::PathBuf;

use clap::Args;
use stompede::client::LevelPreview;
use stompede::content;
use stompede::shared::bots::Verdict;
use stompede::shared::{Cell, Mode, Point};

use super::check::{describe, search};
use crate::cli::{CliResult, print_error};

#[derive(Args)]
pub(in crate::cli) struct Render {
    /// A built-in level or a file
    level: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Search for a route to the goal, and draw it
    #[arg(long)]
    route: bool,
}

impl Render {
    pub(super) fn run(self) -> CliResult {
        let Render { level: name, output, route } = self;
        if !output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
            return Err(format!("the picture is a PNG, so {output:?} must end in .png").into());
        }
        let level = super::load(&name)?;
        let kind = level.kind();
        if route && !kind.has_goal() {
            let noun = kind.noun();
            return Err(format!("{name:?} is {noun}, which has no route; leave out --route").into());
        }
        let trail = match route.then(|| search(&level, Mode::default_for(kind))) {
            Some(Verdict::Found(route)) => route.path().to_vec(),
            Some(verdict @ Verdict::NotFound { furthest }) => {
                print_error(format_args!("warning: {}; that cell is ringed", describe(&verdict)));
                ring_around(furthest).collect()
            }
            _ => Vec::new(),
        };
        let mut png = Vec::new();
        LevelPreview::new(&level, &content::art()?)?.with_trail(&trail).write_png(&mut png)?;
        super::save_all(&[(output, png)])
    }
}

fn ring_around(cell: Cell) -> impl Iterator<Item = Point> {
    const RADIUS: f64 = 20.0;
    (0..360).step_by(6).map(move |degrees| {
        let (down, right) = f64::from(degrees).to_radians().sin_cos();
        let Point { x, y } = cell.bounds().middle();
        Point::from_pixels(
            (x.pixels() + right * RADIUS) as i32,
            (y.pixels() + down * RADIUS) as i32,
        )
    })
}
