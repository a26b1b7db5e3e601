//! The stack of screens, and the transitions between them. Only the top screen is updated and drawn.

use std::path::PathBuf;
use std::rc::Rc;

use stompede_shared::{HouseRules, Mode};

use super::play::{Play, PlayOutcome};
use super::playback::Playback;
use super::trials::{self, TrialStep};
use super::{Start, saving};
use crate::assets::Art;
use crate::couch::{Couch, Roster};
use crate::input::{FrameInput, TouchControls};
use crate::messages::{Messages, tr};
use crate::progress::ProgressStore;
use crate::render::gfx::Canvas;
use crate::render::platformer::title_backdrop;
use crate::session::Status;
use crate::settings::Settings;
use crate::transport::{Client, Lag};
use crate::ui::screens::trial::TrialChooser;
use crate::ui::screens::{
    ArrivalScreen, BotSetupScreen, Closed, ErrorOutcome, ErrorScreen, HostOutcome, HostScreen,
    JoinOutcome, JoinScreen, MakeScreen, MyLevelsScreen, RecordsScreen, RejoinOutcome,
    RejoinScreen, ReplaysOutcome, ReplaysScreen, SettingsScreen, TitleOutcome, TitleScreen,
    suggest_name,
};
use crate::ui::{Host, HostOptions, Inviter, JoinParams, LevelFolder, Ui};

pub(super) enum Screen {
    /// Holds the room to join afterwards. Without one the title screen is below it.
    Arrival(Box<ArrivalScreen>, Option<JoinParams>),
    Title,
    BotSetup(Mode),
    Host,
    Join,
    Make(Box<MakeScreen>),
    MyLevels(Box<MyLevelsScreen>),
    Trials(Box<TrialChooser>),
    Records(Box<RecordsScreen>),
    Replays(Box<ReplaysScreen>),
    Playback(Box<Playback>),
    Settings(Box<SettingsScreen>),
    Play(Box<Play>),
    Error(Box<ErrorScreen>, JoinParams),
    Rejoin(RejoinScreen, JoinParams),
}

/// What the top screen's outcome asks of the stack.
pub(super) enum Transition {
    Push(Screen),
    Replace(Screen),
    /// Popping the last screen closes the window.
    Pop,
    /// Leaves only the title below it.
    ShowMyLevels(Box<MyLevelsScreen>),
    HostGame(HostOptions),
    Trial(TrialStep),
    Join(JoinParams),
    /// Holds the result that the window returns if leaving closes it.
    LeaveGame(JoinParams, Result<(), String>),
}

/// The screens whose state outlives their time on the stack, so that they keep what was typed.
#[derive(Default)]
pub(super) struct Forms {
    title: TitleScreen,
    bot_setup: BotSetupScreen,
    pub(super) host: HostScreen,
    join: JoinScreen,
}

pub(super) struct App {
    /// It is dropped before `host`, because a closing server waits for its clients' sockets to close.
    pub(super) stack: Vec<Screen>,
    pub(super) forms: Forms,
    /// Without one there is no title screen, and leaving the game closes the window.
    pub(super) host: Option<Box<dyn Host>>,
    pub(super) inviter: Option<Box<dyn Inviter>>,
    pub(super) level_folder: Option<Rc<dyn LevelFolder>>,
    /// The player's own level that the game was started for. Leaving it leads to that level's page.
    pub(super) own_level: Option<PathBuf>,
    /// Leaving the game shows the rejoin screen, because a page cannot close itself.
    came_by_link: bool,
    pub(super) settings: Settings,
    pub(super) progress: ProgressStore,
    /// The name from the command line or the URL. It is used until the player chooses another.
    name_override: Option<String>,
    /// Whether anyone is there to be asked for a name. A window that closes by itself has nobody.
    pub(super) is_attended: bool,
    roster: Roster,
    art: Art,
    lag: Lag,
}

impl App {
    pub(super) fn new(
        settings: Settings,
        art: Art,
        name_override: Option<String>,
        lag: Lag,
    ) -> App {
        let (stack, forms, roster) = Default::default();
        App {
            stack,
            forms,
            host: None,
            inviter: None,
            level_folder: None,
            own_level: None,
            came_by_link: false,
            settings,
            progress: ProgressStore::default(),
            name_override,
            is_attended: true,
            roster,
            art,
            lag,
        }
    }

    /// Opens the first screen.
    pub(super) fn start(&mut self, start: Start, messages: &Messages) {
        match start {
            Start::Title(host) => {
                self.host = Some(host);
                self.stack.push(Screen::Title);
                if self.needs_name() {
                    self.stack
                        .push(Screen::Arrival(arrival(&self.settings, messages).into(), None));
                }
            }
            Start::Game(params) => self.arrive(params, &FrameInput::default(), messages),
            Start::Link(params) => {
                self.came_by_link = true;
                // A browser has no login name for a spectator to chat under.
                let random = &mut fastrand::Rng::with_seed(crate::time::seed());
                self.settings.login_name = suggest_name(random, messages);
                self.arrive(params, &FrameInput::default(), messages);
            }
            Start::Replay(replay) => {
                self.stack.push(Screen::Playback(Playback::new(*replay).into()))
            }
        }
    }

