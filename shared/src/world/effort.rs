//! What a world costs to copy and to step, for a client that did not choose it.

use super::World;
use super::waking::Wakers;
use crate::level::LevelKind;
use crate::traits::Striker;
use crate::{Entity, Level};

/// What an entity costs in a step even if it meets nothing.
const UPKEEP: usize = 64;

impl World {
    /// The things that a copy of it may hold, each of which takes about a hundred bytes or less.
    pub fn bulk(&self) -> usize {
        self.entities.len() + self.taken.len() + self.broken.len() + self.absent.len()
    }

    /// Roughly the most pairs of things that the next step compares. It is far less unless they
    /// are all in one place, which no game gets to but a server can say.
    pub fn effort(&self, level: &Level) -> u64 {
        let all = self.entities.len();
        let count = |is: &dyn Fn(&Entity) -> bool| self.entities.iter().filter(|it| is(it)).count();
        let (among_themselves, against_all) = if level.kind == LevelKind::Arena {
            let walkers = count(&|it| it.traits.grid_walk.is_some());
            let strays = count(&|it| it.kind.home() != LevelKind::Arena);
            (walkers, strays + self.entities.iter().map(cells_about_to_burn).sum::<usize>())
        } else {
            let wakers = Wakers::around(self.players());
            (0, count(&|it| wakers.are_near(it) || Striker::sender(it).is_some()))
        };
        let against_all = UPKEEP + against_all + self.broken.due() + self.absent.due();
        (among_themselves as u64).pow(2) + against_all as u64 * (all + self.absent.due()) as u64
    }
}

fn cells_about_to_burn(bomb: &Entity) -> usize {
    let fuse = bomb.traits.fuse.filter(|fuse| fuse.left.0 <= 1 || !bomb.body.is_alive());
    fuse.map_or(0, |fuse| 1 + 4 * usize::from(fuse.range))
}
