//! The smallest mode that has state: the first player to take a coin wins. It is built only for
//! tests, and is the file to copy for a new mode.

use super::{GameMode, ModeContext, Rules};
use crate::core::{EntityId, EventKind, Fields, Guess, Phase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FirstCoin {
    winner: Option<EntityId>,
}

impl GameMode for FirstCoin {
    fn rules() -> &'static Rules {
        &Rules { name: "first-coin", summary: "The first to take a coin wins", ..Rules::DEFAULTS }
    }

    fn update(&mut self, ctx: &mut ModeContext) {
        let coin = ctx.events.iter().find(|event| matches!(event.deed, EventKind::TookCoin(_)));
        if let Some(coin) = coin.filter(|_| ctx.progress.phase == Phase::Playing)
            && let Some(seat) = ctx.seats.of_player(coin.who)
        {
            self.winner = Some(coin.who);
            seat.add_points(FirstCoin::rules().points(0));
            ctx.progress.end(FirstCoin::rules().results_time);
        }
    }

    fn winner(&self) -> Option<EntityId> {
        self.winner
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("winner", Guess::Unchanged, &mut self.winner);
    }
}
