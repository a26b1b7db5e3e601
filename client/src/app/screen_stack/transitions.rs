//! Applies a transition to the stack, which may start, join or leave a game.

use super::{App, Screen, Transition, arrival};
use crate::app::play::Play;
use crate::couch::Couch;
use crate::input::FrameInput;
use crate::messages::{Messages, tr};
use crate::transport::Client;
use crate::ui::screens::{MyLevelsScreen, RejoinScreen};
use crate::ui::{HostOptions, JoinParams};

impl App {
    /// Changes the stack. Returns the window's result if it should close.
    pub(in crate::app) fn apply(
        &mut self,
        transition: Transition,
        input: &FrameInput,
        messages: &Messages,
    ) -> Option<Result<(), String>> {
        match transition {
            Transition::Push(screen) => self.stack.push(screen),
            Transition::Replace(screen) => *self.stack.last_mut()? = screen,
            Transition::Pop => drop(self.stack.pop()),
            Transition::ShowMyLevels(screen) => {
                self.stack = vec![Screen::Title, Screen::MyLevels(screen)]
            }
            Transition::HostGame(options) => self.host_game(options, input, messages),
            Transition::Trial(step) => self.take_trial_step(step, input, messages),
            Transition::Join(params) => self.arrive(params, input, messages),
            Transition::LeaveGame(params, _) if self.came_by_link => {
                self.stack = vec![Screen::Rejoin(RejoinScreen::default(), params)];
            }
            Transition::LeaveGame(_, result) => {
                let Some(host) = &mut self.host else { return Some(result) };
                // The client's socket has to close first, because a closing server waits for it.
                self.stack = vec![Screen::Title];
                host.close();
                self.progress.sync();
                let page = self.own_level.take().map(|file| MyLevelsScreen::showing(&file).into());
                self.stack.extend(page.map(Screen::MyLevels));
            }
        }
        self.stack.is_empty().then_some(Ok(()))
    }

    /// Starts a game and joins it. If it cannot start, the hosting form or My levels shows why.
    fn host_game(&mut self, mut options: HostOptions, input: &FrameInput, messages: &Messages) {
        options.name = tr!(messages, "host-game-name", name = self.player_name());
        options.replay_cap = self.settings.preferences.replay_cap;
        let Some(host) = &mut self.host else { return };
        let has_no_form = host.is_local();
        match host.open_with_notice(&options) {
            Ok(address) => {
                self.own_level = options.edit.or(self.own_level.take());
                let (password, ways_in) = (options.password, host.ways_in());
                self.join(
                    JoinParams { password, is_host: true, ways_in, ..JoinParams::to(address) },
                    input,
                );
            }
            Err(error) if self.own_level.take().or(options.edit).is_some() || has_no_form => {
                let mut screen = MyLevelsScreen::default();
                screen.show_error(&messages.translate(&error));
                self.stack = vec![Screen::Title, Screen::MyLevels(screen.into())];
            }
            Err(error) => {
                self.forms.host.show_error(&messages.translate(&error));
                self.stack = vec![Screen::Title, Screen::Host];
            }
        }
    }

    /// Joins, after asking a nameless player for a name. A host joins first, so that nobody else
    /// becomes the room's owner meanwhile, and is asked in the lobby if there is one.
    pub(super) fn arrive(&mut self, params: JoinParams, input: &FrameInput, messages: &Messages) {
        self.stack.pop_if(|top| {
            matches!(top, Screen::Arrival(..) | Screen::Error(..) | Screen::Rejoin(..))
        });
        if self.needs_name() && !params.only_watches && !params.is_host {
            self.stack
                .push(Screen::Arrival(arrival(&self.settings, messages).into(), Some(params)));
        } else {
            self.join(params, input);
        }
    }

    fn join(&mut self, params: JoinParams, input: &FrameInput) {
        let name = self.player_name();
        let (couch, mut options) =
            Couch::new((!params.only_watches).then_some(name), &self.roster, input);
        if params.only_watches {
            options = options.watching_as(name);
        }
        if let Some(password) = &params.password {
            options = options.password(password);
        }
        let options = options.with_editor().rejoining(params.rejoin.clone());
        let own_host = self.host.as_ref().filter(|_| params.is_host);
        let client = match own_host.and_then(|host| host.local_room()) {
            Some(room) => Client::local(room, options),
            None => (self.connect)(&params.address, options),
        };
        self.stack.push(Screen::Play(Play::new(client, couch, params).into()));
    }
}
