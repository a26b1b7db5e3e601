//! Sorts a host's records into levels and leaderboards.

use std::cmp::Reverse;
use std::sync::Arc;

use stompede_shared::campaign::{self, MedalTimes};
use stompede_shared::generator::Seed;
use stompede_shared::{Activity, Level};

use crate::messages::{Messages, tr};
use crate::ui::RecordRow;
use crate::ui::screens::trial::{Course, daily_title};

/// A level that has best times.
pub(super) struct TimedLevel {
    pub(super) title: String,
    /// `None` if the level has changed, or is neither built in nor among the player's own.
    pub(super) course: Option<Course>,
    /// A generated level is made only when its page opens.
    pub(super) level: Option<Arc<Level>>,
    /// The race's first. None is empty.
    pub(super) boards: Vec<Vec<RecordRow>>,
}

impl TimedLevel {
    pub(super) fn has_race(&self) -> bool {
        is_race(&self.boards[0][0])
    }

    /// Co-op's times earn no medal, since a team shares its checkpoints.
    pub(super) fn medal_times(&self, row: &RecordRow) -> Option<MedalTimes> {
        MedalTimes::of(self.level.as_ref()?.name()).filter(|_| is_race(row))
    }
}

pub(super) fn is_race(row: &RecordRow) -> bool {
    row.activity == Activity::Race.name()
}

/// The newest daily level, the campaign, the player's own levels, the earlier daily levels by date,
/// and then the rest.
pub(super) fn group(
    mut rows: Vec<RecordRow>,
    courses: &[Arc<Level>],
    messages: &Messages,
) -> Vec<TimedLevel> {
    // The sort is stable, so each leaderboard keeps its order.
    rows.sort_by_key(|row| (row.hash.clone(), !is_race(row), row.activity.clone()));
    let level = |rows: &[RecordRow]| {
        let RecordRow { level: name, course: index, .. } = &rows[0];
        let level = index.and_then(|index| courses.get(index)).cloned();
        let seed = Seed::of_level(name).filter(|_| level.is_none());
        let title = match (&level, &seed) {
            (Some(level), _) => messages.level_title(level),
            (_, Some(seed)) if let Some(date) = seed.date() => daily_title(date, messages),
            (_, Some(seed)) => {
                let (number, difficulty) = (seed.number().to_string(), seed.difficulty());
                tr!(messages, "records-seed", seed = number, difficulty = difficulty)
            }
            _ => tr!(messages, "records-other-level", level = name),
        };
        let course = level.as_ref().and(*index).map(Course::Hosted).or(seed.map(Course::Generated));
        let boards = rows.chunk_by(|one, other| one.activity == other.activity).map(Vec::from);
        TimedLevel { title, course, level, boards: boards.collect() }
    };
    let mut levels = Vec::from_iter(rows.chunk_by(|one, other| one.hash == other.hash).map(level));
    let date = |it: &TimedLevel| match &it.course {
        Some(Course::Generated(seed)) => seed.date(),
        _ => None,
    };
    let newest = levels.iter().filter_map(date).max();
    levels.sort_by_cached_key(|it| {
        let name = it.level.as_ref().map(|level| level.name());
        let in_campaign = campaign::level_names().position(|other| Some(other) == name);
        let is_newest = newest.is_some() && date(it) == newest;
        let order = (in_campaign.unwrap_or(usize::MAX), name.is_none(), Reverse(date(it)));
        (!is_newest, order, it.course.is_none(), it.title.clone())
    });
    levels
}
