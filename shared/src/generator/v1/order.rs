//! Links a platform level's sections by the idea's short pieces and by stretches of ground, which
//! together take the course up and down.

use std::ops::Range;

use super::ideas::Idea;
use super::pieces::{Link, Piece, PieceFile};
use super::plan::Difficulty;
use super::random::Random;
use super::sections::{self, Role, Section};
use super::stretch::Stretch;
use super::themes::{Base, Feature, Look, Roof};
use super::{coins, switchback};

/// Running this many columns takes 25 seconds.
const MIN_COLUMNS: i32 = 282;
/// The scenes that a level has over its fewest, and the most columns, which grow with each try.
const SIZES: [(i32, i32); 6] = [(0, 310), (0, 320), (0, 330), (0, 350), (1, 380), (2, 460)];
/// The most rows that a link and a stretch together go up or down.
const MAX_RISE: i32 = 11;
/// The rows over the start of a scene, as a rule.
const HEADROOM: i32 = 10;
/// The columns at each end of a piece that are clear of its hall.
const MOUTH: i32 = 2;
/// The chance in percent that a castle's scene is in a hall.
const HALL_PERCENT: i32 = 75;

pub(super) struct Part {
    pub(super) piece: Piece,
    pub(super) role: Role,
    /// Its columns that get a roof, apart from any roof that is drawn in it.
    pub(super) roof: Range<i32>,
}

struct Order<'a> {
    idea: &'a Idea,
    look: &'a Look,
    difficulty: &'a Difficulty,
    random: &'a mut Random,
    parts: Vec<Part>,
    /// The short pieces that have not been used.
    links: Vec<PieceFile>,
    /// The rank of the hardest scene so far.
    rank: u8,
    /// One of [`SIZES`], or more.
    size: i32,
}

pub(super) fn choose(
    idea: &Idea,
    look: &Look,
    difficulty: &Difficulty,
    random: &mut Random,
) -> Vec<Part> {
    let (mut size, mut most) = random.pick(&SIZES);
    let climax = sections::climax(idea, look, difficulty, random);
    loop {
        let links = PieceFile::all().filter(|it| it.folder == idea.folder && it.link().is_some());
        let (parts, links) = (Vec::new(), links.collect());
        let mut order = Order { idea, look, difficulty, random, parts, links, rank: 1, size };
        order.add_all(climax);
        let columns = order.parts.iter().map(|it| it.piece.area.width()).sum();
        if (MIN_COLUMNS..=most).contains(&columns) {
            return order.parts;
        }
        (size, most) = (size + i32::from(columns < MIN_COLUMNS && most > 340), most + 14);
    }
}

