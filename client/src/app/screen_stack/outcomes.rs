//! Updates the top screen, and turns its outcome into a transition.

use stompede_shared::{HouseRules, Mode};

use super::{App, Screen, Transition, arrival};
use crate::app::play::PlayOutcome;
use crate::app::{backup, saving, trials};
use crate::ui::screens::{
    Closed, ErrorOutcome, HostOutcome, JoinOutcome, RecordsScreen, RejoinOutcome, ReplaysOutcome,
    ReplaysScreen, TitleOutcome,
};
use crate::ui::{HostOptions, JoinParams, Ui};

impl App {
    pub(super) fn update_top_screen(&mut self, ui: &mut Ui) -> Option<Transition> {
        let (needs_name, player) = (self.needs_name(), &self.player_name().to_string());
        let App { stack, forms, host, inviter, settings, roster, art, .. } = self;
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
            Screen::Title => {
                let outcome = forms.title.update(ui)?;
                self.after_title(outcome, ui)?
            }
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
                    JoinOutcome::Records(records) => Transition::Push(Screen::Records(
                        RecordsScreen::of_server(records, host.as_deref()?, ui.messages).into(),
                    )),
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
                ReplaysOutcome::Watch(replay) => Transition::Push(Screen::playback(*replay)),
                ReplaysOutcome::Back => Transition::Pop,
            },
            Screen::ReplayDownload(screen) => match screen.update(ui)? {
                ReplaysOutcome::Watch(replay) => Transition::Replace(Screen::playback(*replay)),
                ReplaysOutcome::Back => Transition::Pop,
            },
            Screen::Playback(playback) => {
                playback.update(ui, &settings.preferences, art).map(|Closed| Transition::Pop)?
            }
            Screen::Settings(screen) => {
                screen.update(ui, settings).map(|Closed| Transition::Pop)?
            }
            Screen::PadSetup(screen) => screen
                .update(ui, &mut settings.preferences.pad_mappings)
                .map(|Closed| Transition::Pop)?,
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

    fn after_title(&mut self, outcome: TitleOutcome, ui: &mut Ui) -> Option<Transition> {
        let App { host, progress, .. } = self;
        Some(match outcome {
            TitleOutcome::TimeTrial => trials::choose(host.as_deref()?, None, ui),
            TitleOutcome::Daily => trials::daily(),
            TitleOutcome::Records => Transition::Push(Screen::Records(
                RecordsScreen::new(host.as_deref()?, ui.messages).into(),
            )),
            TitleOutcome::StartAgain => {
                saving::start_again(progress, ui);
                return None;
            }
            TitleOutcome::Export => {
                backup::export(progress, ui);
                return None;
            }
            TitleOutcome::Import => {
                backup::find_and_import(progress, ui);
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
        })
    }
}