    /// Updates the top screen and saves the settings and the progress. Pass the result to
    /// [`App::apply`] after drawing.
    pub(super) fn update(&mut self, ui: &mut Ui) -> Option<Transition> {
        if !matches!(self.stack.last(), Some(Screen::Play(_) | Screen::Playback(_))) {
            ui.toasts.clear_announcement();
            ui.output.tune = Some("title");
        }
        let old_name = self.settings.preferences.name.clone();
        ui.level_folder.clone_from(&self.level_folder);
        ui.progress.clone_from(self.progress.current());
        let transition = self.update_top_screen(ui).or_else(|| self.open_dropped_file(ui));
        if self.settings.preferences.name != old_name {
            self.name_override = None;
        }
        if let Err(warning) = self.settings.save(ui.messages) {
            ui.toasts.warn(warning);
        }
        saving::save_earnings(&mut self.progress, ui);
        transition
    }

    fn update_top_screen(&mut self, ui: &mut Ui) -> Option<Transition> {
        let (needs_name, player) = (self.needs_name(), &self.player_name().to_string());
        let App { stack, forms, host, inviter, settings, progress, roster, art, .. } = self;
        let folder = ui.level_folder.clone();
        let host_transition = |outcome| match outcome {
            HostOutcome::Start(options) => Transition::HostGame(options),
            HostOutcome::Back => Transition::Pop,
        };
        Some(match stack.last_mut()? {
            Screen::Arrival(screen, params) => {
                let Closed = screen.update(ui, &mut settings.preferences)?;
                params.clone().map_or(Transition::Pop, Transition::Join)
            }
            Screen::Title => match forms.title.update(ui)? {
                TitleOutcome::TimeTrial => trials::choose(host.as_deref()?, None, ui),
                TitleOutcome::Daily => trials::daily(),
                TitleOutcome::Records => Transition::Push(Screen::Records(
                    RecordsScreen::new(host.as_deref()?, ui.messages).into(),
                )),
                TitleOutcome::StartAgain => {
                    saving::start_again(progress, ui);
                    return None;
                }
                TitleOutcome::Continue => Transition::HostGame(HostOptions {
                    mode: Mode::Campaign,
                    skips_map: !progress.current().has_begun(),
                    ..HostOptions::default()
                }),
                TitleOutcome::QuickPlay => Transition::HostGame(HostOptions {
                    house_rules: HouseRules::for_menus(),
                    ..HostOptions::default()
                }),
                TitleOutcome::SetUp(mode) => Transition::Push(Screen::BotSetup(mode)),
                TitleOutcome::Make => Transition::Push(Screen::Make(Box::default())),
                TitleOutcome::MyLevels => Transition::ShowMyLevels(Box::default()),
                TitleOutcome::Host => Transition::Push(Screen::Host),
                TitleOutcome::Join => Transition::Push(Screen::Join),
                TitleOutcome::Replays => {
                    Transition::Push(Screen::Replays(ReplaysScreen::new(host.as_deref()?).into()))
                }
                TitleOutcome::Settings => Transition::Push(Screen::Settings(Box::default())),
                TitleOutcome::Quit => Transition::Pop,
            },
            Screen::BotSetup(mode) => host_transition(forms.bot_setup.update(
                ui,
                *mode,
                host.as_deref()?,
                roster,
                player,
            )?),
            Screen::Host => {
                let preferences = &mut settings.preferences;
                host_transition(forms.host.update(
                    ui,
                    host.as_deref()?,
                    roster,
                    preferences,
                    player,
                )?)
            }
            Screen::Join => {
                match forms.join.update(ui, &settings.preferences.recent_servers, roster)? {
                    JoinOutcome::Join(params) => Transition::Join(params),
                    JoinOutcome::Level(level) => self.import(level, ui.messages)?,
                    JoinOutcome::Back => Transition::Pop,
                }
            }
            Screen::Make(screen) => host_transition(screen.update(ui, &*folder?, roster)?),
            Screen::MyLevels(screen) => {
                let outcome = screen.update(ui, &*folder?)?;
                self.leave_my_levels(outcome)?
            }
            Screen::Trials(chooser) => trials::after_chooser(chooser.update(ui)?),
            Screen::Records(screen) => {
                trials::after_records(screen.update(ui, host.as_deref()?, player)?)
            }
            Screen::Replays(list) => match list.update(ui)? {
                ReplaysOutcome::Watch(replay) => {
                    Transition::Push(Screen::Playback(Playback::new(*replay).into()))
                }
                ReplaysOutcome::Back => Transition::Pop,
            },
            Screen::Playback(playback) => {
                playback.update(ui, &settings.preferences, art).map(|Closed| Transition::Pop)?
            }
            Screen::Settings(screen) => {
                screen.update(ui, settings).map(|Closed| Transition::Pop)?
            }
            Screen::Play(play) => {
                let own_server = host.as_deref_mut().filter(|_| play.params().is_host);
                let inviter = inviter.as_deref().filter(|_| play.params().is_host);
                if needs_name {
                    play.ask_name_in_lobby(|| arrival(settings, ui.messages));
                }
                let outcome = play.update(ui, settings, art, own_server, inviter);
                if let Some(latest) = play.roster() {
                    *roster = latest;
                }
                let (outcome, mut params) = (outcome?, play.params().clone());
                match outcome {
                    PlayOutcome::Left => {
                        params.rejoin.forget_seats();
                        Transition::LeaveGame(params, Ok(()))
                    }
                    PlayOutcome::Trial(outcome, level) => {
                        trials::after_result(outcome, &level, host.as_deref()?, ui)
                    }
                    PlayOutcome::Failed(error) => Transition::Replace(Screen::Error(error, params)),
                }
            }
            Screen::Error(error, params) => match error.update(ui)? {
                ErrorOutcome::Retry(typed) => Transition::Join(JoinParams {
                    password: typed.or(params.password.clone()),
                    ..params.clone()
                }),
                // The screen below is the form that the address was typed into.
                ErrorOutcome::Leave if host.is_some() && !params.is_host => Transition::Pop,
                ErrorOutcome::Leave => {
                    Transition::LeaveGame(params.clone(), Err(error.status.to_string()))
                }
            },
            Screen::Rejoin(screen, params) => {
                let only_watches =
                    screen.update(ui, &params.address, settings)? == RejoinOutcome::Watch;
                Transition::Join(JoinParams { only_watches, ..params.clone() })
            }
        })
    }

