//! Checks a level as `stompede level check` does.

use std::path::Path;

use stompede_client::ArtError;
use stompede_shared::bots::{Route, Verdict, reach_warnings, traps};
use stompede_shared::formats::Problem;
use stompede_shared::{Cell, Level};

use super::{LevelError, Library, label, warnings};

const MAX_TRAPS_LISTED: usize = 12;

/// What is wrong with a level, and whether it can be played.
pub struct Report {
    /// `None` if it cannot be read.
    pub level: Option<Level>,
    /// What keeps it from being played.
    pub errors: Vec<Problem>,
    /// What its maker should look at.
    pub warnings: Vec<Problem>,
    /// The result of the search for a route, for a level that has a goal.
    pub verdict: Option<Verdict>,
}

impl Report {
    /// Checks a built-in level, a code or a file. `search` runs a
    /// [`RouteFinder`](stompede_shared::bots::RouteFinder).
    pub fn of(name: &Path, search: impl FnOnce(&Level) -> Verdict) -> Result<Report, ArtError> {
        let of_file = |message: String| Problem::of_file(&label(name), message);
        let problem = |error| match error {
            LevelError::Invalid(problem) => problem,
            error => of_file(error.to_string()),
        };
        let mut library = Library::default();
        let reading = match library.level(name) {
            Ok(reading) => reading,
            Err(error) => {
                let errors = vec![problem(error)];
                return Ok(Report { level: None, errors, warnings: Vec::new(), verdict: None });
            }
        };
        let (mut warnings, level) = (warnings(&reading, name)?, reading.level);
        let linked = library.levels_beside(name, &level).into_iter();
        warnings.extend(linked.filter_map(|(_, reading)| reading.err()).map(problem));
        // A server only warns about an arena's flaws, but here the fatal ones are errors.
        let flaws = level.flaws().into_iter().filter(|flaw| flaw.is_fatal());
        let errors = Vec::from_iter(flaws.map(|flaw| of_file(flaw.to_string())));
        warnings.retain(|warning| !errors.contains(warning));
        warnings.extend(reading.guesses);
        warnings.extend(reach_warnings(&level).into_iter().map(of_file));
        let verdict = level.kind().has_goal().then(|| search(&level));
        if let Some(verdict) = &verdict {
            let path = route_in(verdict).map_or(&[][..], Route::path);
            warnings.extend(level.spawn_warnings().into_iter().map(of_file));
            warnings.extend(describe_traps(&traps(&level, path)).map(of_file));
            let early = route_in(verdict).and_then(|it| it.checkpoint_out_of_order(&level));
            warnings.extend(early.map(describe_order).map(of_file));
        }
        Ok(Report { level: Some(level), errors, warnings, verdict })
    }

    /// The route to its goal, if one was found.
    pub fn route(&self) -> Option<&Route> {
        route_in(self.verdict.as_ref()?)
    }

    /// The number of starts of an arena or a versus map.
    pub fn starts(&self) -> Option<usize> {
        self.level.as_ref().filter(|it| !it.kind().has_goal()).map(|it| it.starts().len())
    }

    /// Whether it can be played. It may still have warnings.
    pub fn passes(&self) -> bool {
        self.errors.is_empty() && (self.route().is_some() || self.starts().is_some())
    }
}

fn route_in(verdict: &Verdict) -> Option<&Route> {
    match verdict {
        Verdict::Found(route) => Some(route),
        _ => None,
    }
}

fn describe_order(Cell { x, y }: Cell) -> String {
    format!(
        "the checkpoint at cell ({x}, {y}) does not count, since the route first passes a later \
         one; number the checkpoints with the prop \"order\""
    )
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
