//! Chooses a platform level's sections: its idea's scenes in rising rank, two roads, and a climax.

use super::ideas::Idea;
use super::pieces::PieceFile;
use super::plan::Difficulty;
use super::random::Random;
use super::themes::{Feature, Look, Roof};

/// The chance in percent that the climax is a switchback and not a landmark.
const SWITCHBACK_PERCENT: i32 = 32;
/// The chance in percent that a level also has a landmark of its look.
const LANDMARK_PERCENT: i32 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Stretch,
    Scene,
    /// A climax that is drawn, and so has a gem.
    Landmark,
    /// The secret, or the place for friends.
    Extra,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Drawn(PieceFile, Role),
    Made(Feature),
}

pub(super) fn climax(
    idea: &Idea,
    look: &Look,
    difficulty: &Difficulty,
    random: &mut Random,
) -> Section {
    // Most landmarks are drawn for the open air.
    let chance = SWITCHBACK_PERCENT * if look.roof == Roof::Solid { 2 } else { 1 };
    match random.percent(chance) {
        true => Section::Made(Feature::Switchback),
        false => {
            let rank = random.pick(difficulty.climaxes);
            let mut files = PieceFile::all().filter(|it| it.folder == idea.folder);
            let file = files.find(|it| it.is_landmark() && it.rank() == rank);
            Section::Drawn(file.expect("each idea has ranks 1, 2 and 4"), Role::Landmark)
        }
    }
}

/// Every level has the difficulty's first scene and its last, and up to `size` more than its fewest.
pub(super) fn choose(
    idea: &Idea,
    look: &Look,
    difficulty: &Difficulty,
    climax: Section,
    size: i32,
    random: &mut Random,
) -> Vec<Section> {
    let scenes = (difficulty.scenes.start() + size).min(*difficulty.scenes.end()) as usize;
    let (mut ranks, mut sections) = (difficulty.ranks.to_vec(), Vec::new());
    while ranks.len() > scenes {
        ranks.remove(random.within(1..=ranks.len() as i32 - 2) as usize);
    }
    for rank in ranks {
        let all = PieceFile::scenes(idea.folder, rank..=rank);
        let all = all.map(|it| Section::Drawn(it, Role::Scene));
        sections.push(random.pick(&Vec::from_iter(all.filter(|it| !sections.contains(it)))));
    }
    let roads = PieceFile::all().find(|it| it.folder == idea.folder && it.is_roads());
    let roads = roads.filter(|_| random.percent(35));
    let roads = roads.map_or(Section::Made(Feature::Ledges), |it| Section::Drawn(it, Role::Scene));
    sections.insert(random.within(1..=scenes as i32 - 1) as usize, roads);
    let landmarks = PieceFile::all().filter(|it| it.folder == "landmarks" && it.suits(look));
    let landmarks = Vec::from_iter(landmarks.filter(|it| it.rank() <= difficulty.level));
    if !landmarks.is_empty() && random.percent(LANDMARK_PERCENT) {
        sections.insert(2, Section::Drawn(random.pick(&landmarks), Role::Scene));
    }
    sections.insert((sections.len() - random.pick(&[0, 1, 1, 1, 2, 2])).max(2), climax);
    sections
}

/// The sections that have a checkpoint before them. The climax always has.
pub(super) fn checkpoints(count: usize, climax: usize, most: usize) -> Vec<usize> {
    let has_one_after = climax + 1 < count && most > 2;
    let before = most - usize::from(has_one_after);
    let places = (1..=before).map(|nth| (nth * climax).div_ceil(before));
    places.chain(has_one_after.then_some(climax + 1)).collect()
}
