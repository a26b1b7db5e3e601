//! The ways from My levels, from a pasted code and from a dropped file to the other screens.

use stompede_shared::editing::Document;
use stompede_shared::protocol::replay::{Replay, Unplayable};
use stompede_shared::{HouseRules, Mode};

use super::backup;
use super::screen_stack::{App, Screen, Transition};
use crate::messages::{Messages, tr};
use crate::progress::Progress;
use crate::ui::screens::{MyLevelsOutcome, MyLevelsScreen, read_dropped, unplayable_text};
use crate::ui::{Host, HostOptions, SavedLevel, Ui};

/// The opponents on a level that has no goal.
const BOTS: u16 = 3;

impl App {
    pub(super) fn leave_my_levels(&mut self, outcome: MyLevelsOutcome) -> Option<Transition> {
        let host = self.host.as_deref()?;
        Some(match outcome {
            MyLevelsOutcome::Play(saved) => {
                let has_goal = saved.level.as_ref()?.kind().has_goal();
                let (mode, level) = find(host, &saved, None)?;
                self.own_level = Some(saved.file);
                let (bots, house_rules) =
                    (if has_goal { 0 } else { BOTS }, HouseRules::for_menus());
                Transition::HostGame(HostOptions {
                    mode,
                    level,
                    bots,
                    house_rules,
                    ..HostOptions::default()
                })
            }
            MyLevelsOutcome::Host(saved) => {
                let (mode, level) = find(host, &saved, Some(Mode::Race))?;
                self.forms.host.choose(mode, level);
                Transition::Push(Screen::Host)
            }
            MyLevelsOutcome::Edit { file, is_public } => Transition::HostGame(HostOptions {
                edit: Some(file),
                is_public,
                ..HostOptions::default()
            }),
            MyLevelsOutcome::Make => Transition::Push(Screen::Make(Box::default())),
            MyLevelsOutcome::Back => Transition::Pop,
        })
    }

    /// Opens a dropped file from a menu. During a game the file is left for its overlay.
    pub(super) fn open_dropped_file(&mut self, ui: &mut Ui) -> Option<Transition> {
        let is_in_menus = self.host.is_some() && self.join_params().is_none();
        let file = ui.dropped_file.take_if(|_| is_in_menus)?;
        if Progress::is_in(&file.content) {
            backup::import(&file.content, &mut self.progress, ui);
            return None;
        }
        let level = match Replay::read(&file.content[..]) {
            Ok(replay) => return Some(Transition::Push(Screen::playback(replay))),
            Err(Unplayable::Foreign) => {
                read_dropped(&file, self.level_folder.as_deref(), ui.messages)
            }
            Err(error) => Err(tr!(
                ui.messages,
                "replays-unplayable",
                cause = unplayable_text(&error, ui.messages)
            )),
        };
        self.import(level, ui.messages)
    }

    /// Adds a level to My levels and goes to its page, or shows there why it was not read.
    pub(super) fn import(
        &self,
        level: Result<Document, String>,
        messages: &Messages,
    ) -> Option<Transition> {
        let mut screen = MyLevelsScreen::default();
        screen.import(level, self.level_folder.as_deref()?, messages);
        Some(Transition::ShowMyLevels(screen.into()))
    }
}

/// Returns the mode to play a level in, and the level's index among those of that mode.
fn find(host: &dyn Host, saved: &SavedLevel, preferred: Option<Mode>) -> Option<(Mode, usize)> {
    let kind = saved.level.as_ref()?.kind();
    let mode = preferred.filter(|it| it.suits(kind)).unwrap_or(Mode::default_for(kind));
    Some((mode, host.level_list().index_of(mode, &saved.file)?))
}
