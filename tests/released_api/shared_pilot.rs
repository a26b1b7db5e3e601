//! `stompede::shared::pilot`, as released.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use stompede::shared::{Cell, Keys, Mode, Point, SeatId, Tick, World};
use stompede::shared::level::Level;
use stompede::shared::pilot::{Guide, Pilot, Route, RouteFinder, Skill, Thought, Verdict, patrol};

fn _patrol(index: usize, ticks_played: u64) -> Keys { patrol(index, ticks_played) }

// Guide
const _: () = {
    fn _traits(it: Guide) -> impl Clone + Send + Sync { it }
    fn _new(level: Arc<Level>, mode: Mode) -> Guide { Guide::new(level, mode) }
};

// Pilot
const _: () = {
    fn _traits(it: Pilot) -> impl Send + Sync { it }
    fn _new(skill: Skill, seed: u64) -> Pilot { Pilot::new(skill, seed) }
    fn _observe(it: &mut Pilot, world: &World, seat: SeatId, guide: &Guide) -> Option<Thought> { Pilot::observe(it, world, seat, guide) }
    fn _keys(it: &mut Pilot, tick: Tick) -> Keys { Pilot::keys(it, tick) }
};

// Route
const _: () = {
    fn _traits(it: Route) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _keys(it: &Route) -> &[Keys] { Route::keys(it) }
    fn _path(it: &Route) -> &[Point] { Route::path(it) }
};

// RouteFinder
const _: () = {
    fn _traits<'a>(it: RouteFinder<'a>) -> impl Send + Sync { it }
    fn _new<'a>(level: &'a Level, mode: Mode) -> RouteFinder<'a> { RouteFinder::new(level, mode) }
    fn _advance<'a>(it: &mut RouteFinder<'a>) -> Option<Verdict> { RouteFinder::advance(it) }
    fn _finish<'a>(it: RouteFinder<'a>) -> Verdict { RouteFinder::finish(it) }
    fn _spent<'a>(it: &RouteFinder<'a>) -> f64 { RouteFinder::spent(it) }
    fn _furthest<'a>(it: &RouteFinder<'a>) -> Cell { RouteFinder::furthest(it) }
};

// Skill
const _: () = {
    fn _traits(it: Skill) -> impl Copy + Debug + Default + Eq + Hash + Send + Sync { it }
    const _: &[Skill] = &[Skill::Easy, Skill::Normal, Skill::Hard];
    fn _glob_import(it: Skill) -> bool { use Skill::*; matches!(it, Easy) }
};

// Thought
const _: () = {
    fn _traits(it: Thought) -> impl Send + Sync { it }
    fn _advance(it: Thought) -> Option<Thought> { Thought::advance(it) }
    fn _finish(it: Thought) { Thought::finish(it) }
};

// Verdict
const _: () = {
    fn _traits(it: Verdict) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _variant_found(a0: Route) -> Verdict { Verdict::Found(a0) }
    fn _variant_not_found(furthest: Cell) -> Verdict { Verdict::NotFound { furthest } }
    fn _glob_import(it: Verdict) -> bool { use Verdict::*; matches!(it, Found(..)) }
};