impl Order<'_> {
    fn add_all(&mut self, climax: Section) {
        let Order { idea, look, difficulty, size, .. } = *self;
        let sections = sections::choose(idea, difficulty, climax, size, self.random);
        let (count, at) = (sections.len(), sections.iter().take_while(|&&it| it != climax).count());
        let checkpoints =
            sections::checkpoints(count, at, self.difficulty.checkpoints.min(count / 2));
        let (mut extras, mut features) = (vec![None; count], look.features.to_vec());
        extras[..2].copy_from_slice(&[Some("secret"), Some("friends")]);
        self.random.shuffle(&mut extras);
        self.random.shuffle(&mut features);
        let (drift, mut base) = (self.random.pick(look.drifts), 0);
        // Whether the course stays at the height where its climax left it.
        let stays = self.random.percent(45);
        self.add_stretch(Feature::Start, 0, false);
        for (index, section) in sections.into_iter().enumerate() {
            let part = self.part(section);
            let height: i32 = self.parts.iter().map(|it| it.piece.rise()).sum();
            base = drift + if index > at && stays { height } else { base };
            let swing = if look.base == Base::Islands { 6 } else { 3 };
            let wanted =
                base + self.entry_height(&part) + swing * self.random.pick(&[-1, 0, 0, 0, 1]);
            let mut rise = (wanted - height).clamp(-MAX_RISE, MAX_RISE);
            let (has_checkpoint, has_feature) =
                (checkpoints.contains(&index), self.random.percent(look.features.len() as i32 * 5));
            if index > 0 && !(has_feature && self.size == 0) {
                rise -= self.add_link(rise);
                if self.random.percent(15 * self.size) {
                    rise -= self.add_link(rise);
                }
            }
            // A small step would only make the ground uneven.
            let rise = if rise.abs() > 3 { rise } else { 0 };
            if has_checkpoint || has_feature || rise != 0 {
                let feature = features.pop().filter(|_| has_feature).unwrap_or(Feature::Plain);
                self.add_stretch(feature, rise, has_checkpoint);
            }
            self.parts.push(part);
            if let Some(folder) = extras[index] {
                let files = Vec::from_iter(PieceFile::scenes(folder, 1..=self.difficulty.level));
                let mut piece = Piece::read(self.random.pick(&files));
                coins::fill_secret(&mut piece.canvas, self.random);
                self.parts.push(self.place(piece, Role::Extra));
            }
        }
        let rise = self.random.within(-5..=3);
        if self.size > 0 || extras[count - 1].is_some() {
            self.add_link(rise);
        }
        self.add_stretch(Feature::Goal, 0, false);
    }

    fn place(&self, piece: Piece, role: Role) -> Part {
        let roof = 0..if self.look.roof == Roof::Solid { piece.area.width() } else { 0 };
        Part { piece, role, roof }
    }

    fn read(&mut self, file: PieceFile, role: Role) -> Part {
        let mut piece = Piece::varied(file, self.look, self.random);
        // The first scene shows the idea by itself.
        if self.parts.iter().any(|it| it.role == Role::Scene) {
            self.idea.motif.populate(&mut piece, self.random);
        }
        self.place(piece, role)
    }

    fn part(&mut self, section: Section) -> Part {
        let (mut part, can_have_roof) = match section {
            Section::Drawn(file, role) => {
                self.rank = self.rank.max(file.rank());
                (self.read(file, role), !file.is_landmark())
            }
            Section::Made(Feature::Switchback) => {
                let descends = self.random.percent(if self.look.is_rocky { 45 } else { 25 });
                let rise = if descends { -switchback::HEIGHT } else { switchback::HEIGHT };
                (self.stretch(Feature::Switchback, rise, false), false)
            }
            Section::Made(feature) => (self.stretch(feature, 0, false), true),
        };
        if can_have_roof && self.look.roof == Roof::Halls && self.random.percent(HALL_PERCENT) {
            part.roof = MOUTH..part.piece.area.width() - MOUTH;
        }
        part
    }

    /// Adds the short piece that is nearest to `rise`, if an easy enough one is left. Returns its rise.
    fn add_link(&mut self, rise: i32) -> i32 {
        self.random.shuffle(&mut self.links);
        let wanted = match rise {
            ..=-3 => Link::Down,
            3.. => Link::Up,
            _ => Link::Along,
        };
        let rank = (self.rank + 1).min((self.difficulty.level + 3) / 2);
        let easy = self.links.iter().filter(|it| it.rank() <= rank);
        let misfit = |it: &&PieceFile| {
            (it.rank() + 2 < rank, it.link() != Some(wanted), it.link() != Some(Link::Along))
        };
        let Some(&file) = easy.min_by_key(misfit) else { return 0 };
        self.links.retain(|&it| it != file);
        let mut part = self.read(file, Role::Scene);
        let (rise, width) = (part.piece.rise(), part.piece.area.width());
        // A hall often goes on over the next piece.
        if self.parts.last().is_some_and(|it| !it.roof.is_empty())
            && self.look.roof == Roof::Halls
            && self.random.percent(65)
        {
            part.roof = 0..width;
        }
        self.parts.push(part);
        rise
    }

    fn stretch(&mut self, feature: Feature, rise: i32, has_checkpoint: bool) -> Part {
        let Order { idea, look, difficulty, .. } = *self;
        let stretch = Stretch { feature, rise, has_checkpoint, motif: idea.motif, difficulty };
        let mut piece = stretch.draw(look, self.random);
        if feature != Feature::Goal {
            coins::trace(&mut piece, self.random);
        }
        self.place(piece, Role::Stretch)
    }

    fn add_stretch(&mut self, feature: Feature, rise: i32, has_checkpoint: bool) {
        let part = self.stretch(feature, rise, has_checkpoint);
        self.parts.push(part);
    }

    /// How far above the course's usual height a section should begin.
    fn entry_height(&self, part: &Part) -> i32 {
        match part.role {
            // A tall landmark is sunk, so that its chamber is under the same roof as the rest.
            Role::Landmark if self.look.roof == Roof::Solid => {
                (HEADROOM - part.piece.entry.y).min(0)
            }
            _ if self.look.base == Base::Islands => -part.piece.rise() / 2,
            _ => (-part.piece.rise()).max(0) / 2,
        }
    }
}
