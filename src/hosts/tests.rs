//! Plays on a [`LocalHost`] as a page's frames do, on a virtual clock.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use stompede_client::window::{Host, HostOptions};
use stompede_client::{Options, Session, Status};
use stompede_shared::bots::Skill;
use stompede_shared::editing::{Brush, Edit};
use stompede_shared::protocol::Chair;
use stompede_shared::{Keys, Mode, Tick};
use tempfile::TempDir;

use super::LocalHost;

const YARD: &str = r####"{"rows": ["..........", "S........G", "###.######"]}"####;
const FLAT: &str = r###########"{"rows": ["S........G", "##########"]}"###########;

struct Page {
    host: LocalHost,
    session: Session,
    /// Each reading of the host's clock adds a millisecond, so every slice of a job takes that long.
    clock: Arc<AtomicU64>,
    /// The most time that the jobs have taken in one frame.
    worst_frame: Duration,
}

impl Page {
    fn open(folder: &Path, choose: impl FnOnce(&mut HostOptions, &LocalHost)) -> Page {
        let clock = Arc::new(AtomicU64::new(0));
        let shared = clock.clone();
        let read = move || Duration::from_millis(shared.fetch_add(1, Relaxed));
        let (mut host, mut options) =
            (LocalHost::new(folder.into(), 0, read), HostOptions::default());
        choose(&mut options, &host);
        host.open(&options).unwrap();
        let session = Session::new(Options::player("Ann").with_editor(), Duration::ZERO);
        let mut page = Page { host, session, clock, worst_frame: Duration::ZERO };
        // The first tick is due at once, and would otherwise share a frame with the second.
        page.run_until(Duration::ZERO, |_| true);
        page.run_until(Tick::PERIOD, |it| it.seat().is_some() && it.world().is_some());
        page
    }

    fn update(&mut self, elapsed: Duration) {
        let start = self.clock.load(Relaxed);
        self.host.local_room().unwrap().lock().unwrap().update(&mut self.session, elapsed);
        let spent = Duration::from_millis(self.clock.load(Relaxed) - start);
        self.worst_frame = self.worst_frame.max(spent);
    }

    #[track_caller]
    fn run_until(&mut self, frame: Duration, mut is_done: impl FnMut(&mut Session) -> bool) {
        for _ in 0..2_000 {
            self.update(frame);
            if is_done(&mut self.session) {
                return;
            }
        }
        panic!("it never happens");
    }

    fn paint(&mut self, x: i32) {
        self.run_until(Tick::PERIOD, |it| it.editor().is_some());
        let (brush, seat) = (Brush::for_symbol('#').unwrap(), self.session.seat().unwrap());
        let document = self.session.editor().unwrap().document();
        let changes = document.paint(&brush, [stompede_shared::Cell { x, y: 0 }], seat);
        self.session
            .edit(Chair::default(), Edit::Apply { changes, continues_step: false })
            .unwrap();
        self.update(Tick::PERIOD);
    }
}

fn folder_with(level: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.json"), level).unwrap();
    folder
}

fn playing(folder: &Path, mode: Mode, bots: u16) -> Page {
    Page::open(folder, |options, host| {
        options.level = host.level_list().index_of(mode, &folder.join("mine.json")).unwrap();
        (options.mode, options.bots, options.skill) = (mode, bots, Some(Skill::Hard));
    })
}

fn editing(folder: &Path) -> Page {
    Page::open(folder, |options, _| options.edit = Some(folder.join("mine.json")))
}

#[test]
fn a_time_trial_has_the_same_time_and_a_ghost_at_any_frame_rate() {
    let folder = folder_with(FLAT);
    let runs = [7, 16, 200].map(|millis| {
        let (mut page, mut run) = (playing(folder.path(), Mode::Trial, 0), None);
        page.session.set_keys(Keys::RIGHT);
        page.run_until(Duration::from_millis(millis), |session| {
            run = session.poll_run_report();
            run.is_some()
        });
        run.map(|it| (it.time.unwrap(), !it.ghost.is_empty())).unwrap()
    });
    assert_eq!(runs, [(runs[0].0, true); 3]);
}

#[test]
fn a_game_stands_still_while_its_tab_is_hidden() {
    let folder = folder_with(FLAT);
    let mut page = playing(folder.path(), Mode::Race, 0);
    let before = page.session.world().unwrap().tick();
    page.update(Duration::from_secs(3_600));
    assert!(page.session.world().unwrap().tick().since(before) <= 15);
    assert_eq!(*page.session.status(), Status::Playing);
}

#[test]
fn fifteen_computer_players_finish_on_a_few_milliseconds_of_planning_a_frame() {
    let folder = folder_with(YARD);
    let mut page = playing(folder.path(), Mode::Race, 15);
    page.run_until(Tick::PERIOD, |session| {
        let seats = session.world().map_or(&[][..], |it| it.seats());
        seats.iter().filter(|seat| seat.time().is_some()).count() == 15
    });
    // The first reading of the clock is no slice.
    assert_eq!(page.worst_frame, Duration::from_millis(4 + 1));
}

#[test]
fn the_editors_route_check_runs_in_slices_within_its_budget() {
    let level = crate::content::Library::default().document("leapfrog-wood".as_ref()).unwrap();
    let folder = folder_with(&level.to_json());
    let mut page = editing(folder.path());
    page.run_until(Tick::PERIOD, |session| {
        session.editor().and_then(|it| it.check()).is_some_and(|(check, _)| check.passes)
    });
    assert_eq!(page.worst_frame, Duration::from_millis(8 + 1));
}

#[test]
fn two_tabs_that_edit_one_level_and_are_hidden_at_once_keep_both_versions() {
    let folder = folder_with(YARD);
    let mut tabs = [(); 2].map(|()| editing(folder.path()));
    for (tab, x) in tabs.iter_mut().zip([1, 2]) {
        tab.paint(x);
        tab.host.save_now();
    }
    let has = |name, row| fs::read_to_string(folder.path().join(name)).unwrap().contains(row);
    assert!(has("mine.json", r#"".#........""#) && has("mine-edited.json", r#""..#.......""#));
}
