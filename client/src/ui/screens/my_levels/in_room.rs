//! Levels during a game: keeping a copy of the room's, and bringing one of the player's own.

use std::sync::Arc;

use stompede_shared::Level;
use stompede_shared::editing::{Document, LevelCode, Setting};

use super::import::{CodePaste, code_error, read_dropped};
use super::{PANEL_WIDTH, copy_code, download, preview, sentence, with_result};
use crate::messages::{Messages, tr};
use crate::render::gfx::MUTED;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::screens::{capitalise, is_in_lobby, previews};
use crate::ui::widgets::{Control, Menu, Panel, button, row};

/// A longer code gets a toast while it is sent. A shorter one arrives within a second.
const SLOW_CODE_LEN: usize = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RoomLevelsOutcome {
    /// A level is on its way to the server.
    Sent,
    Back,
}

#[derive(Clone, Copy)]
enum Action {
    Keep(Destination),
    CopyCode,
    Open(usize),
    Paste,
    Back,
}

#[derive(Clone, Copy)]
enum OfferAction {
    Bring { should_play: bool },
    Keep(Destination),
    Back,
}

#[derive(Clone, Copy)]
enum Destination {
    MyLevels,
    Download,
}

#[derive(Default)]
pub(crate) struct RoomLevelsScreen {
    menu: Menu,
    paste: CodePaste,
    /// In an editor's room, the picture of its level as of when this screen opened.
    edited: Option<Arc<Level>>,
    offer: Option<Offer>,
    result: Option<Result<String, String>>,
}

/// A level that the player has picked, pasted or dropped.
struct Offer {
    menu: Menu,
    document: Document,
    picture: Arc<Level>,
    is_saved: bool,
}

