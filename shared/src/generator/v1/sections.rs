//! Chooses a platform level's sections: its idea's scenes in rising rank, two roads, and a climax.

use super::ideas::Idea;
use super::pieces::PieceFile;
use super::plan::Difficulty;
use super::random::Random;
use super::themes::{Feature, Look};

/// The chance in percent that the climax is a switchback and not a landmark.
const SWITCHBACK_PERCENT: i32 = 15;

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
    if random.percent(SWITCHBACK_PERCENT) {
        return Section::Made(Feature::Switchback);
    }
    let files = PieceFile::all().filter(|it| [idea.folder, "landmarks"].contains(&it.folder));
    let files = files.filter(|it| it.is_landmark() && it.suits(look));
    let files = Vec::from_iter(files.filter(|it| difficulty.climaxes.contains(&it.rank())));
    Section::Drawn(random.pick(&files), Role::Landmark)
}

/// Every level has the difficulty's first scene and its last, and up to `size` more than its fewest.
pub(super) fn choose(
    idea: &Idea,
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
