//! Chooses a platform level's idea, look and title, and its pieces in their order.

use std::ops::Range;

use super::pieces::PieceFile;
use super::random::Random;
use super::themes::{IDEAS, Idea, LOOKS, Look, Roof};

/// What a difficulty means.
pub(super) struct Difficulty {
    /// The rank of each of the idea's pieces. The first shows it safely, and the last twists it.
    ranks: &'static [u8],
    /// The idea's pieces that have a checkpoint before them, counted from 0.
    rests: &'static [usize],
    /// The chance in percent that a walker is left out, and that one becomes a hedgehog.
    pub(super) walkers_dropped: i32,
    pub(super) hedgehogs: i32,
    /// The chance in percent that a block keeps its power-up. The first always does.
    pub(super) power_ups: i32,
    /// Of those between islands.
    pub(super) widest_gap: i32,
}

#[rustfmt::skip]
const DIFFICULTIES: [Difficulty; 5] = [
    Difficulty { ranks: &[1, 1, 2, 2, 2], rests: &[1, 2, 3, 4], walkers_dropped: 35, hedgehogs: 0, power_ups: 100, widest_gap: 2 },
    Difficulty { ranks: &[1, 2, 2, 2, 3], rests: &[2, 3, 4], walkers_dropped: 15, hedgehogs: 0, power_ups: 100, widest_gap: 3 },
    Difficulty { ranks: &[1, 2, 3, 3, 4], rests: &[2, 3, 4], walkers_dropped: 0, hedgehogs: 0, power_ups: 75, widest_gap: 3 },
    Difficulty { ranks: &[1, 3, 3, 4, 4], rests: &[2, 3, 4], walkers_dropped: 0, hedgehogs: 20, power_ups: 50, widest_gap: 4 },
    Difficulty { ranks: &[1, 3, 3, 4, 4, 5], rests: &[3, 5], walkers_dropped: 0, hedgehogs: 45, power_ups: 25, widest_gap: 4 },
];

/// The folders of a level's two changes of height. An ascent or a descent is a tall structure.
const PROFILES: [[&str; 2]; 5] = [
    ["ascent", "fall"],
    ["ascent", "descent"],
    ["ascent", "rise"],
    ["descent", "rise"],
    ["descent", "fall"],
];

pub(super) struct Plan {
    pub(super) title: String,
    pub(super) look: &'static Look,
    pub(super) difficulty: &'static Difficulty,
    /// The folder of the idea's pieces.
    pub(super) idea: &'static str,
    pub(super) pieces: Vec<PieceFile>,
    /// Those of `pieces` that are under a roof.
    pub(super) indoors: Range<usize>,
}

impl Plan {
    pub(super) fn draw(level: u8, random: &mut Random) -> Plan {
        let (idea, difficulty) = (random.pick(IDEAS), &DIFFICULTIES[usize::from(level) - 1]);
        let look = random.pick(idea.looks);
        let mut pieces = Vec::new();
        for (folder, rank) in folders(idea, difficulty, random) {
            let ranks = rank.map_or(level.saturating_sub(2)..=level, |rank| rank..=rank);
            // The pieces that have nothing to overcome are all of rank 1.
            let ranks = if matches!(folder, "start" | "rest") { 1..=1 } else { ranks };
            pieces.push(PieceFile::pick(folder, ranks, &pieces, random));
        }
        let count = pieces.len();
        let indoors = match look.roof {
            Roof::Whole => 0..count,
            _ if idea.needs_roof => 1..count - 1,
            Roof::Part => random.pick(&[1, 2, 4])..count - random.pick(&[1, 2, 5, 6]),
            Roof::None => 0..0,
        };
        let (word, place) = (random.pick(idea.words), random.pick(look.places));
        let title = match random.percent(70) {
            true => format!("{} {word} {place}", random.pick(look.moods)),
            false => format!("{word} {place}"),
        };
        Plan { title, look, difficulty, idea: idea.folder, pieces, indoors }
    }

    /// The plans of levels that have only this piece, in each look that it can have.
    pub(super) fn for_piece(path: &str) -> impl Iterator<Item = Plan> {
        let pieces = PieceFile::all().filter(move |it| it.path() == path);
        pieces.flat_map(|piece| {
            let idea = IDEAS.iter().find(|idea| idea.folder == piece.folder);
            idea.map_or(LOOKS, |idea| idea.looks).iter().map(move |&look| {
                let has_roof = look.roof != Roof::None || idea.is_some_and(|it| it.needs_roof);
                Plan {
                    title: piece.path(),
                    look,
                    difficulty: &DIFFICULTIES[2],
                    idea: piece.folder,
                    pieces: vec![piece],
                    indoors: 0..usize::from(has_roof),
                }
            })
        })
    }
}

/// The folder of each piece, and its rank if it is one of the idea's. Between two of those comes
/// something lighter, and then perhaps a rest.
fn folders(
    idea: Idea,
    difficulty: &Difficulty,
    random: &mut Random,
) -> Vec<(&'static str, Option<u8>)> {
    let mut others = [&random.pick(&PROFILES)[..], &["roads", "secret", "friends"]].concat();
    random.shuffle(&mut others);
    let gaps = difficulty.ranks.len() - 1;
    let mut counts = vec![1; gaps];
    counts[0] += others.len() - gaps;
    random.shuffle(&mut counts);
    let (mut others, mut folders) = (others.into_iter(), vec![("start", None)]);
    for (index, &rank) in difficulty.ranks.iter().enumerate() {
        folders.extend(difficulty.rests.contains(&index).then_some(("rest", None)));
        folders.push((idea.folder, Some(rank)));
        let count = counts.get(index).copied().unwrap_or(0);
        folders.extend(others.by_ref().take(count).map(|folder| (folder, None)));
    }
    folders.push(("goal", None));
    folders
}
