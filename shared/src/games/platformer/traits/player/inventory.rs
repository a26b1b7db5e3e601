//! Holds a race item and uses it on the action key. It also sets the pace of a player who has a
//! boost, or who carries a crown or a flag.

use crate::core::{Countdown, EventKind, Fields, Guess, Keys, RaceItem};
use crate::games::{EntityContext, Pace, Trait};
use crate::physics::Body;

/// A new item is neither shown nor usable for this long. It depends on the player's place, which a
/// client may predict wrongly, and the server's choice has arrived by then.
const ROULETTE_TIME: Countdown = Countdown(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Inventory {
    pub(crate) item: Option<RaceItem>,
    pub(crate) roulette: Countdown,
    pub(crate) boost: Countdown,
    /// Whether the player carries a crown or a flag.
    pub(crate) is_carrying: bool,
}

impl Inventory {
    pub(crate) const NEW: Inventory = Inventory {
        item: None,
        roulette: Countdown::STOPPED,
        boost: Countdown::STOPPED,
        is_carrying: false,
    };

    pub(crate) fn give(&mut self, item: RaceItem) {
        (self.item, self.roulette) = (Some(item), ROULETTE_TIME);
    }
}

impl Trait for Inventory {
    /// An item's other effects are applied from its event, since they may involve other players.
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        self.boost.tick();
        self.roulette.tick();
        if ctx.input.pressed.contains(Keys::ACTION)
            && let Some(item) = self.item.take_if(|_| !self.roulette.is_running())
        {
            ctx.input = ctx.input.without(Keys::ACTION);
            ctx.emit(EventKind::UsedRaceItem(item));
            match item {
                RaceItem::Acorn => ctx.launch("acorn", body),
                RaceItem::Trap => {
                    ctx.launch("trap", &Body { facing: body.facing.opposite(), ..*body })
                }
                _ => {}
            }
        }
        if self.boost.is_running() {
            ctx.movement.pace = Pace::Boosted;
        } else if self.is_carrying {
            ctx.movement.pace = Pace::Carrying;
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("item", Guess::Unchanged, &mut self.item);
        fields.field("roulette", Guess::CountsDown, &mut self.roulette);
        fields.field("boost", Guess::CountsDown, &mut self.boost);
        fields.field("carrying", Guess::Unchanged, &mut self.is_carrying);
    }
}
