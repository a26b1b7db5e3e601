//! Chooses a platform level's pieces and their order.
//!
//! The idea's scenes rise in rank toward a landmark, which is the climax. Before each comes a calm
//! stretch, which also makes the level's outline: it leads up to a landmark that descends, and down
//! from one that climbs.

use std::ops::RangeInclusive;

use super::pieces::{Piece, PieceFile};
use super::plan::Difficulty;
use super::random::Random;
use super::switchback;
use super::terrain::Stretch;
use super::themes::{Base, Feature, Look, Roof};

/// Running this many columns takes 26 seconds.
const MIN_COLUMNS: i32 = 290;
/// A level is drawn again if it is longer than one of these, which grows with each try.
const MAX_COLUMNS: [i32; 4] = [340, 380, 430, 520];
/// The most rows that one stretch goes up or down.
const MAX_RISE: i32 = 14;
/// The rows over the start of a scene, as a rule.
const HEADROOM: i32 = 10;
/// The chance in percent that a scene in a castle is in a hall.
const HALL_PERCENT: i32 = 65;
const SECOND_LANDMARK_PERCENT: i32 = 55;
/// Of the levels that have one landmark.
const SWITCHBACK_PERCENT: i32 = 55;

pub(super) struct Part {
    pub(super) piece: Piece,
    pub(super) role: Role,
    /// Whether it gets a roof, apart from any that is drawn in it.
    pub(super) is_roofed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Stretch,
    Scene,
    Landmark,
    Climax,
    /// The start, the goal, the secret or the place for friends.
    Other,
}

impl Part {
    fn new(piece: Piece, role: Role, look: &Look) -> Part {
        Part { piece, role, is_roofed: look.roof == Roof::Solid }
    }
}

pub(super) fn choose(
    idea: &str,
    look: &Look,
    difficulty: &Difficulty,
    random: &mut Random,
) -> Vec<Part> {
    let mut most = random.pick(&MAX_COLUMNS);
    loop {
        let parts = connect(sections(idea, look, difficulty, random), look, difficulty, random);
        if (MIN_COLUMNS..=most).contains(&parts.iter().map(|it| it.piece.area.width()).sum()) {
            return parts;
        }
        most += 15;
    }
}

/// Returns the scenes and the landmarks. Every level has the difficulty's first scene and its last.
fn sections(idea: &str, look: &Look, difficulty: &Difficulty, random: &mut Random) -> Vec<Part> {
    let landmarks = || PieceFile::all().filter(|it| it.is_landmark());
    let rank = random.pick(difficulty.climaxes);
    let climax = landmarks().find(|it| it.folder == idea && it.rank() == rank);
    let climax = climax.expect("each idea has a landmark of rank 1, 2 and 4");
    let others = Vec::from_iter(landmarks().filter(|it| match it.folder {
        "landmarks" => it.suits(look) && it.rank() <= difficulty.level,
        folder => folder == idea && it.rank() < rank,
    }));
    let has_second = !others.is_empty() && random.percent(SECOND_LANDMARK_PERCENT);
    // A second landmark takes the place of a scene.
    let scenes = (random.within(difficulty.scenes.clone()) - i32::from(has_second)).max(2) as usize;
    let mut ranks = difficulty.ranks.to_vec();
    while ranks.len() > scenes {
        ranks.remove(random.within(1..=ranks.len() as i32 - 2) as usize);
    }
    let (mut used, mut parts) = (Vec::new(), Vec::new());
    for rank in ranks {
        let files = PieceFile::scenes(idea, rank..=rank).filter(|it| !used.contains(it));
        let file = random.pick(&Vec::from_iter(files));
        used.push(file);
        let mut part = Part::new(Piece::read(file), Role::Scene, look);
        part.is_roofed |= look.roof == Roof::Halls && random.percent(HALL_PERCENT);
        parts.push(part);
    }
    let at = (scenes - random.pick(&[0, 1, 1])).max(2);
    parts.insert(at, Part::new(Piece::read(climax), Role::Climax, look));
    if has_second {
        let second = Part::new(Piece::read(random.pick(&others)), Role::Landmark, look);
        parts.insert(random.within(1..=at as i32 - 1) as usize, second);
    }
    parts
}

