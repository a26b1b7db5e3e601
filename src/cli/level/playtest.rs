//! `stompede level playtest`: has computer players play a level, and reports their times and deaths.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use stompede::content;
use stompede::shared::bots::{Guide, Playtest, PlaytestRun};
use stompede::shared::{Cell, Mode, Tick, printable};

use crate::cli::mode_arg::ModeArg;
use crate::cli::option_values::SkillArg;
use crate::cli::{CliResult, print_line};

const MAX_PLACES_LISTED: usize = 6;
/// Deaths this many steps apart or fewer are counted as being in one place.
const PLACE_STEPS: u32 = 6;

#[derive(Args)]
pub(in crate::cli) struct PlaytestCommand {
    /// Built-in levels or files
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The one skill to play with [default: each in turn]
    #[arg(long, value_enum)]
    skill: Option<SkillArg>,
    /// The runs for each skill
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
    runs: u16,
    /// Press some keys up to 33 ms late, as a person does. The deaths then show what is hard
    #[arg(long)]
    late_keys: bool,
    /// The rules to play under
    #[arg(long, value_enum, default_value = Mode::default().name())]
    mode: ModeArg,
}

impl PlaytestCommand {
    pub(super) fn run(self) -> CliResult {
        let mode = self.mode.0;
        if !matches!(mode, Mode::Coop | Mode::Race) {
            return Err(format!("a playtest is of coop or race, not of {}", mode.name()).into());
        }
        let mut unfinished = 0;
        for name in &self.levels {
            let (level, name) = (super::load(name)?, printable(&content::label(name), usize::MAX));
            if !level.kind().has_goal() {
                return Err(
                    format!("{name:?} is {}, which has no goal", level.kind().noun()).into()
                );
            }
            let guide = Guide::new(Arc::new(level), mode);
            let skills =
                self.skill.as_ref().map_or(SkillArg::value_variants(), std::slice::from_ref);
            for &skill in skills {
                let player = Playtest { skill: skill.into(), has_late_keys: self.late_keys };
                let runs = Vec::from_iter((0..self.runs).map(|it| player.run(&guide, it.into())));
                unfinished += runs.iter().filter(|run| run.ticks.is_err()).count();
                let skill = format!("{:?}", player.skill).to_lowercase();
                print_line(format_args!("{name}, {skill}: {}", describe(&runs)))?;
            }
        }
        match unfinished {
            0 => Ok(()),
            count => Err(format!("{count} of the runs did not finish").into()),
        }
    }
}

fn describe(runs: &[PlaytestRun]) -> String {
    let mut times = Vec::from_iter(runs.iter().filter_map(|run| run.ticks.ok()));
    times.sort_unstable();
    let median = times.get(times.len() / 2).map(|&it| f64::from(it) / f64::from(Tick::PER_SECOND));
    let deaths = Vec::from_iter(runs.iter().flat_map(|run| run.deaths.iter().copied()));
    let stuck = Vec::from_iter(runs.iter().filter_map(|run| run.ticks.err()));
    let parts = [
        median.map(|seconds| format!("{seconds:.1} s")),
        Some(format!("{:.1} deaths a run", deaths.len() as f64 / runs.len() as f64)),
        (!deaths.is_empty()).then(|| format!("died at {}", places(&deaths))),
        (!stuck.is_empty()).then(|| format!("stuck at {}", places(&stuck))),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("; ")
}

/// Lists the places that most of the cells are near, each with its count.
fn places(cells: &[Cell]) -> String {
    let mut places = Vec::<(Cell, u32)>::new();
    for &cell in cells {
        match places.iter_mut().find(|(place, _)| place.steps_to(cell) <= PLACE_STEPS) {
            Some((_, count)) => *count += 1,
            None => places.push((cell, 1)),
        }
    }
    places.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let listed = places.iter().take(MAX_PLACES_LISTED);
    Vec::from_iter(listed.map(|(Cell { x, y }, count)| format!("({x}, {y}) x{count}"))).join(", ")
}
