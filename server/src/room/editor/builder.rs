//! Builds the document into a level and then checks that, both off the tick.

use std::sync::{Arc, Mutex};

use stompede_shared::bots::check_level_in_slices;
use stompede_shared::editing::Document;
use stompede_shared::protocol::{EditorState, LevelCheck};
use stompede_shared::{Cell, Tick};

use crate::playlist::CachedLevel;
use crate::room::jobs::{Jobs, Pending, Priority};
use crate::room::json;

/// The ticks from the end of one build to the start of the next.
const MIN_INTERVAL: u32 = Tick::PER_SECOND / 5;

/// One version of the document, as a level.
pub(crate) struct Build {
    /// If the document cannot be played, this has only its tiles.
    pub(crate) level: Arc<CachedLevel>,
    pub(super) error: Option<String>,
    pub(super) warnings: Vec<String>,
    /// The document's cell that is the level's (0, 0).
    pub(super) origin: Cell,
}

impl Build {
    pub(crate) fn of(document: &Document) -> Build {
        let bounds = document.bounds();
        let (level, error, problems) = match document.to_level() {
            Ok(it) => (it.level, None, [it.warnings, it.guesses].concat()),
            Err(error) => (document.preview(bounds), Some(error.message().into()), Vec::new()),
        };
        let warnings = problems.iter().map(|it| it.message().into());
        let warnings = warnings.take(EditorState::MAX_WARNINGS).collect();
        Build { level: CachedLevel::new(level), error, warnings, origin: bounds.first }
    }
}

/// A check that is running, and may give provisional results before its last.
struct Search {
    provisional: Arc<Mutex<Option<LevelCheck>>>,
    last: Pending<Option<LevelCheck>>,
}

impl Search {
    fn start(build: &Build, jobs: &mut Jobs) -> Search {
        let (level, provisional) = (build.level.level.clone(), Arc::new(Mutex::new(None)));
        let slot = provisional.clone();
        let report = move |check| drop(slot.lock().map(|mut slot| *slot = Some(check)));
        let last = jobs.spawn_sliced(Priority::Search, |flag| async move {
            check_level_in_slices(&level, &flag, report).await
        });
        Search { provisional, last }
    }

    fn poll(&self) -> Option<LevelCheck> {
        self.last.poll().flatten().or_else(|| self.provisional.lock().ok()?.take())
    }
}

pub(super) struct Builder {
    pub(super) latest: Build,
    /// Whether the document has changed since the last build began.
    is_stale: bool,
    wait: u32,
    building: Option<Pending<Build>>,
    checking: Option<Search>,
    /// The latest result for the document as it is now.
    pub(super) check: Option<LevelCheck>,
}

impl Builder {
    pub(super) fn new(document: &Document) -> Builder {
        let latest = Build::of(document);
        Builder { latest, is_stale: false, wait: 0, building: None, checking: None, check: None }
    }

    /// Cancels the check, so that no verdict is ever about an earlier document.
    pub(super) fn handle_change(&mut self) {
        (self.is_stale, self.checking, self.check) = (true, None, None);
    }

    /// Builds the document on this thread, unless the latest build is of it.
    pub(super) fn catch_up(&mut self, document: &Document) {
        if self.is_stale || self.building.is_some() {
            *self = Builder::new(document);
        }
    }

    /// `will_send` says whether any client gets the whole level, which is then encoded off the tick
    /// too. Returns whether the check has a new result.
    pub(super) fn tick(&mut self, document: &Document, will_send: bool, jobs: &mut Jobs) -> bool {
        self.wait = self.wait.saturating_sub(1);
        if let Some(build) = self.building.as_ref().and_then(Pending::poll) {
            (self.latest, self.building, self.wait) = (build, None, MIN_INTERVAL);
        }
        if self.is_stale && self.building.is_none() && self.wait == 0 {
            let document = document.clone();
            self.is_stale = false;
            self.building = Some(jobs.spawn(Priority::Prompt, move || {
                let build = Build::of(&document);
                if will_send && json::IS_SERVED {
                    build.level.binary();
                    json::level(&build.level);
                }
                build
            }));
        }
        let is_checked = self.check.as_ref().is_some_and(|check| !check.is_provisional);
        if self.is_stale || self.building.is_some() || is_checked {
            return false;
        }
        let result = match &self.latest.error {
            Some(error) => {
                Some(LevelCheck { errors: vec![error.clone()], ..LevelCheck::default() })
            }
            None => self.checking.get_or_insert_with(|| Search::start(&self.latest, jobs)).poll(),
        };
        result.map(|check| self.check = Some(check)).is_some()
    }
}
