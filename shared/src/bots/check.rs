//! Checks a level of any kind, as a job that can be cancelled.

use std::sync::atomic::{AtomicBool, Ordering};

use super::platformer::{RouteFinder, Verdict, traps};
use crate::level::Level;
use crate::modes::Mode;
use crate::protocol::{LevelCheck, Mark};

/// The share of the route finder's budget that [`has_route`] spends.
const QUICK_SHARE: f64 = 0.08;

/// Checks a level in its default mode. Returns `None` soon after `is_cancelled` is set.
pub fn check_level(level: &Level, is_cancelled: &AtomicBool) -> Option<LevelCheck> {
    let flaws = level.flaws().into_iter().filter(|flaw| flaw.is_fatal());
    let errors = Vec::from_iter(flaws.take(LevelCheck::MAX_ERRORS).map(|flaw| flaw.to_string()));
    let mut check = LevelCheck { passes: errors.is_empty(), errors, ..LevelCheck::default() };
    if level.kind.has_goal() {
        let mode = Mode::default_for(level.kind);
        let mut path = Vec::new();
        match search(level, mode, 1.0, is_cancelled)? {
            Verdict::Found(route) => {
                check.route = route.ghost(level, mode);
                check.ticks = Some(route.keys().len() as u32);
                path = route.path().to_vec();
            }
            Verdict::NotFound { furthest } => {
                (check.passes, check.furthest) = (false, Some(furthest))
            }
        }
        let traps = traps(level, &path).into_iter().take(LevelCheck::MAX_MARKS);
        check.marks.extend(traps.map(|cell| (Mark::Trap, cell)));
    }
    Some(check)
}

/// Whether a search of a second or two finds a route. Returns `None` soon after `is_cancelled` is set.
pub fn has_route(level: &Level, mode: Mode, is_cancelled: &AtomicBool) -> Option<bool> {
    Some(matches!(search(level, mode, QUICK_SHARE, is_cancelled)?, Verdict::Found(_)))
}

fn search(level: &Level, mode: Mode, share: f64, is_cancelled: &AtomicBool) -> Option<Verdict> {
    let mut finder = RouteFinder::new(level, mode);
    while !is_cancelled.load(Ordering::Relaxed) {
        match finder.advance() {
            None if finder.spent() < share => {}
            None => return Some(Verdict::NotFound { furthest: finder.furthest() }),
            verdict => return verdict,
        }
    }
    None
}
