//! The rows that several forms for starting a game share.

use stompede_shared::Mode;
use stompede_shared::bots::Skill;
use stompede_shared::protocol::Chair;

use crate::couch::Roster;
use crate::messages::{Messages, tr};
use crate::progress::hat_price;
use crate::ui::host::HostOptions;
use crate::ui::widgets::{Control, Row, row};

const BOT_COUNTS: [u16; 7] = [0, 1, 2, 3, 5, 7, 15];
const SKILLS: [(&str, Option<Skill>); 4] = [
    ("bots-easy", Some(Skill::Easy)),
    ("bots-normal", Some(Skill::Normal)),
    ("bots-hard", Some(Skill::Hard)),
    ("bots-mixed", None),
];

/// The chosen number and skill of computer players, as indices.
#[derive(Default)]
pub(super) struct BotChoice {
    count: usize,
    skill: usize,
}

impl BotChoice {
    pub(super) const THREE: BotChoice = BotChoice { count: 3, skill: 0 };

    pub(super) fn rows<Choice>(&mut self, messages: &Messages) -> [Row<'_, Choice>; 2] {
        let counts = BOT_COUNTS.map(|count| count.to_string());
        let skills = SKILLS.map(|(id, _)| messages.get(id));
        [
            row(messages.get("bots-count"), Control::OneOf(&mut self.count, counts.into())),
            row(messages.get("bots-skill"), Control::OneOf(&mut self.skill, skills.into())),
        ]
    }

    pub(super) fn options(&self) -> HostOptions {
        HostOptions {
            bots: BOT_COUNTS[self.count],
            skill: SKILLS[self.skill].1,
            ..HostOptions::default()
        }
    }
}

/// `mode` is an index into `modes`.
pub(super) fn mode_row<'a, Choice>(
    mode: &'a mut usize,
    modes: &[Mode],
    messages: &Messages,
) -> Row<'a, Choice> {
    let titles = modes.iter().map(|mode| messages.mode_title(mode.name()));
    row(messages.get("menu-mode"), Control::OneOf(mode, titles.collect()))
}

/// There is no row if there are no levels to choose from.
pub(super) fn level_row<'a, Choice>(
    level: &'a mut usize,
    titles: Vec<String>,
    messages: &Messages,
) -> Option<Row<'a, Choice>> {
    if *level >= titles.len() {
        *level = 0;
    }
    // A host may number its titles.
    let translate = |title: String| match title.split_once(". ") {
        Some((number, title)) => format!("{number}. {}", messages.title(title)),
        None => messages.title(&title),
    };
    let titles = Vec::from_iter(titles.into_iter().map(translate));
    (!titles.is_empty())
        .then(|| row(messages.get("menu-first-level"), Control::OneOf(level, titles)))
}

pub(super) fn local_players_row<'a, Choice>(
    roster: &'a mut Roster,
    messages: &Messages,
) -> Row<'a, Choice> {
    chair_row(messages.get("menu-local-players"), &mut roster.extra_players)
}

/// Chooses the index of a chair, which is shown counted from 1.
pub(super) fn chair_row<Choice>(label: String, index: &mut usize) -> Row<'_, Choice> {
    let numbers = Chair::ALL.map(|chair| (chair.index() + 1).to_string());
    row(label, Control::OneOf(index, numbers.into()))
}

/// It offers the hats up to `last`. Those after `last_unlocked` are shown with their price.
pub(super) fn hat_row<'a, Choice>(
    hat: &'a mut usize,
    last_unlocked: u8,
    last: u8,
    messages: &Messages,
) -> Row<'a, Choice> {
    let names = (0..=last).map(|number| match messages.get(&format!("hat-{number}")) {
        name if number <= last_unlocked => name,
        name => tr!(messages, "settings-hat-locked", hat = name, price = hat_price(number)),
    });
    row(messages.get("settings-hat"), Control::OneOf(hat, names.collect()))
}
