//! Presents co-op, which ends on what the team did and ranks nobody.

use stompede_shared::{Activity, Seat};

use super::presenter::Presenter;
use crate::messages::{Messages, tr};
use crate::render::hud::chips::Chip;
use crate::render::hud::clock;
use crate::session::Scene;

pub(super) struct Coop;

impl Presenter for Coop {
    fn activity(&self) -> Activity {
        Activity::Coop
    }

    /// In the order in which they joined.
    fn ranking<'a>(&self, scene: &Scene<'a>) -> Vec<(usize, &'a Seat)> {
        scene.confirmed.seats().iter().map(|seat| (1, seat)).collect()
    }

    fn summary(&self, scene: &Scene, messages: &Messages) -> Vec<Vec<Chip>> {
        let world = scene.confirmed;
        let Some(tally) = world.coop_tally() else { return Vec::new() };
        // The first to finish does so for the team.
        let finish = world.seats().iter().filter_map(Seat::time).min();
        let time = match finish {
            Some(ticks) => clock::format_exact(ticks),
            None => clock::format(world.clock()),
        };
        let count = scene.level.gem_count();
        let gems = tr!(messages, "hud-gems", found = tally.gems, count = count);
        let found = [
            Some(Chip::new("icon-clock", time)),
            (count > 0).then(|| Chip::new("gem-icon", gems)),
            Some(Chip::new("icon-coin", tally.coins.to_string())),
        ];
        let counted = |icon, id, count: u16| Chip::new(icon, tr!(messages, id, count = count));
        let done = [
            Some(counted("icon-kick", "scores-enemies", tally.enemies)),
            (world.seats().len() > 1)
                .then(|| counted("icon-heart", "scores-assists", tally.assists)),
            Some(counted("icon-skull", "scores-deaths", tally.deaths)),
        ];
        [found, done].map(|row| row.into_iter().flatten().collect()).into()
    }
}
