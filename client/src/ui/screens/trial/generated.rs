//! The page of the daily level, and that of a random level with its seed and difficulty.

use std::path::PathBuf;

use stompede_shared::editing::{Document, name_for_title};
use stompede_shared::generator::Seed;
use stompede_shared::level::LevelKind;

use super::Course;
use super::cards::{Card, daily_title};
use super::chooser::ChooserOutcome;
use crate::messages::{Messages, tr};
use crate::render::gfx::ALARM;
use crate::render::hud::clock::format_exact;
use crate::ui::Ui;
use crate::ui::screens::sentence;
use crate::ui::widgets::{Control, Menu, Panel, Picture, Preview, TextField, button, row};

/// A random seed is short enough to tell a friend.
const RANDOM_SEEDS: std::ops::Range<u64> = 100_000..1_000_000;
const MAX_SEED_LEN: usize = u64::MAX.ilog10() as usize + 1;

pub(super) enum PageOutcome {
    Leave(ChooserOutcome),
    Back,
}

#[derive(Clone, Copy)]
enum Action {
    Start,
    AnotherSeed,
    Edit,
    Back,
}

pub(super) struct GeneratedPage {
    menu: Menu,
    /// The last valid seed, and its level once that is made.
    seed: Seed,
    card: Option<Card>,
    number: String,
    /// An index into the difficulties.
    difficulty: usize,
    error: Option<String>,
}

pub(crate) fn random_seed(difficulty: u8) -> Seed {
    let number = fastrand::Rng::with_seed(crate::time::seed()).u64(RANDOM_SEEDS);
    Seed::new(number, difficulty, LevelKind::Platform).expect("the difficulty is a seed's")
}

impl GeneratedPage {
    pub(super) fn new(seed: Seed) -> GeneratedPage {
        GeneratedPage {
            menu: Menu::default(),
            number: seed.number().to_string(),
            difficulty: Seed::DIFFICULTIES.take_while(|&it| it < seed.difficulty()).count(),
            seed,
            card: None,
            error: None,
        }
    }

    pub(super) fn update(&mut self, ui: &mut Ui) -> Option<PageOutcome> {
        let (messages, date) = (ui.messages, self.seed.date());
        let is_valid = date.is_some() || self.read_form();
        let card =
            self.card.get_or_insert_with(|| Card::generated(self.seed, &ui.progress, messages));
        self.menu.show(preview(card, &self.seed, messages));
        let mut rows = vec![button(messages.get("menu-start"), Action::Start)];
        if date.is_none() {
            let field = TextField::new(&mut self.number, String::new(), MAX_SEED_LEN);
            let names = Seed::DIFFICULTIES
                .map(|it| tr!(messages, "trial-difficulty-name", difficulty = it));
            rows.extend([
                row(messages.get("trial-seed"), Control::Text(field, Some(Action::Start))),
                row(
                    messages.get("trial-difficulty"),
                    Control::OneOf(&mut self.difficulty, names.collect()),
                ),
                button(messages.get("trial-another-seed"), Action::AnotherSeed),
            ]);
        }
        rows.extend(
            ui.level_folder.as_ref().map(|_| button(messages.get("trial-edit"), Action::Edit)),
        );
        rows.push(button(messages.get("menu-back"), Action::Back));
        let heading =
            date.map_or_else(|| messages.get("trial-random"), |it| daily_title(it, messages));
        let invalid = tr!(messages, "trial-seed-invalid", max = u64::MAX.to_string());
        let panel = Panel::new(heading)
            .notes((!is_valid).then_some(invalid), ALARM)
            .notes(self.error.clone(), ALARM);
        let action = self.menu.update(ui, panel, &mut rows, Action::Back)?;
        // The last digit may have been typed in this frame.
        let is_valid = date.is_some() || self.read_form();
        self.error = None;
        match action {
            Action::Back => return Some(PageOutcome::Back),
            Action::AnotherSeed => {
                self.number = random_seed(self.seed.difficulty()).number().to_string()
            }
            _ if !is_valid => self.menu.focus_on(1),
            Action::Start => {
                let course = Course::Generated(self.seed);
                return Some(PageOutcome::Leave(ChooserOutcome::Play(course)));
            }
            Action::Edit => return self.copy(ui).map(ChooserOutcome::Edit).map(PageOutcome::Leave),
        }
        None
    }

    /// Takes the seed from the form. Returns false if what is typed is not a seed.
    fn read_form(&mut self) -> bool {
        let difficulty = { Seed::DIFFICULTIES }.nth(self.difficulty).unwrap_or_default();
        let number = self.number.trim().parse().ok();
        let seed = number.and_then(|it| Seed::new(it, difficulty, LevelKind::Platform).ok());
        let Some(seed) = seed else { return false };
        if seed != self.seed {
            (self.seed, self.card) = (seed, None);
        }
        true
    }

    /// Adds the level to My levels, or keeps the cause to show.
    fn copy(&mut self, ui: &Ui) -> Option<PathBuf> {
        let level = self.seed.level();
        let mut document = Document::from_level(&level);
        document.rename(&name_for_title(level.title()));
        let file = ui.level_folder.as_ref()?.add(&document);
        self.error = file.as_ref().err().map(|it| sentence(it, ui.messages));
        file.ok()
    }
}

fn preview(card: &Card, seed: &Seed, messages: &Messages) -> Preview {
    let best = match card.best {
        Some(ticks) => tr!(messages, "menu-your-best", time = format_exact(ticks)),
        None => messages.get("menu-no-best"),
    };
    let difficulty = tr!(messages, "trial-difficulty-name", difficulty = seed.difficulty());
    Preview {
        picture: Picture::Level(Some(card.level.clone())),
        mode: None,
        title: messages.level_title(&card.level),
        notes: vec![difficulty, best],
    }
}
