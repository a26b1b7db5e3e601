//! The levels of the games that the title screen hosts: the built-in ones, and My levels.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use stompede_client::notices::{self, Text};
use stompede_client::window::{HostOptions, LevelFolder, LevelList};
use stompede_server::Settings;
use stompede_shared::{Level, Mode, RoomRules};

use super::MyLevels;
use crate::content::{self, Library};

/// The levels that a game can be hosted on.
pub struct Levels {
    built_in: Vec<(&'static str, OnceCell<Arc<Level>>)>,
    /// The player's own.
    pub own: Rc<MyLevels>,
}

impl Levels {
    /// Each level is read when it is first needed.
    pub fn new(own_folder: PathBuf) -> Levels {
        let built_in = content::level_names().map(|name| (name, OnceCell::new())).collect();
        Levels { built_in, own: MyLevels::new(own_folder).into() }
    }

    /// The levels that a form offers to start on. A mode whose players vote on every level, or which
    /// brings its own, has none.
    pub fn first_levels(&self, mode: Mode) -> impl Iterator<Item = Choice> {
        self.for_mode(mode).filter(move |_| !mode.has_votes() && !mode.has_own_levels())
    }

    /// The built-in levels, and then those of My levels that can be played.
    fn all_levels(&self) -> Vec<Choice> {
        let built_in =
            self.built_in.iter().map(|it| Choice { level: read_once(it).clone(), file: None });
        let saved = self.own.list();
        let mut saved = Vec::from_iter(saved.iter().filter(|it| it.problem.is_none()));
        // A form keeps an index, which must not change when a level is saved.
        saved.sort_by_key(|it| &it.file);
        let own = saved.into_iter().filter_map(|it| {
            Some(Choice { level: it.level.clone()?, file: Some(it.file.clone()) })
        });
        built_in.chain(own).collect()
    }

    fn for_mode(&self, mode: Mode) -> impl Iterator<Item = Choice> {
        self.all_levels().into_iter().filter(move |it| mode.suits(it.level.kind()))
    }

    /// The settings of a room for the game that the player has asked for.
    pub fn game_settings(&self, options: &HostOptions) -> Result<Settings, Text> {
        let (mut played, others): (Vec<_>, Vec<_>) =
            self.all_levels().into_iter().partition(|it| options.mode.suits(it.level.kind()));
        // The folder may have lost a level since the form listed it.
        let first = if options.level < played.len() { options.level } else { 0 };
        played.rotate_left(first);
        played.splice(
            ..0,
            options.generated.map(|it| Choice { level: it.level().into(), file: None }),
        );
        if options.mode.has_votes() {
            interleave_own_levels(&mut played);
        }
        let rules = self.rules_for(options, played.first().filter(|it| it.file.is_some()));
        let mut settings = None::<Settings>;
        for choice in played {
            let level = choice.to_level();
            let linked = choice.file.map(|it| Library::default().levels_beside(&it, &level));
            let linked = linked.into_iter().flatten().filter_map(|(_, it)| Some(it.ok()?.level));
            let longer = match settings {
                Some(settings) => settings.then(level),
                None => Settings::new(level),
            };
            settings = Some(linked.fold(longer, Settings::beside));
        }
        let settings =
            settings.ok_or_else(notices::no_levels)?.mode(options.mode).allow_uploads(true);
        let settings = settings.room_rules(rules).with_lobby(options.has_lobby).bots(options.bots);
        let settings = if options.skips_map { settings.begin_on_first_level() } else { settings };
        let settings = match options.skill {
            Some(skill) => settings.skill(skill),
            None => settings,
        };
        Ok(others.iter().map(Choice::to_level).fold(settings, Settings::spare))
    }

    /// A rule that is not valid is left out, and so is a level that this build does not have.
    /// The levels that were chosen last time must not rule out the player's `own_first` level.
    fn rules_for(&self, options: &HostOptions, own_first: Option<&Choice>) -> RoomRules {
        let mut rules = RoomRules::from(options.house_rules);
        for (key, value) in &options.rules {
            let _ = rules.set(key, value);
        }
        let names = self.all_levels().into_iter().map(|it| it.name());
        let mut known = Vec::from_iter(names.filter(|name| rules.levels().contains(name)));
        let generated = rules.generated_levels().map(String::from);
        known.extend(Vec::from_iter(generated.filter(|name| !known.contains(name))));
        if !known.is_empty() {
            known.extend(own_first.map(Choice::name));
        }
        let _ = rules.set("levels", &known.join(","));
        rules
    }
}

impl LevelList for Levels {
    fn titles(&self, mode: Mode) -> Vec<String> {
        let levels = (1..).zip(self.first_levels(mode));
        levels.map(|(number, it)| format!("{number}. {}", it.level.title())).collect()
    }

