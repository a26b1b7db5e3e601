//! The stack of screens. Only the top screen is updated and drawn.

mod outcomes;
mod transitions;

use std::path::PathBuf;
use std::rc::Rc;

use stompede_shared::Mode;
use stompede_shared::protocol::replay::Replay;

use super::pad_offers::PadOffers;
use super::play::Play;
use super::playback::Playback;
use super::trials::TrialStep;
use super::{Start, saving};
use crate::assets::Art;
use crate::couch::Roster;
use crate::discovery::ReplayLink;
use crate::input::{FrameInput, TouchControls};
use crate::messages::Messages;
use crate::progress::ProgressStore;
use crate::render::gfx::Canvas;
use crate::render::platformer::title_backdrop;
use crate::session::{Options, Status};
use crate::settings::Settings;
use crate::transport::{Address, Client, Lag};
use crate::ui::screens::trial::TrialChooser;
use crate::ui::screens::{
    ArrivalScreen, BotSetupScreen, ErrorScreen, HostScreen, JoinScreen, MakeScreen, MyLevelsScreen,
    PadSetup, RecordsScreen, RejoinScreen, ReplayDownloadScreen, ReplaysScreen, SettingsScreen,
    TitleScreen, suggest_name,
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
    ReplayDownload(Box<ReplayDownloadScreen>),
    Playback(Box<Playback>),
    Settings(Box<SettingsScreen>),
    PadSetup(Box<PadSetup>),
    Play(Box<Play>),
    Error(Box<ErrorScreen>, JoinParams),
    Rejoin(RejoinScreen, JoinParams),
}

impl Screen {
    pub(super) fn playback(replay: Replay) -> Screen {
        Screen::Playback(Playback::new(replay).into())
    }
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
    /// Leaving the game shows the rejoin screen, because there is no title screen to go to.
    came_by_link: bool,
    pub(super) settings: Settings,
    pub(super) progress: ProgressStore,
    /// The name from the command line or the URL. It is used until the player chooses another.
    name_override: Option<String>,
    /// Whether anyone is there to be asked for a name. A window that closes by itself has nobody.
    pub(super) is_attended: bool,
    roster: Roster,
    pad_offers: PadOffers,
    art: Art,
    /// The contact sheet replaces it, so that every address leads to a room in memory.
    pub(super) connect: Connect,
}

type Connect = Box<dyn Fn(&Address, Options) -> Client>;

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
            pad_offers: PadOffers::default(),
            art,
            connect: Box::new(move |address, options| Client::connect(address, options, lag)),
        }
    }

    /// Opens the first screen.
    pub(super) fn start(&mut self, start: Start, messages: &Messages) {
        if self.host.is_some() {
            self.stack.push(Screen::Title);
        }
        // A browser has no login name for a spectator to chat under.
        if cfg!(target_family = "wasm") {
            let random = &mut fastrand::Rng::with_seed(crate::time::seed());
            self.settings.login_name = suggest_name(random, messages);
        }
        match start {
            Start::Title(host) => {
                (self.host, self.stack) = (Some(host), vec![Screen::Title]);
                if let Some(link) = ReplayLink::of_page() {
                    self.stack.push(Screen::ReplayDownload(ReplayDownloadScreen::new(link).into()));
                } else if self.needs_name() {
                    self.stack
                        .push(Screen::Arrival(arrival(&self.settings, messages).into(), None));
                }
            }
            Start::Game(params) => self.arrive(params, &FrameInput::default(), messages),
            Start::Link(params) => {
                self.came_by_link = self.host.is_none();
                self.arrive(params, &FrameInput::default(), messages);
            }
            Start::Replay(replay) => self.stack.push(Screen::playback(*replay)),
        }
    }

    /// Updates the top screen and saves the settings and the progress. Pass the result to
    /// [`App::apply`] after drawing.
    pub(super) fn update(&mut self, ui: &mut Ui) -> Option<Transition> {
        if !matches!(self.stack.last(), Some(Screen::Play(_) | Screen::Playback(_))) {
            ui.toasts.clear_announcement();
            ui.output.tune = Some("title");
            if let Some(host) = &self.host {
                host.level_list().read_ahead();
            }
        }
        let old_name = self.settings.preferences.name.clone();
        ui.is_in_page = self.is_in_page();
        ui.is_in_local_game = ui.is_in_page && self.join_params().is_some_and(|it| it.is_host);
        ui.level_folder.clone_from(&self.level_folder);
        ui.progress.clone_from(self.progress.current());
        self.offer_to_map_pad(ui);
        let transition = self.update_top_screen(ui).or_else(|| self.open_dropped_file(ui));
        self.pad_offers.is_busy = ui.output.is_mapping_pad;
        if self.settings.preferences.name != old_name {
            self.name_override = None;
        }
        if let Err(warning) = self.settings.save() {
            ui.toasts.warn_and_print(ui.messages, warning);
        }
        saving::save_earnings(&mut self.progress, ui);
        transition
    }

    /// The offer opens before the frame's update, so that the press that causes it does nothing else.
    fn offer_to_map_pad(&mut self, ui: &Ui) {
        let Some(pad) = self.pad_offers.next(ui.input) else { return };
        match self.stack.last_mut() {
            Some(Screen::Play(play)) => play.open_pad_setup(PadSetup::offer(pad).into()),
            _ => self.stack.push(Screen::PadSetup(PadSetup::offer(pad).into())),
        }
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

    fn is_in_page(&self) -> bool {
        self.host.as_ref().is_some_and(|host| host.is_local())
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
