//! `stompede level check`: reports a level's errors and warnings, and whether it is playable.

use std::io::{IsTerminal, Write, stderr};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use serde_json::{Value, json};
use stompede::content::{self, LevelError, Library};
use stompede::shared::bots::{Route, RouteFinder, Verdict, reach_warnings, traps};
use stompede::shared::formats::Problem;
use stompede::shared::{Cell, Level, Mode, Tick, printable};

use crate::cli::mode_arg::ModeArg;
use crate::cli::{CliResult, print_line};

/// On a slow machine, this ends a search before its effort limit does.
const MAX_SEARCH_TIME: Duration = Duration::from_secs(25);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
const MAX_TRAPS_LISTED: usize = 12;
const ERASE_LINE: &str = "\r\x1b[K";

#[derive(Args)]
pub(in crate::cli) struct Check {
    /// Built-in levels or files
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The rules to finish a platform level under
    #[arg(long, value_enum, default_value = Mode::default().name())]
    mode: ModeArg,
    /// Print a line of JSON for each level
    #[arg(long)]
    json: bool,
}

struct Report {
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    analysis: Analysis,
}

enum Analysis {
    Unreadable,
    RouteSearch(Verdict),
    /// The number of starts of an arena.
    Arena(usize),
    /// The number of starts of a versus map.
    Versus(usize),
}

impl Check {
    pub(super) fn run(self) -> CliResult {
        let mut failed = 0;
        for name in &self.levels {
            let report = check_level(name, self.mode.0)?;
            failed += usize::from(!report.passes());
            let name = content::label(name);
            if self.json { print_line(report.as_json(&name)) } else { report.print(&name) }?;
        }
        match (failed, self.levels.len()) {
            (0, _) => Ok(()),
            (_, 1) => Err("the level did not pass".into()),
            (_, all) => Err(format!("{failed} of {all} levels did not pass").into()),
        }
    }
}

fn check_level(name: &Path, mode: Mode) -> CliResult<Report> {
    let of_file = |message: String| Problem::of_file(&content::label(name), message);
    let problem = |error| match error {
        LevelError::Invalid(problem) => problem,
        error => of_file(error.to_string()),
    };
    let mut library = Library::default();
    let reading = match library.level(name) {
        Ok(reading) => reading,
        Err(error) => {
            let errors = vec![problem(error)];
            return Ok(Report { errors, warnings: Vec::new(), analysis: Analysis::Unreadable });
        }
    };
    let linked = library.levels_beside(name, &reading.level).into_iter();
    let mut warnings = content::warnings(&reading, name)?;
    warnings.extend(linked.filter_map(|(_, reading)| reading.err()).map(problem));
    // A server only warns about an arena's flaws, but here the fatal ones are errors.
    let flaws = reading.level.flaws().into_iter().filter(|flaw| flaw.is_fatal());
    let errors = Vec::from_iter(flaws.map(|flaw| of_file(flaw.to_string())));
    warnings.retain(|warning| !errors.contains(warning));
    let has_goal = reading.level.kind().has_goal();
    let analysis = if has_goal {
        Analysis::RouteSearch(search(&reading.level, mode))
    } else if reading.level.kind().is_grid() {
        Analysis::Arena(reading.level.starts().len())
    } else {
        Analysis::Versus(reading.level.starts().len())
    };
    let mut report = Report { errors, warnings, analysis };
    report.warnings.extend(reading.guesses);
    report.warnings.extend(reach_warnings(&reading.level).into_iter().map(of_file));
    if has_goal {
        report.warnings.extend(reading.level.spawn_warnings().into_iter().map(of_file));
        let traps = traps(&reading.level, report.route().map_or(&[], Route::path));
        report.warnings.extend(describe_traps(&traps).map(of_file));
    }
    Ok(report)
}

fn describe_traps(traps: &[Cell]) -> Option<String> {
    let mut cells = traps.iter().map(|cell| format!("({}, {})", cell.x, cell.y));
    let first = cells.next()?;
    let others = Vec::from_iter(cells.take(MAX_TRAPS_LISTED)).join(", ");
    let count = match traps.len() {
        1 => String::new(),
        count => format!(" ({count} places in all, also {others})"),
    };
    Some(format!(
        "a player who gets to cell {first} can never leave; add a way out, such as a platform or a \
         spring{count}"
    ))
}

/// Searches for a route, and shows the progress if stderr is a terminal.
pub(super) fn search(level: &Level, mode: Mode) -> Verdict {
    let (started, shows_progress) = (Instant::now(), stderr().is_terminal());
    let (mut finder, mut last_shown) = (RouteFinder::new(level, mode), started);
    let verdict = loop {
        match finder.advance() {
            Some(verdict) => break verdict,
            None if started.elapsed() > MAX_SEARCH_TIME => {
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

impl Report {
    fn route(&self) -> Option<&Route> {
        match &self.analysis {
            Analysis::RouteSearch(Verdict::Found(route)) => Some(route),
            _ => None,
        }
    }

    fn starts(&self) -> Option<usize> {
        match self.analysis {
            Analysis::Arena(starts) | Analysis::Versus(starts) => Some(starts),
            _ => None,
        }
    }

    fn passes(&self) -> bool {
        self.errors.is_empty() && (self.route().is_some() || self.starts().is_some())
    }

    fn print(&self, name: &str) -> std::io::Result<()> {
        self.warnings
            .iter()
            .try_for_each(|warning| print_line(format_args!("warning: {warning}")))?;
        self.errors.iter().try_for_each(|error| print_line(format_args!("error: {error}")))?;
        let name = printable(name, usize::MAX);
        match &self.analysis {
            Analysis::RouteSearch(verdict) => {
                print_line(format_args!("{name}: {}", describe(verdict)))
            }
            Analysis::Versus(starts) => print_line(format_args!(
                "{name}: {starts} starts, the crown and both flags are on safe ground"
            )),
            Analysis::Arena(starts) if self.passes() => print_line(format_args!(
                "{name}: each of {starts} starts can escape its first bomb and reach the others"
            )),
            _ => Ok(()),
        }
    }

    fn as_json(&self, name: &str) -> Value {
        let problem = |problem: &Problem| {
            let (line, column) = problem.position().unzip();
            json!({"file": problem.file(), "line": line, "column": column, "path": problem.path(), "message": problem.message()})
        };
        let furthest = match self.analysis {
            Analysis::RouteSearch(Verdict::NotFound { furthest }) => {
                Some(json!({"x": furthest.x, "y": furthest.y}))
            }
            _ => None,
        };
        json!({
            "level": name,
            "ok": self.passes(),
            "errors": self.errors.iter().map(problem).collect::<Vec<_>>(),
            "warnings": self.warnings.iter().map(problem).collect::<Vec<_>>(),
            "route": self.route().map(|route| json!({"ticks": route.keys().len(), "seconds": seconds(route)})),
            "furthest": furthest,
            "starts": self.starts(),
        })
    }
}
