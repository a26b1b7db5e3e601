//! Presents what comes between a campaign's rounds: the world map and the ending.

mod card;
mod ending;
mod map;
#[cfg(test)]
mod tests;

pub(super) use ending::Ending;
pub(super) use map::Map;

use stompede_shared::campaign::{Medal, level_names};
use stompede_shared::world_map::{Cleared, LEVEL_COUNT};

use crate::messages::{Messages, tr};
use crate::progress::{LevelKey, Progress};
use crate::render::hud::chips::Chip;
use crate::render::hud::stopwatch::medal_sprite;

/// The cleared levels, the player's gems, and each kind of medal that they have.
fn totals(cleared: Cleared, progress: &Progress, messages: &Messages) -> Vec<Chip> {
    let share =
        |found: usize, count: usize| tr!(messages, "campaign-share", found = found, count = count);
    let gems = (0..LEVEL_COUNT).map(|level| progress.gems_on(level)).sum();
    let mut chips = vec![
        Chip::new("icon-cleared", share(cleared.count(), LEVEL_COUNT)),
        Chip::new("gem-icon", share(progress.gem_count() as usize, gems)),
    ];
    let medals =
        Vec::from_iter(level_names().filter_map(|it| progress.medal(&LevelKey::campaign(it))));
    for medal in Medal::ALL {
        let count = medals.iter().filter(|&&it| it == medal).count();
        chips.extend((count > 0).then(|| Chip::new(medal_sprite(medal), count.to_string())));
    }
    chips
}