impl RoomLevelsScreen {
    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
    ) -> Option<RoomLevelsOutcome> {
        let (messages, folder) = (ui.messages, ui.level_folder.clone());
        if let Some(file) = ui.dropped_file.take() {
            self.open(read_dropped(&file, folder.as_deref(), messages), false);
        }
        if self.offer.is_some() {
            return self.update_offer(ui, session);
        }
        let obstacle = obstacle_to_bringing(session, messages);
        let saved = folder.iter().filter(|_| obstacle.is_none()).map(|it| it.list()).next();
        let saved =
            Vec::from_iter(saved.iter().flat_map(|it| &**it).filter(|it| it.problem.is_none()));
        let document = session.editor().map(|editor| editor.document());
        let edited =
            document.map(|it| &*self.edited.get_or_insert_with(|| previews::picture_of(it)));
        let (played, mut rows) = (edited.or(session.last_played_level()).cloned(), Vec::new());
        if let Some(level) = &played {
            let title = || Some(messages.level_title(level));
            rows.extend(
                destinations(ui)
                    .map(|(label, it)| row(label, Control::Button(Action::Keep(it), title()))),
            );
            rows.push(row(messages.get("code-copy"), Control::Button(Action::CopyCode, title())));
        }
        let focused = self.menu.focus().checked_sub(rows.len()).and_then(|it| saved.get(it));
        let of_played = || {
            played.as_ref().map(|it| {
                previews::of_own_level(&messages.level_title(it), played.clone(), messages)
            })
        };
        let shown = focused.map(|it| preview(it, messages)).or_else(of_played);
        self.menu.show(shown.or_else(|| saved.last().map(|it| preview(it, messages))));
        rows.extend(saved.iter().enumerate().map(|(index, it)| {
            row(
                messages.get("bring-row"),
                Control::Button(Action::Open(index), Some(it.title.clone())),
            )
        }));
        rows.extend([
            self.paste.row(Action::Paste, messages),
            button(messages.get("menu-back"), Action::Back),
        ]);
        self.menu.pin(2);
        let panel = Panel { width: PANEL_WIDTH, ..Panel::new(messages.get("bring-heading")) }
            .notes([obstacle.unwrap_or_else(|| messages.get("bring-help"))], MUTED);
        let action =
            self.menu.update(ui, with_result(panel, &self.result), &mut rows, Action::Back);
        if let Some(level) = self.paste.update(ui, matches!(action, Some(Action::Paste))) {
            self.open(level, false);
        }
        let current = || document.cloned().or_else(|| played.as_deref().map(Document::from_level));
        match action? {
            Action::Keep(to) => self.result = Some(keep(ui, &current()?, to)),
            Action::CopyCode => self.result = Some(copy_code(ui, &current()?)),
            Action::Open(index) => {
                self.open(
                    folder?.read(&saved[index].file).map_err(|it| sentence(&it, messages)),
                    true,
                );
            }
            Action::Paste => {}
            Action::Back => return Some(RoomLevelsOutcome::Back),
        }
        None
    }

    fn open(&mut self, level: Result<Document, String>, is_saved: bool) {
        self.result = level.as_ref().err().cloned().map(Err);
        self.offer = level.ok().map(|document| Offer {
            menu: Menu::default(),
            picture: previews::picture_of(&document),
            document,
            is_saved,
        });
    }

    fn update_offer(&mut self, ui: &mut Ui, session: &mut Session) -> Option<RoomLevelsOutcome> {
        let (Offer { menu, document, picture, is_saved }, messages) =
            (self.offer.as_mut()?, ui.messages);
        let (obstacle, mut rows) = (obstacle_to_bringing(session, messages), Vec::new());
        if obstacle.is_none() {
            let play = |id| button(messages.get(id), OfferAction::Bring { should_play: true });
            rows.push(match is_in_lobby(session) {
                true => play("bring-and-choose"),
                false => play("bring-and-play").confirmed(
                    messages.get("room-begin-question"),
                    messages.get("room-begin-consequence"),
                ),
            });
            rows.push(button(
                messages.get("bring-and-add"),
                OfferAction::Bring { should_play: false },
            ));
        }
        let offered = destinations(ui).filter(|_| !*is_saved);
        rows.extend(offered.map(|(label, it)| button(label, OfferAction::Keep(it))));
        rows.push(button(messages.get("menu-back"), OfferAction::Back));
        menu.show(previews::of_own_level(picture.title(), Some(picture.clone()), messages));
        let loses_art = obstacle.is_none() && !document.own_sheets().is_empty();
        let panel = Panel { width: PANEL_WIDTH, ..Panel::new(String::new()) }
            .notes(obstacle, MUTED)
            .notes(loses_art.then(|| messages.get("bring-without-art")), MUTED);
        match menu.update(ui, with_result(panel, &self.result), &mut rows, OfferAction::Back)? {
            OfferAction::Bring { should_play } => match playable_code(document, messages) {
                Ok(code) => {
                    session.upload(&code, should_play);
                    if code.to_string().len() > SLOW_CODE_LEN {
                        ui.toasts.announce(tr!(messages, "bring-sending", title = picture.title()));
                    }
                    return Some(RoomLevelsOutcome::Sent);
                }
                Err(error) => self.result = Some(Err(error)),
            },
            OfferAction::Keep(to) => self.result = Some(keep(ui, document, to)),
            OfferAction::Back => (self.offer, self.result) = (None, None),
        }
        None
    }
}

fn obstacle_to_bringing(session: &Session, messages: &Messages) -> Option<String> {
    match (session.room().accepts_uploads, session.owns_the_room()) {
        _ if session.editor().is_some() => Some(messages.get("bring-not-in-editor")),
        (false, _) => Some(messages.get("bring-not-allowed")),
        (true, false) => Some(messages.get("bring-owner-only")),
        (true, true) => None,
    }
}

fn playable_code(document: &Document, messages: &Messages) -> Result<LevelCode, String> {
    document.to_level().map_err(|problem| capitalise(&messages.problem(problem.message())))?;
    LevelCode::of(document).map_err(|error| code_error(&error, messages))
}

/// The places where a copy can be kept, each with its label.
fn destinations(ui: &Ui) -> impl Iterator<Item = (String, Destination)> + use<> {
    let has_folder = ui.level_folder.is_some();
    let places = [
        (ui.is_in_page || !has_folder)
            .then(|| (ui.messages.get("keep-as-download"), Destination::Download)),
        has_folder.then(|| (ui.messages.get("keep-in-folder"), Destination::MyLevels)),
    ];
    places.into_iter().flatten()
}

/// Returns what to tell the player.
fn keep(ui: &mut Ui, document: &Document, destination: Destination) -> Result<String, String> {
    let (messages, title) = (ui.messages, document.setting(Setting::Title));
    let (Destination::MyLevels, Some(folder)) = (destination, &ui.level_folder) else {
        return Ok(download(ui, document));
    };
    folder.add(document).map_err(|error| sentence(&error, messages))?;
    Ok(tr!(messages, "keep-done", title = title))
}
