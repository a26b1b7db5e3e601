//! `stompede level render`: draws a level to a PNG.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use clap::Args;
use stompede::client::LevelPreview;
use stompede::content;
use stompede::shared::bots::{Verdict, marks};
use stompede::shared::protocol::Mark;
use stompede::shared::{Cell, Level, Mode, Point};

use super::check::{describe, search};
use crate::cli::{CliResult, print_error};

#[derive(Args)]
pub(in crate::cli) struct Render {
    /// A built-in level or a file
    level: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Search for a route to the goal, and draw it with any traps and unreachable coins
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
        let trail = if route { findings(&level) } else { Vec::new() };
        let mut png = Vec::new();
        LevelPreview::new(&level, &content::art()?)?.with_trail(&trail).write_png(&mut png)?;
        super::save_all(&[(output, png)])
    }
}

/// Returns the dots that draw the route or where it fails, and the level's marks.
fn findings(level: &Level) -> Vec<Point> {
    let verdict = search(level, Mode::default_for(level.kind()));
    let (mut dots, path) = match &verdict {
        Verdict::Found(route) => (route.path().to_vec(), route.path()),
        Verdict::NotFound { furthest } => {
            print_error(format_args!("warning: {}; that cell is ringed", describe(&verdict)));
            (ring_around(*furthest, 20.0).collect(), &[][..])
        }
        _ => (Vec::new(), &[][..]),
    };
    let marks = marks(level, path, &AtomicBool::new(false)).unwrap_or_default();
    let (traps, unreachable): (Vec<_>, Vec<_>) =
        marks.into_iter().partition(|it| it.0 == Mark::Trap);
    for (count, what) in [
        (traps.len(), "traps, each marked with a cross"),
        (unreachable.len(), "coins and gems that cannot be reached, each in a small ring"),
    ] {
        if count > 0 {
            print_error(format_args!("warning: {what}: {count}"));
        }
    }
    dots.extend(traps.into_iter().flat_map(|(_, cell)| cross_over(cell)));
    dots.extend(unreachable.into_iter().flat_map(|(_, cell)| ring_around(cell, 9.0)));
    dots
}

fn ring_around(cell: Cell, radius: f64) -> impl Iterator<Item = Point> {
    (0..360).step_by(6).map(move |degrees| {
        let (down, right) = f64::from(degrees).to_radians().sin_cos();
        dot(cell, right * radius, down * radius)
    })
}

fn cross_over(cell: Cell) -> impl Iterator<Item = Point> {
    (-6..=6).map(f64::from).flat_map(move |it| [dot(cell, it, it), dot(cell, it, -it)])
}

/// The point this many pixels from the middle of a cell.
fn dot(cell: Cell, right: f64, down: f64) -> Point {
    let Point { x, y } = cell.bounds().middle();
    Point::from_pixels((x.pixels() + right) as i32, (y.pixels() + down) as i32)
}
