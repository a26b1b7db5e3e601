//! Chooses a platform level's pieces and their order.
//!
//! Nearly all are the idea's. Its scenes rise in rank, and between them come runs, each of which is
//! one short piece several times over. The runs also take the level up and down its outline.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::pieces::{Piece, PieceFile, Role};
use super::plan::Difficulty;
use super::random::Random;
use super::themes::Look;

/// The columns before the last piece. Running them takes 24 seconds.
const MIN_COLUMNS: i32 = 270;
const MAX_RUN_RANK: u8 = 4;
/// How many of its difficulty's scenes a level leaves out, and how many runs it has.
const LENGTHS: [(usize, usize); 7] = [(3, 3), (2, 2), (2, 2), (2, 3), (1, 3), (1, 4), (0, 4)];
/// A level that is no more than this many rows from its outline goes straight on.
const LEEWAY: i32 = 3;
const LANDMARK_PERCENT: i32 = 20;

/// A piece, and how many times it comes.
pub(super) type Part = (Rc<Piece>, i32);

#[derive(Clone, Copy)]
enum Section {
    Scene(u8),
    Run(u8),
    Roads,
}

pub(super) fn choose(
    idea: &str,
    look: &Look,
    difficulty: &Difficulty,
    random: &mut Random,
) -> Vec<Part> {
    let sections = sections(difficulty, random);
    let (count, level) = (sections.len(), difficulty.level);
    let between = between(count, difficulty, random);
    let landmark = landmark(look, level, random);
    let outline = if landmark.is_some() { [0; 4] } else { random.pick(look.outlines) };
    let run_columns = difficulty.run_columns.clone();
    let mut order = Order { idea, run_columns, parts: Vec::new(), columns: 0, height: 0, random };
    order.add("start", Role::Scene, 1..=1);
    for (index, section) in sections.into_iter().enumerate() {
        // A way down is early and a way up is late, so that little of the level is on thick ground.
        let is_here = |it: &&Rc<Piece>| index == if it.rise() < 0 { 1 } else { count - 1 };
        order.parts.extend(landmark.iter().filter(is_here).map(|it| (it.clone(), 1)));
        if let Some(folder) = between[index] {
            order.add(folder, Role::Scene, 1..=level);
        }
        match section {
            Section::Scene(rank) => order.add(idea, Role::Scene, rank..=rank),
            Section::Run(rank) => order.add_run(rank, outline[index * outline.len() / count]),
            Section::Roads => order.add(idea, Role::Roads, 1..=level),
        }
    }
    while order.columns < MIN_COLUMNS {
        order.add_run(level, order.height);
    }
    order.add("goal", Role::Scene, level.saturating_sub(3)..=level);
    order.parts
}

/// Every level has the difficulty's first scene and its last.
fn sections(difficulty: &Difficulty, random: &mut Random) -> Vec<Section> {
    let (left_out, runs) = random.pick(&LENGTHS);
    let mut ranks = difficulty.ranks.to_vec();
    for _ in 0..left_out {
        ranks.remove(random.within(1..=ranks.len() as i32 - 2) as usize);
    }
    let (mut sections, gaps) = (vec![Section::Scene(ranks[0])], ranks.len() - 1);
    for (gap, pair) in ranks.windows(2).enumerate() {
        let here = runs * (gap + 1) / gaps - runs * gap / gaps;
        let rank = |left: usize| pair[1].saturating_sub(left as u8).max(pair[0]);
        sections.extend((0..here).rev().map(|left| Section::Run(rank(left))));
        sections.push(Section::Scene(pair[1]));
    }
    sections.insert(random.within(2..=sections.len() as i32 - 1) as usize, Section::Roads);
    sections
}

/// The folder of what comes before each section, if anything does.
fn between(
    count: usize,
    difficulty: &Difficulty,
    random: &mut Random,
) -> Vec<Option<&'static str>> {
    let (mut folders, rests) = (vec![None; count], difficulty.checkpoints.min(count / 2));
    for rest in 1..=rests {
        folders[(rest * count).div_ceil(rests + 1)] = Some("rest");
    }
    let mut free = Vec::from_iter((1..count).filter(|&at| folders[at].is_none()));
    random.shuffle(&mut free);
    (folders[free[0]], folders[free[1]]) = (Some("secret"), Some("friends"));
    folders
}

fn landmark(look: &Look, level: u8, random: &mut Random) -> Option<Rc<Piece>> {
    let files = PieceFile::all().filter(|it| it.is_landmark_of(look) && it.rank() <= level);
    let files = Vec::from_iter(files);
    let has_one = random.percent(LANDMARK_PERCENT) && !files.is_empty();
    has_one.then(|| Piece::read(random.pick(&files)))
}

struct Order<'a> {
    idea: &'a str,
    run_columns: RangeInclusive<i32>,
    parts: Vec<Part>,
    /// How far the course has come, and how far it has risen, apart from any landmark.
    columns: i32,
    height: i32,
    random: &'a mut Random,
}

impl Order<'_> {
    fn unused(&self, folder: &str, role: Role, ranks: RangeInclusive<u8>) -> Vec<PieceFile> {
        let is_new = |file: &PieceFile| !self.parts.iter().any(|(it, _)| it.file == *file);
        Vec::from_iter(PieceFile::matching(folder, role, ranks).filter(is_new))
    }

    fn push(&mut self, piece: Rc<Piece>, times: i32) {
        self.columns += times * piece.area.width();
        self.height += times * piece.rise();
        self.parts.push((piece, times));
    }

    fn add(&mut self, folder: &str, role: Role, ranks: RangeInclusive<u8>) {
        let files = self.unused(folder, role, ranks);
        let piece = Piece::read(self.random.pick(&files));
        self.push(piece, 1);
    }

    /// Adds a run that leads toward a height. No level run comes twice.
    fn add_run(&mut self, rank: u8, height: i32) {
        let (climb, rank) = (height - self.height, rank.min(MAX_RUN_RANK));
        let file = match self.unused(self.idea, Role::Along, rank - 1..=rank).pop() {
            Some(file) if climb.abs() <= LEEWAY => file,
            _ => {
                let role = if climb < 0 { Role::Down } else { Role::Up };
                let hardest = PieceFile::matching(self.idea, role, 1..=rank).last();
                hardest.expect("each idea has a way up and a way down of rank 1")
            }
        };
        let piece = Piece::read(file);
        let times = match piece.rise() {
            0 => (self.random.within(self.run_columns.clone()) / piece.area.width()).clamp(2, 5),
            rise => (climb / rise).clamp(2, 4),
        };
        self.push(piece, times);
    }
}
