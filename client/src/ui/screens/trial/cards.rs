//! The levels that the chooser offers, in sections, each with the player's best and medal.

use std::sync::Arc;

use stompede_shared::Level;
use stompede_shared::campaign::{Medal, MedalTimes, WORLDS};
use stompede_shared::generator::{Date, Seed};

use super::Course;
use crate::messages::{Messages, tr};
use crate::progress::{LevelKey, Progress};
use crate::render::hud::clock::format_exact;
use crate::render::hud::stopwatch::medal_sprite;
use crate::ui::widgets::Cell;

/// The width of a medal and a time, in font pixels.
const TIME_WIDTH: i32 = 60;

pub(super) struct Section {
    pub(super) heading: String,
    pub(super) cards: Vec<Card>,
}

pub(super) struct Card {
    pub(super) course: Course,
    pub(super) level: Arc<Level>,
    pub(super) title: String,
    pub(super) best: Option<u32>,
    pub(super) medal: Option<Medal>,
    pub(super) medal_times: Option<MedalTimes>,
}

impl Card {
    fn new(
        course: Course,
        level: Arc<Level>,
        key: &LevelKey,
        progress: &Progress,
        messages: &Messages,
    ) -> Card {
        Card {
            course,
            title: messages.level_title(&level),
            level,
            best: progress.level(key).best_time(),
            medal: progress.medal(key),
            medal_times: MedalTimes::of(key.name()).filter(|_| key.is_campaign()),
        }
    }

    pub(super) fn generated(seed: Seed, progress: &Progress, messages: &Messages) -> Card {
        let level = Arc::new(seed.level());
        let title = seed.date().map_or_else(|| messages.get("trial-random"), |it| it.to_string());
        let key = progress.key_of(&level);
        Card { title, ..Card::new(Course::Generated(seed), level, &key, progress, messages) }
    }
}

/// The daily and the random level, each world, and then the player's own levels.
pub(super) fn sections(
    courses: &[Arc<Level>],
    [daily, random]: [Seed; 2],
    progress: &Progress,
    messages: &Messages,
) -> Vec<Section> {
    let cards = [daily, random].map(|seed| Card::generated(seed, progress, messages)).into();
    let mut sections = vec![Section { heading: messages.get("trial-generated"), cards }];
    let mut rest = Vec::from_iter(courses.iter().enumerate());
    for (number, world) in (1..).zip(WORLDS) {
        let cards = world.levels.into_iter().filter_map(|name| {
            let (index, level) = rest.remove(rest.iter().position(|it| it.1.name() == name)?);
            let key = LevelKey::campaign(name);
            Some(Card::new(Course::Hosted(index), level.clone(), &key, progress, messages))
        });
        let name = tr!(messages, "campaign-world", world = world.name);
        let heading = tr!(messages, "trial-world", number = number, world = name);
        sections.push(Section { heading, cards: cards.collect() });
    }
    let own = rest.into_iter().map(|(index, level)| {
        Card::new(Course::Hosted(index), level.clone(), &progress.key_of(level), progress, messages)
    });
    sections.push(Section { heading: messages.get("levels-heading"), cards: own.collect() });
    sections.retain(|section| !section.cards.is_empty());
    sections
}

pub(crate) fn daily_title(date: Date, messages: &Messages) -> String {
    tr!(messages, "trial-daily", date = date.to_string())
}

/// A time in a table, with the medal that it earns.
pub(crate) fn medal_cell(ticks: u32, times: Option<MedalTimes>) -> Cell {
    let medal = times.and_then(|times| times.medal_for(ticks));
    Cell::new(format_exact(ticks), TIME_WIDTH).with_icon(medal.map(medal_sprite))
}