/// Adds the start, the goal, the secret, the place for friends, and a stretch before each section.
fn connect(
    mut sections: Vec<Part>,
    look: &Look,
    difficulty: &Difficulty,
    random: &mut Random,
) -> Vec<Part> {
    let (count, level) = (sections.len(), difficulty.level);
    let other = |folder, ranks: RangeInclusive<u8>, random: &mut Random| {
        let file = random.pick(&Vec::from_iter(PieceFile::scenes(folder, ranks)));
        Part::new(Piece::read(file), Role::Other, look)
    };
    let climax = sections.iter().take_while(|it| it.role != Role::Climax).count();
    let checkpoints = checkpoints(count, climax, difficulty.checkpoints);
    sections.push(other("goal", level.saturating_sub(3)..=level, random));
    let mut extras = vec![None; count];
    extras[..2].copy_from_slice(&[Some("secret"), Some("friends")]);
    random.shuffle(&mut extras);
    let mut features = look.features.to_vec();
    random.shuffle(&mut features);
    // A switchback stands in for a second landmark.
    let has_one_landmark = sections.iter().all(|it| it.role != Role::Landmark);
    let has_switchback = has_one_landmark && random.percent(SWITCHBACK_PERCENT);
    let switchback_at = has_switchback.then(|| random.within(1..=climax as i32 - 1) as usize);
    let mut parts = vec![other("start", 1..=1, random)];
    let (drift, mut base) = (random.pick(look.drifts), 0);
    for (index, section) in sections.into_iter().enumerate() {
        let height: i32 = parts.iter().map(|it| it.piece.rise()).sum();
        // The course keeps coming back to `base`, but near its end or in the sky it may stay where it is.
        let may_stay = index + 2 >= count || look.base == Base::Islands;
        base = if may_stay && random.percent(40) { height } else { base + drift };
        let wanted = base + entry_height(&section, look, random) + random.within(-1..=2);
        let mut rise = (wanted - height).clamp(-MAX_RISE, MAX_RISE);
        let feature = match features.pop() {
            _ if switchback_at == Some(index) => {
                if may_stay || look.roof == Roof::Solid {
                    let descends = rise + random.within(-5..=9) < 0;
                    rise = if descends { -switchback::HEIGHT } else { switchback::HEIGHT };
                    base = base.min(height + rise);
                }
                Feature::Switchback
            }
            Some(Feature::Hill) => Feature::Hill,
            // A long climb is enough by itself.
            Some(feature) if index > 0 && rise.abs() < 7 => feature,
            _ => Feature::Lawn,
        };
        let (has_checkpoint, widest_gap) = (checkpoints.contains(&index), difficulty.widest_gap);
        let stretch = Stretch { feature, rise, has_checkpoint, widest_gap }.draw(look, random);
        let mut stretch = Part::new(stretch, Role::Stretch, look);
        stretch.is_roofed |= feature == Feature::Tunnel;
        // The start is calm already, so only a hill may follow it.
        parts.extend((index > 0 || feature == Feature::Hill).then_some(stretch));
        parts.push(section);
        if let Some(&Some(folder)) = extras.get(index) {
            parts.push(other(folder, 1..=level, random));
        }
    }
    parts
}

/// How far above the course's usual height a section should begin.
fn entry_height(section: &Part, look: &Look, random: &mut Random) -> i32 {
    match section.role {
        _ if look.roof != Roof::Solid => (-section.piece.rise()).max(0),
        // A tall landmark is sunk, so that its chamber is under the same roof as the rest.
        Role::Landmark | Role::Climax => (HEADROOM - section.piece.entry.y).min(0),
        _ => random.pick(&[0, 0, -6, 6]),
    }
}

/// The sections that have a checkpoint before them. The climax always has.
fn checkpoints(count: usize, climax: usize, most: usize) -> Vec<usize> {
    let has_one_after = climax + 1 < count && most > 2;
    let before = most - usize::from(has_one_after);
    let places = (1..=before).map(|nth| (nth * climax).div_ceil(before));
    places.chain(has_one_after.then_some(climax + 1)).collect()
}
