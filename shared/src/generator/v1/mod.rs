//! Version 1 of the generator. Nothing here may change what a seed gives, and
//! `tests/fixtures/generated-1.txt` detects it if it does.

mod arena;
mod canvas;
mod coins;
mod course;
mod ideas;
mod landscape;
mod motif;
mod order;
mod outline;
mod pen;
mod piece_list;
mod pieces;
mod plan;
mod random;
mod roofs;
mod scenery;
mod sections;
mod shapes;
mod stretch;
mod switchback;
mod themes;
mod titles;

pub use pieces::piece_files;
pub use titles::title_nouns;

use crate::level::LevelKind;
use plan::Plan;
use random::Random;

/// From Monday.
pub(super) const DAILY_DIFFICULTIES: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];

/// Far from the numbers that people type.
pub(super) fn daily_number(day: u32) -> u64 {
    Random::new(day.into()).next()
}

/// Returns the text of a level file.
pub(super) fn generate(number: u64, difficulty: u8, kind: LevelKind) -> String {
    // Each difficulty of a seed is another level, and not a harder copy.
    let mut random = Random::new(Random::new(number).next() ^ u64::from(difficulty));
    match kind {
        LevelKind::Arena => arena::build(difficulty, &mut random),
        _ => build_platform_level(&Plan::draw(difficulty, &mut random), &mut random),
    }
}

/// For each look that a platform piece can be in, the text of a level that has that piece alone. Its
/// `path` is one of [`piece_files`].
pub fn piece_on_its_own(path: &str) -> Vec<String> {
    Plan::for_piece(path).map(|plan| build_platform_level(&plan, &mut Random::new(0))).collect()
}

fn build_platform_level(plan: &Plan, random: &mut Random) -> String {
    let mut course = course::join(plan, random);
    let site = landscape::surround(&mut course, plan, random);
    scenery::decorate(&mut course.canvas, &site, plan.look, random);
    course.canvas.to_file(site.area, &[("title", &plan.title), ("look", plan.look.name)])
}
