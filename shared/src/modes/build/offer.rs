//! Deals the cards that a turn's builders pick from.

use super::{Outcome, Piece, Role};
use crate::core::{Fields, Guess};

const FIELDS: [&str; 12] = [
    "card_1", "card_2", "card_3", "card_4", "card_5", "card_6", "card_7", "card_8", "card_9",
    "card_10", "card_11", "card_12",
];
const MIN_CARDS: usize = 8;
/// The last builder to pick has a choice of at least one more than this.
const SPARE_CARDS: usize = 2;

/// The cards, in rows of [`Offer::COLUMNS`]. Each can be taken once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offer([Option<Piece>; FIELDS.len()]);

impl Offer {
    /// The cards in a row.
    pub const COLUMNS: u8 = 4;

    /// The piece on each card.
    pub fn cards(&self) -> impl Iterator<Item = Piece> + Clone {
        self.0.iter().map_while(|&card| card)
    }

    /// The piece on one card.
    pub fn card(&self, index: u8) -> Option<Piece> {
        self.cards().nth(index.into())
    }

    /// Adds cards until there are enough for this many builders. After a race that nobody finished
    /// more of them help, and after one that everybody finished more are traps.
    pub(super) fn fill(
        &mut self,
        builders: usize,
        last_race: Option<Outcome>,
        has_pieces: bool,
        seed: u64,
    ) {
        use Role::*;
        let remover = if has_pieces { Remover } else { Help };
        let roles = match last_race {
            Some(Outcome::TooHard) => [Help, Trap, Help, remover, Help, remover, Trap, Help],
            None | Some(Outcome::TooEasy) => [Trap, Trap, Help, Trap, Trap, Help, Trap, Trap],
            _ => [Trap, Trap, Help, Trap, Help, Trap, Trap, remover],
        };
        let wanted = (builders + SPARE_CARDS).next_multiple_of(Offer::COLUMNS.into());
        let mut rng = fastrand::Rng::with_seed(seed);
        for index in self.cards().count()..wanted.clamp(MIN_CARDS, FIELDS.len()) {
            let of_role = Piece::all().filter(|it| it.role() == roles[index % roles.len()]);
            let copies = |piece: Piece| self.cards().filter(|&it| it == piece).count();
            let fewest = of_role.clone().map(copies).min();
            let deck = of_role.filter(|&it| Some(copies(it)) == fewest);
            let deck = Vec::from_iter(deck.flat_map(|it| (0..it.weight()).map(move |_| it)));
            // A `usize` would be drawn differently in a browser.
            self.0[index] = Some(deck[rng.u32(..deck.len() as u32) as usize]);
        }
    }

    pub(super) fn fields(&mut self, fields: &mut impl Fields) {
        for (name, card) in FIELDS.into_iter().zip(&mut self.0) {
            fields.field(name, Guess::Unchanged, card);
        }
    }
}
