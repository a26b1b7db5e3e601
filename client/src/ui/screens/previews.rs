//! The previews that forms show of a player, a mode and a level.

use std::sync::Arc;

use stompede_shared::editing::Document;
use stompede_shared::level::LevelKind;
use stompede_shared::protocol::Offer;
use stompede_shared::{Activity, Level, Mode};

use crate::messages::{Messages, tr};
use crate::progress::LevelKey;
use crate::render::hud::clock;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::host::Host;
use crate::ui::widgets::{Picture, Preview};

pub(super) fn of_player(name: &str, colour: Option<u8>, hat: usize) -> Preview {
    let picture = Picture::Figure { colour: colour.unwrap_or(0).into(), hat: hat as u8 };
    Preview { picture, mode: None, title: name.into(), notes: Vec::new() }
}

pub(super) fn of_mode(name: &'static str, messages: &Messages) -> Preview {
    let notes = Vec::from_iter(mode_line(name, messages));
    Preview { picture: Picture::Mode(name), mode: None, title: messages.mode_title(name), notes }
}

pub(super) fn mode_line(name: &str, messages: &Messages) -> Option<String> {
    messages.try_get(&format!("mode-{name}-line"))
}

/// A level of this window's own server, by its index in [`Host::levels`].
pub(super) fn of_hosted_level(
    host: &dyn Host,
    mode: Mode,
    index: usize,
    player: &str,
    ui: &Ui,
) -> Option<Preview> {
    let (messages, level) = (ui.messages, host.level_list().level(mode, index)?);
    // A page has no records, but it has the player's own times on the built-in levels.
    let best = match ui.is_in_page {
        true => ui.progress.level(&LevelKey::campaign(level.name())).best_time(),
        false => host.best_time(mode, index, player),
    };
    let title = messages.level_title(&level);
    Some(of_level(&title, level.kind(), Some((level, best)), mode, messages))
}

/// A level of the room. It has no picture until the server has sent one.
pub(super) fn of_offer(
    session: &mut Session,
    offer: &Offer,
    mode: Mode,
    messages: &Messages,
) -> Preview {
    session.request_preview(&offer.name);
    let details = session.preview(&offer.name).map(|it| (it.level.clone(), it.best));
    of_level(&messages.title(&offer.title), offer.kind, details, mode, messages)
}

/// A level that no mode has been chosen for. It has no picture if it cannot be read.
pub(super) fn of_own_level(title: &str, level: Option<Arc<Level>>, messages: &Messages) -> Preview {
    let details = level.as_ref().map(|it| {
        let kind = tr!(messages, "make-kind-name", kind = it.kind().name());
        tr!(messages, "levels-details", kind = kind, width = it.width(), height = it.height())
    });
    let notes = Vec::from_iter(details);
    Preview { picture: Picture::Level(level), mode: None, title: title.into(), notes }
}

/// The level to draw for a document, which has only its tiles if it cannot be played yet.
pub(super) fn picture_of(document: &Document) -> Arc<Level> {
    document.to_level().map_or_else(|_| document.preview(document.bounds()), |it| it.level).into()
}

/// A level that `mode` would not play itself is shown with what a party plays on it.
fn of_level(
    title: &str,
    kind: LevelKind,
    details: Option<(Arc<Level>, Option<u32>)>,
    mode: Mode,
    messages: &Messages,
) -> Preview {
    let modes = match mode.suits(kind) && !mode.has_votes() {
        true => vec![mode.name()],
        false => Activity::for_parties()
            .filter(|it| it.level_kind() == kind && !it.has_own_levels())
            .map(Activity::name)
            .collect(),
    };
    let has_times = Activity::ALL.iter().any(|it| it.level_kind() == kind && it.has_finish_times());
    let best = details.as_ref().filter(|_| has_times).map(|(_, best)| match best {
        Some(ticks) => tr!(messages, "menu-your-best", time = clock::format_exact(*ticks)),
        None => messages.get("menu-no-best"),
    });
    let titles = messages.join("list-items", modes.iter().map(|it| messages.mode_title(it)));
    Preview {
        picture: Picture::Level(details.map(|(level, _)| level)),
        mode: modes.first().copied(),
        title: title.into(),
        notes: [titles].into_iter().chain(best).collect(),
    }
}
