//! A route: keys that have been played from the start of a level, and seen to finish it.

use std::sync::atomic::{AtomicBool, Ordering};

use super::local_world::{LocalWorld, initial_world};
use super::search::has_won;
use crate::core::{Cell, Keys, Point, Rect, Size, State, Subpixels};
use crate::level::Level;
use crate::modes::Mode;
use crate::protocol::{Ghost, GhostRecorder};

/// About half the width of a player.
const HALF_WIDTH: Subpixels = Subpixels::from_pixels(6);

/// Keys that take a lone player from the start of a level to its end, without a death.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    keys: Vec<Keys>,
    path: Vec<Point>,
}

impl Route {
    /// Plays the keys from the start of the level, and returns a route only if they finish it.
    pub(super) fn verify(
        keys: Vec<Keys>,
        level: &Level,
        mode: Mode,
        is_cancelled: &AtomicBool,
    ) -> Option<Route> {
        let play = |world: &mut LocalWorld| {
            let (mut path, mut is_won) = (Vec::new(), false);
            for &held in &keys {
                is_won |= has_won(level, &world.step(level, held));
                let player = world.first_player();
                if player.state() == State::Dead || is_cancelled.load(Ordering::Relaxed) {
                    return None;
                }
                path.push(player.bounds().middle());
            }
            is_won.then_some(path)
        };
        let mut world = LocalWorld::at_start(level, mode);
        let mut path = play(&mut world)?;
        if world.has_returned() {
            path = play(&mut initial_world(level, mode).into())?;
        }
        Some(Route { keys, path })
    }

    /// The first checkpoint that it passes only after a later one, and that so does not count.
    #[doc(hidden)]
    pub fn checkpoint_out_of_order(&self, level: &Level) -> Option<Cell> {
        let body =
            |middle: &Point| Rect::new(*middle, Size::from_pixels(0, 0)).expanded(HALF_WIDTH);
        let reached = level.checkpoints().iter().skip(1).filter_map(|checkpoint| {
            let tick = self.path.iter().position(|it| checkpoint.area.overlaps(body(it)))?;
            Some((tick, checkpoint.position.cell()))
        });
        let reached = Vec::from_iter(reached);
        reached.windows(2).find(|pair| pair[0].0 > pair[1].0).map(|pair| pair[0].1)
    }

    /// Plays the route again, and records as much of it as a ghost can hold.
    pub(in crate::bots) fn ghost(&self, level: &Level, mode: Mode) -> Option<Ghost> {
        let (mut world, mut recorder) =
            (LocalWorld::at_start(level, mode), GhostRecorder::default());
        for (clock, &held) in (0..GhostRecorder::MAX_TICKS).zip(&self.keys) {
            world.step(level, held);
            recorder.follow(world.first_player(), clock);
        }
        recorder.to_ghost()
    }

    /// The keys to hold in each tick, from the one after the tick in which the player joins.
    pub fn keys(&self) -> &[Keys] {
        &self.keys
    }

    /// The position of the player's centre after each of those ticks.
    pub fn path(&self) -> &[Point] {
        &self.path
    }
}