    fn level(&self, mode: Mode, index: usize) -> Option<Arc<Level>> {
        Some(self.first_levels(mode).nth(index)?.level)
    }

    fn index_of(&self, mode: Mode, file: &Path) -> Option<usize> {
        self.for_mode(mode).position(|it| it.file.as_deref() == Some(file))
    }

    fn courses(&self) -> Vec<Arc<Level>> {
        self.for_mode(Mode::Trial).map(|it| it.to_level().into()).collect()
    }

    fn read_ahead(&self) {
        if let Some(unread) = self.built_in.iter().find(|(_, level)| level.get().is_none()) {
            read_once(unread);
        }
    }
}

fn read_once<'a>((name, level): &'a (&str, OnceCell<Arc<Level>>)) -> &'a Arc<Level> {
    level.get_or_init(|| content::built_in_level(name).expect("built-in levels are valid").into())
}

/// A level that a game can be hosted on.
pub struct Choice {
    /// It has the name of its file.
    pub level: Arc<Level>,
    /// `None` for a built-in level.
    pub file: Option<PathBuf>,
}

impl Choice {
    /// Rooms and records tell levels apart by name, and a file may have that of a built-in level.
    /// No file's name has a slash.
    pub fn name(&self) -> String {
        let is_taken = self.file.is_some() && content::is_built_in(self.level.name().as_ref());
        format!("{}{}", if is_taken { "my/" } else { "" }, self.level.name())
    }

    fn to_level(&self) -> Level {
        Level::clone(&self.level).renamed(&self.name())
    }
}

/// Puts the player's own levels of each kind between the built-in ones, since a party's first
/// votes offer the first levels.
fn interleave_own_levels(levels: &mut [Choice]) {
    let mut counts = BTreeMap::new();
    levels.sort_by_cached_key(|it| {
        let count = counts.entry((it.level.kind().name(), it.file.is_some())).or_insert(0);
        *count += 1;
        *count
    });
}

#[cfg(test)]
mod tests {
    use stompede_shared::Activity;
    use stompede_shared::protocol::Command;

    use super::*;
    use crate::harness::Game;

    /// Starts a game from a lobby, with a level of the player's that has a built-in one's name.
    fn started(choose: impl FnOnce(&mut HostOptions)) -> Game {
        let folder = tempfile::tempdir().unwrap();
        let mine = r###"{"title": "Mine", "rows": ["S.G", "#.#"]}"###;
        std::fs::write(folder.path().join("clover-run.json"), mine).unwrap();
        let mut options = HostOptions::default();
        options.has_lobby = true;
        choose(&mut options);
        let settings = Levels::new(folder.path().into()).game_settings(&options).unwrap();
        let mut game = Game::with(settings, 0);
        let (ann, _) = (game.join("Ann"), game.join("Bob"));
        let offers = &game.session(ann).room().levels;
        assert_eq!(offers.iter().filter(|it| it.name == "clover-run").count(), 1);
        game.session_mut(ann).command(Command::Start);
        game.run_until(10.0, |game| game.world().activity() != Activity::Lobby);
        game
    }

    #[test]
    fn a_partys_first_vote_offers_one_of_my_levels_among_built_in_ones() {
        let game = started(|options| options.mode = Mode::Party);
        let titles = Vec::from_iter(game.level().ballots().iter().map(|it| &*it.title));
        assert_eq!(titles[..3], ["Clover Run", "Mine", "Shell Alley"]);
    }

    #[test]
    fn a_game_that_is_hosted_on_my_level_begins_there_whatever_levels_were_played_last_time() {
        let game = started(|options| {
            (options.mode, options.level) =
                (Mode::Race, content::names_of(Default::default()).count());
            options.rules = vec![("levels".into(), "shell-alley".into())];
        });
        assert_eq!(game.level().title(), "Mine");
    }
}
