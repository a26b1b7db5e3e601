//! Checks a level of any kind, as a job that can be cancelled.

use std::sync::atomic::{AtomicBool, Ordering};

use super::platformer::{RouteFinder, Verdict, find_traps, out_of_reach};
use super::slices::{finish, yield_now};
use crate::core::{Cell, Point};
use crate::games::arena::Flaw;
use crate::level::Level;
use crate::modes::Mode;
use crate::protocol::{LevelCheck, Mark};

/// The share of the route finder's budget that [`has_route`] spends.
const QUICK_SHARE: f64 = 0.08;

/// Checks a level in its default mode. Returns `None` soon after `is_cancelled` is set.
pub fn check_level(level: &Level, is_cancelled: &AtomicBool) -> Option<LevelCheck> {
    check_level_with(level, is_cancelled, |_| {})
}

/// Like [`check_level`]. A search that is stuck can go on for many seconds, so `on_stuck` is given a
/// [provisional](LevelCheck::is_provisional) result for each place where that happens.
pub fn check_level_with(
    level: &Level,
    is_cancelled: &AtomicBool,
    on_stuck: impl FnMut(LevelCheck),
) -> Option<LevelCheck> {
    finish(check_level_in_slices(level, is_cancelled, on_stuck))
}

/// [`check_level_with`], in [slices](super::slices).
pub async fn check_level_in_slices(
    level: &Level,
    is_cancelled: &AtomicBool,
    mut on_stuck: impl FnMut(LevelCheck),
) -> Option<LevelCheck> {
    let result = |check: LevelCheck, path: &[Point]| {
        let mut marks = marks(level, path, is_cancelled)?;
        marks.truncate(LevelCheck::MAX_MARKS);
        Some(LevelCheck { marks, ..check })
    };
    if !level.kind.has_goal() {
        let flaws = level.flaws().into_iter().filter(|flaw| flaw.is_fatal());
        let errors = Vec::from_iter(flaws.take(LevelCheck::MAX_ERRORS).map(|it| it.to_string()));
        return result(
            LevelCheck { passes: errors.is_empty(), errors, ..LevelCheck::default() },
            &[],
        );
    }
    let stopped_at = |cell, is_provisional| {
        result(LevelCheck { furthest: Some(cell), is_provisional, ..LevelCheck::default() }, &[])
    };
    let (mode, mut reported) = (Mode::default_for(level.kind), None);
    let mut finder = RouteFinder::cancellable(level, mode, is_cancelled);
    while !is_cancelled.load(Ordering::Relaxed) {
        yield_now().await;
        match finder.advance() {
            Some(Verdict::Found(found)) => {
                let (route, ticks) = (found.ghost(level, mode), Some(found.keys().len() as u32));
                return result(
                    LevelCheck { passes: true, route, ticks, ..LevelCheck::default() },
                    found.path(),
                );
            }
            Some(Verdict::NotFound { furthest }) => return stopped_at(furthest, false),
            None if finder.is_stuck() => {
                let furthest = finder.furthest();
                if reported.replace(furthest) != Some(furthest) {
                    on_stuck(stopped_at(furthest, true)?);
                }
            }
            None => {}
        }
    }
    None
}

/// Returns the places that need an author's attention, with the coins last. `path` holds points
/// that a player is known to reach. Returns `None` soon after `is_cancelled` is set.
pub fn marks(
    level: &Level,
    path: &[Point],
    is_cancelled: &AtomicBool,
) -> Option<Vec<(Mark, Cell)>> {
    let traps =
        if level.kind.has_goal() { find_traps(level, path, is_cancelled)? } else { Vec::new() };
    let bad_starts = level.flaws().into_iter().filter_map(|flaw| match flaw {
        Flaw::NoEscape(start) | Flaw::CutOff(start, _) => Some((Mark::BadStart, start)),
        Flaw::LoneStart | Flaw::Cramped(_) => None,
    });
    let missed = out_of_reach(level, is_cancelled);
    let marks = (bad_starts.chain(traps.into_iter().map(|cell| (Mark::Trap, cell))))
        .chain(missed.objectives.into_iter().map(|it| (Mark::UnreachableObjective, it.cell)))
        .chain(missed.gems.into_iter().map(|cell| (Mark::UnreachableGem, cell)))
        .chain(missed.coins.into_iter().map(|cell| (Mark::UnreachableCoin, cell)));
    (!is_cancelled.load(Ordering::Relaxed)).then(|| marks.collect())
}

/// Whether a search of a second or two finds a route. Returns `None` soon after `is_cancelled` is set.
pub fn has_route(level: &Level, mode: Mode, is_cancelled: &AtomicBool) -> Option<bool> {
    finish(has_route_in_slices(level, mode, is_cancelled))
}

/// [`has_route`], in [slices](super::slices).
pub async fn has_route_in_slices(
    level: &Level,
    mode: Mode,
    is_cancelled: &AtomicBool,
) -> Option<bool> {
    let (mut finder, mut verdict) = (RouteFinder::cancellable(level, mode, is_cancelled), None);
    while !is_cancelled.load(Ordering::Relaxed) {
        if verdict.is_some() || finder.spent() >= QUICK_SHARE {
            return Some(matches!(verdict, Some(Verdict::Found(_))));
        }
        yield_now().await;
        verdict = finder.advance();
    }
    None
}
