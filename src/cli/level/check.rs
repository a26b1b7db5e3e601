//! `stompede level check`: reports a level's errors and warnings, and whether it is playable.

use std::io::{IsTerminal, Write, stderr};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use serde_json::{Value, json};
use stompede::content::{self, Report};
use stompede::shared::bots::{GemProof, Route, RouteFinder, Verdict, prove_gems};
use stompede::shared::formats::Problem;
use stompede::shared::{Cell, Level, Mode, Tick, printable};

use crate::cli::mode_arg::ModeArg;
use crate::cli::{CliResult, print_error, print_line};

/// On a slow machine, this ends a search before its effort limit does.
const MAX_SEARCH_TIME: Duration = Duration::from_secs(25);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
const ERASE_LINE: &str = "\r\x1b[K";

#[derive(Args)]
pub(in crate::cli) struct Check {
    /// Built-in levels or files
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The rules to finish a platform level under
    #[arg(long, value_enum, default_value = Mode::default().name())]
    mode: ModeArg,
    /// Also search for a way to each gem, with a friend where one player is not enough
    #[arg(long, conflicts_with = "mode")]
    gems: bool,
    /// Print a line of JSON for each level
    #[arg(long)]
    json: bool,
}

type Gems = Vec<(Cell, Option<GemProof>)>;

impl Check {
    pub(super) fn run(self) -> CliResult {
        let mut failed = 0;
        for name in &self.levels {
            let mut report = Report::of(name, |level| search(level, self.mode.0))?;
            let name = content::label(name);
            let solved = report.level.as_ref().zip(report.route()).filter(|_| self.gems);
            let gems = solved.map(|(level, route)| prove_gems(level, route));
            for (Cell { x, y }, _) in gems.iter().flatten().filter(|(_, proof)| proof.is_none()) {
                let message = format!("no way was found to the gem at cell ({x}, {y})");
                report.errors.push(Problem::of_file(&name, message));
            }
            failed += usize::from(!report.passes());
            match self.json {
                true => print_line(as_json(&report, gems, &name)),
                false => print(&report, gems.unwrap_or_default(), &name),
            }?;
        }
        match (failed, self.levels.len()) {
            (0, _) => Ok(()),
            (_, 1) => Err("the level did not pass".into()),
            (_, all) => Err(format!("{failed} of {all} levels did not pass").into()),
        }
    }
}

/// Searches for a route, and shows the progress if stderr is a terminal.
pub(super) fn search(level: &Level, mode: Mode) -> Verdict {
    let (started, shows_progress) = (Instant::now(), stderr().is_terminal());
    let (mut finder, mut last_shown) = (RouteFinder::new(level, mode), started);
    let verdict = loop {
        match finder.advance() {
            Some(verdict) => break verdict,
            None if started.elapsed() > MAX_SEARCH_TIME => {
                let (seconds, spent) = (MAX_SEARCH_TIME.as_secs(), finder.spent() * 100.0);
                let erase = if last_shown == started { "" } else { ERASE_LINE };
                print_error(format_args!(
                    "{erase}warning: the search was stopped after {seconds} s, with {spent:.0}% of \
                     its effort spent; a faster or less busy machine may find a route"
                ));
                break Verdict::NotFound { furthest: finder.furthest() };
            }
            None if shows_progress && last_shown.elapsed() > PROGRESS_INTERVAL => {
                let (cell, spent) = (finder.furthest(), finder.spent() * 100.0);
                let _ = write!(
                    stderr(),
                    "{ERASE_LINE}searching: at cell ({}, {}), {spent:.0}% of the effort spent",
                    cell.x,
                    cell.y
                );
                last_shown = Instant::now();
            }
            None => {}
        }
    };
    if last_shown != started {
        let _ = write!(stderr(), "{ERASE_LINE}");
    }
    verdict
}

pub(super) fn describe(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Found(route) => format!("route found, {:.2} s", seconds(route)),
        Verdict::NotFound { furthest } => {
            format!("no route found; the furthest cell reached is ({}, {})", furthest.x, furthest.y)
        }
        _ => "no route found".into(),
    }
}

fn seconds(route: &Route) -> f64 {
    (route.keys().len() as f64 * 100.0 / f64::from(Tick::PER_SECOND)).round() / 100.0
}

fn print(report: &Report, gems: Gems, name: &str) -> std::io::Result<()> {
    report.warnings.iter().try_for_each(|it| print_line(format_args!("warning: {it}")))?;
    report.errors.iter().try_for_each(|it| print_line(format_args!("error: {it}")))?;
    let is_arena = report.level.as_ref().is_some_and(|it| it.kind().is_grid());
    let outcome = match (&report.verdict, report.starts()) {
        (Some(verdict), _) => describe(verdict),
        (_, Some(starts)) if !is_arena => {
            format!("{starts} starts, the crown and both flags are on safe ground")
        }
        (_, Some(starts)) if report.passes() => {
            format!("each of {starts} starts can escape its first bomb and reach the others")
        }
        _ => return Ok(()),
    };
    let gems = gems.into_iter().filter_map(|(Cell { x, y }, proof)| {
        let how = match proof? {
            GemProof::Alone => "alone",
            GemProof::WithPlate => "with a friend on a plate",
            GemProof::WithSpringboard => "with a friend as a springboard",
        };
        Some(format!("the gem at cell ({x}, {y}) was taken {how}"))
    });
    let name = printable(name, usize::MAX);
    [outcome].into_iter().chain(gems).try_for_each(|it| print_line(format_args!("{name}: {it}")))
}

fn as_json(report: &Report, gems: Option<Gems>, name: &str) -> Value {
    let problem = |problem: &Problem| {
        let (line, column) = problem.position().unzip();
        json!({"file": problem.file(), "line": line, "column": column, "path": problem.path(), "message": problem.message()})
    };
    let furthest = match report.verdict {
        Some(Verdict::NotFound { furthest }) => Some(json!({"x": furthest.x, "y": furthest.y})),
        _ => None,
    };
    let gem = |(Cell { x, y }, proof): (Cell, Option<GemProof>)| {
        let taken = proof.map(|proof| match proof {
            GemProof::Alone => "alone",
            GemProof::WithPlate => "plate",
            GemProof::WithSpringboard => "springboard",
        });
        json!({"x": x, "y": y, "taken": taken})
    };
    json!({
        "level": name,
        "ok": report.passes(),
        "errors": report.errors.iter().map(problem).collect::<Vec<_>>(),
        "warnings": report.warnings.iter().map(problem).collect::<Vec<_>>(),
        "route": report.route().map(|route| json!({"ticks": route.keys().len(), "seconds": seconds(route)})),
        "furthest": furthest,
        "starts": report.starts(),
        "gems": gems.map(|gems| Vec::from_iter(gems.into_iter().map(gem))),
    })
}
