//! Carrying a round on in a level that its maker has just changed.

use super::World;
use crate::entities::Life;
use crate::level::LevelKind;
use crate::modes::Round;
use crate::{Activity, Entity, Level};

impl World {
    /// This round on a new version of its level. Creatures, coins and bricks begin anew. Players
    /// stay where they are if that is still free, and otherwise go to their checkpoint. In an arena
    /// the round begins anew, and only a lone player stays.
    #[must_use]
    pub fn revised_to(&self, level: &Level) -> World {
        if level.kind == LevelKind::Arena || self.activity() == Activity::Bomber {
            let mut next = self.moved_to(level);
            if let ([player], Activity::Bomber) = (self.players(), self.activity()) {
                player
                    .id
                    .seat()
                    .into_iter()
                    .for_each(|it| next.place(it, player.position(), level));
            }
            return next;
        }
        let last = level.checkpoints().len() - 1;
        let round = Round { rally: self.round.rally.min(last as u16), door: None, ..self.round };
        let mut next = World { round, seats: self.seats.clone(), ..World::empty(self.tick) };
        for &(mut player) in self.players() {
            let checkpoint = player.checkpoint().min(last);
            let is_free =
                level.map.is_free(player.bounds()) && player.position().cell().y < level.height();
            if player.body.life == Life::Piped || (player.body.is_alive() && !is_free) {
                let mut fresh = Entity::new(player.id, player.kind, player.position());
                (fresh.traits.steered, fresh.body.warps) =
                    (player.traits.steered, player.body.warps);
                fresh.body.warp_to(next.spawn_points(level).at_checkpoint(checkpoint));
                player = fresh;
            }
            if let Some(respawn) = &mut player.traits.respawn {
                respawn.begin_again_from(checkpoint as u16);
            }
            next.entities.push(player);
        }
        next.populate(level);
        next
    }
}
