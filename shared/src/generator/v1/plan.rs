//! Chooses a platform level's idea, look and title.

use std::ops::RangeInclusive;

use super::ideas::IDEAS;
use super::order::{self, Part};
use super::pieces::{Piece, PieceFile};
use super::random::Random;
use super::sections::Role;
use super::themes::{LOOKS, Look, Roof};

/// What a difficulty means.
pub(super) struct Difficulty {
    pub(super) level: u8,
    /// The rank of each of the idea's scenes. The first shows it safely, and the last twists it.
    pub(super) ranks: &'static [u8],
    /// How many of those a level has.
    pub(super) scenes: RangeInclusive<i32>,
    /// The ranks that its climax can have.
    pub(super) climaxes: RangeInclusive<u8>,
    /// A level with few scenes has fewer.
    pub(super) checkpoints: usize,
    /// The chance in percent that a walker is left out, and that one becomes a hedgehog.
    pub(super) walkers_dropped: i32,
    pub(super) hedgehogs: i32,
    /// The chance in percent that a block keeps its power-up. The first always does.
    pub(super) power_ups: i32,
    /// Of those in a stretch, and between islands.
    pub(super) widest_gap: i32,
}

#[rustfmt::skip]
const DIFFICULTIES: [Difficulty; 5] = [
    Difficulty { level: 1, ranks: &[1, 1, 2, 2], scenes: 2..=4, climaxes: 1..=2, checkpoints: 3, walkers_dropped: 20, hedgehogs: 0, power_ups: 100, widest_gap: 2 },
    Difficulty { level: 2, ranks: &[1, 2, 2, 3], scenes: 2..=4, climaxes: 1..=2, checkpoints: 3, walkers_dropped: 10, hedgehogs: 0, power_ups: 100, widest_gap: 3 },
    Difficulty { level: 3, ranks: &[1, 2, 3, 4], scenes: 2..=4, climaxes: 1..=4, checkpoints: 3, walkers_dropped: 0, hedgehogs: 0, power_ups: 75, widest_gap: 3 },
    Difficulty { level: 4, ranks: &[1, 3, 3, 4], scenes: 3..=4, climaxes: 2..=4, checkpoints: 3, walkers_dropped: 0, hedgehogs: 20, power_ups: 50, widest_gap: 4 },
    Difficulty { level: 5, ranks: &[1, 4, 4, 5], scenes: 3..=4, climaxes: 2..=4, checkpoints: 2, walkers_dropped: 0, hedgehogs: 45, power_ups: 25, widest_gap: 4 },
];

pub(super) struct Plan {
    pub(super) title: String,
    pub(super) look: &'static Look,
    pub(super) difficulty: &'static Difficulty,
    pub(super) parts: Vec<Part>,
}

impl Plan {
    pub(super) fn draw(level: u8, random: &mut Random) -> Plan {
        let (idea, difficulty) = (random.pick(IDEAS), &DIFFICULTIES[usize::from(level) - 1]);
        let look = random.pick(idea.looks);
        let (word, place) = (random.pick(idea.words), random.pick(look.places));
        let title = match random.percent(70) {
            true => format!("{} {word} {place}", random.pick(look.moods)),
            false => format!("{word} {place}"),
        };
        let parts = order::choose(&idea, look, difficulty, random);
        Plan { title, look, difficulty, parts }
    }

    /// The plans of levels that have only this piece, in each look that it can have.
    pub(super) fn for_piece(path: &str) -> impl Iterator<Item = Plan> {
        let pieces = PieceFile::all().filter(move |it| it.path() == path);
        pieces.flat_map(|piece| {
            let idea = IDEAS.iter().find(|idea| idea.folder == piece.folder);
            let looks = idea.map_or(LOOKS, |idea| idea.looks).iter();
            looks.filter(move |it| piece.suits(it)).map(move |look| {
                let is_roofed =
                    look.roof == Roof::Solid || (look.roof == Roof::Halls && !piece.is_landmark());
                let drawn = match idea.is_some() || piece.is_landmark() {
                    true => Piece::varied(piece, look, &mut Random::new(0)),
                    false => Piece::read(piece),
                };
                let roof = 0..if is_roofed { drawn.area.width() } else { 0 };
                let part = Part { piece: drawn, role: Role::Landmark, roof };
                Plan { title: piece.path(), look, difficulty: &DIFFICULTIES[2], parts: vec![part] }
            })
        })
    }
}
