//! Chooses a platform level's idea, look and title, and its pieces in their order.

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

/// The folders of a level's two changes of height, one up and one down. An ascent or a descent is tall.
const PROFILES: [[&str; 2]; 3] = [["ascent", "fall"], ["ascent", "descent"], ["descent", "rise"]];

pub(super) struct Plan {
    pub(super) title: String,
    pub(super) look: &'static Look,
    pub(super) difficulty: &'static Difficulty,
    /// The folder of the idea's pieces.
    pub(super) idea: &'static str,
    pub(super) pieces: Vec<PieceFile>,
    /// Whether each piece gets a roof, apart from any that is drawn in it.
    pub(super) is_roofed: Vec<bool>,
}

impl Plan {
    pub(super) fn draw(level: u8, random: &mut Random) -> Plan {
        let (idea, difficulty) = (random.pick(IDEAS), &DIFFICULTIES[usize::from(level) - 1]);
        let look = random.pick(idea.looks);
        let mut pieces = Vec::new();
        for (folder, rank) in folders(idea, look, difficulty, random) {
            let ranks = rank.map_or(level.saturating_sub(2)..=level, |rank| rank..=rank);
            // The pieces that have nothing to overcome are all of rank 1.
            let ranks = if matches!(folder, "start" | "rest" | "hills") { 1..=1 } else { ranks };
            pieces.push(PieceFile::pick(folder, ranks, &pieces, random));
        }
        let is_roofed = choose_roofs(&pieces, look, random);
        let mut pieces = Vec::from_iter(pieces.into_iter().zip(is_roofed));
        if look.roof == Roof::Hills {
            pieces = add_tunnel_mouths(&pieces, random);
        }
        let (pieces, is_roofed) = pieces.into_iter().unzip();
        let (word, place) = (random.pick(idea.words), random.pick(look.places));
        let title = match random.percent(70) {
            true => format!("{} {word} {place}", random.pick(look.moods)),
            false => format!("{word} {place}"),
        };
        Plan { title, look, difficulty, idea: idea.folder, pieces, is_roofed }
    }

    /// The plans of levels that have only this piece, in each look that it can have, and under a hill.
    pub(super) fn for_piece(path: &str) -> impl Iterator<Item = Plan> {
        let pieces = PieceFile::all().filter(move |it| it.path() == path);
        pieces.flat_map(|piece| {
            let idea = IDEAS.iter().find(|idea| idea.folder == piece.folder);
            let looks = idea.map_or(LOOKS, |idea| idea.looks).iter();
            let tunnel = looks.clone().find(|look| *look.tunnels.end() > 0 && fits_a_tunnel(piece));
            let usual = looks.map(|look| (look, look.roof != Roof::Hills));
            usual.chain(tunnel.map(|look| (look, true))).map(move |(look, is_roofed)| Plan {
                title: piece.path(),
                look,
                difficulty: &DIFFICULTIES[2],
                idea: piece.folder,
                pieces: vec![piece],
                is_roofed: vec![is_roofed],
            })
        })
    }
}

fn fits_a_tunnel(piece: PieceFile) -> bool {
    let tall = ["ascent", "descent", "rise", "fall", "roads", "springs", "geysers", "puffers"];
    let open = ["start", "goal", "hills", "tunnel-in", "tunnel-out"];
    !tall.contains(&piece.folder) && !open.contains(&piece.folder)
}

fn choose_roofs(pieces: &[PieceFile], look: &Look, random: &mut Random) -> Vec<bool> {
    let count = pieces.len();
    let mut is_roofed = vec![false; count];
    match look.roof {
        Roof::Cave => is_roofed.fill(true),
        Roof::Halls if random.percent(50) => {
            is_roofed[1..count - random.pick(&[1, 2, 5])].fill(true)
        }
        Roof::Halls => {
            let courtyard = random.pick(&[5, 6, 7, 8]);
            is_roofed[random.pick(&[1, 2, 3])..count - random.pick(&[1, 2])].fill(true);
            is_roofed[courtyard..courtyard + 3].fill(false);
        }
        Roof::Hills => {
            // No tunnel is over the idea's first piece, and each is in its own part of the level.
            let tunnels = random.within(look.tunnels.clone()) as usize;
            let places = Vec::from_iter((2..count).filter(|&at| fits_a_tunnel(pieces[at])));
            for part in places.chunks(places.len() / tunnels.max(1)).take(tunnels) {
                let at = random.pick(part);
                is_roofed[at..=at + usize::from(fits_a_tunnel(pieces[at + 1]))].fill(true);
            }
        }
    }
    is_roofed
}

/// Puts a piece with a low roof at each end of a run of roofed ones, so that the hill slopes down to it.
fn add_tunnel_mouths(pieces: &[(PieceFile, bool)], random: &mut Random) -> Vec<(PieceFile, bool)> {
    let mut all = Vec::new();
    for run in pieces.chunk_by(|a, b| a.1 == b.1) {
        let mut mouth =
            |folder| run[0].1.then(|| (PieceFile::pick(folder, 1..=1, &[], random), false));
        all.extend(
            mouth("tunnel-in").into_iter().chain(run.iter().copied()).chain(mouth("tunnel-out")),
        );
    }
    all
}

/// The folder of each piece, and its rank if it is one of the idea's. Between two of those comes
/// something lighter, and then perhaps a rest.
fn folders(
    idea: Idea,
    look: &Look,
    difficulty: &Difficulty,
    random: &mut Random,
) -> Vec<(&'static str, Option<u8>)> {
    let mut others = [&random.pick(&PROFILES)[..], &["roads", "secret", "friends"]].concat();
    random.shuffle(&mut others);
    let gaps = difficulty.ranks.len() - 1;
    let mut counts = vec![1; gaps];
    counts[0] += others.len() - gaps;
    random.shuffle(&mut counts);
    let mut has_hills = Vec::from_iter((0..gaps).map(|gap| gap < look.hills));
    random.shuffle(&mut has_hills);
    let (mut others, mut folders) = (others.into_iter(), vec![("start", None)]);
    for (index, &rank) in difficulty.ranks.iter().enumerate() {
        folders.extend(difficulty.rests.contains(&index).then_some(("rest", None)));
        folders.push((idea.folder, Some(rank)));
        folders.extend((has_hills.get(index) == Some(&true)).then_some(("hills", None)));
        let count = counts.get(index).copied().unwrap_or(0);
        folders.extend(others.by_ref().take(count).map(|folder| (folder, None)));
    }
    folders.push(("goal", None));
    folders
}