    /// Draws what is behind the widgets: the game, or the title backdrop.
    pub(super) fn draw(&self, canvas: &mut Canvas, touch: &TouchControls, messages: &Messages) {
        let preferences = &self.settings.preferences;
        match self.stack.last() {
            Some(Screen::Play(play)) => play.draw(canvas, touch, preferences, messages),
            Some(Screen::Playback(playback)) => playback.draw(canvas, preferences, messages),
            _ => title_backdrop::draw(canvas),
        }
    }

    /// Changes the stack. Returns the window's result if it should close.
    pub(super) fn apply(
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

    /// Starts a server and joins it. If it cannot start, the hosting form opens and shows why.
    fn host_game(&mut self, mut options: HostOptions, input: &FrameInput, messages: &Messages) {
        options.name = tr!(messages, "host-game-name", name = self.player_name());
        options.replay_cap = self.settings.preferences.replay_cap;
        let Some(host) = &mut self.host else { return };
        match host.open_with_notice(&options) {
            Ok(address) => {
                self.own_level = options.edit.or(self.own_level.take());
                let (password, ways_in) = (options.password, host.ways_in());
                self.join(
                    JoinParams { password, is_host: true, ways_in, ..JoinParams::to(address) },
                    input,
                );
            }
            Err(error) if self.own_level.take().or(options.edit).is_some() => {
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
    fn arrive(&mut self, params: JoinParams, input: &FrameInput, messages: &Messages) {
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
        let client = Client::connect(
            &params.address,
            options.with_editor().rejoining(params.rejoin.clone()),
            self.lag,
        );
        self.stack.push(Screen::Play(Play::new(client, couch, params).into()));
    }

    fn needs_name(&self) -> bool {
        self.is_attended && self.name_override.is_none() && !self.settings.preferences.has_name()
    }

    fn player_name(&self) -> &str {
        self.name_override().unwrap_or(self.settings.player_name())
    }

    pub(super) fn name_override(&self) -> Option<&str> {
        self.name_override.as_deref()
    }

    pub(super) fn is_playing(&self) -> bool {
        matches!(self.stack.last(), Some(Screen::Play(play)) if play.is_playing())
    }

    /// The status that the error screen shows, if that is the top screen.
    pub(super) fn connection_error(&self) -> Option<&Status> {
        let Screen::Error(error, _) = self.stack.last()? else { return None };
        Some(&error.status.value)
    }

    /// The room that the top screen is about, if any.
    pub(super) fn join_params(&self) -> Option<&JoinParams> {
        match self.stack.last()? {
            Screen::Play(play) => Some(play.params()),
            Screen::Error(_, params) | Screen::Rejoin(_, params) => Some(params),
            _ => None,
        }
    }
}

fn arrival(settings: &Settings, messages: &Messages) -> ArrivalScreen {
    ArrivalScreen::new(&settings.preferences, crate::time::seed(), messages)
}
