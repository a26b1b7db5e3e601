//! The screens as a page has them, and moving progress between a page and a desktop.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use stompede_shared::editing::{Document, Setting};
use stompede_shared::level::LevelKind;

use super::Start;
use super::screen_stack::{App, Transition};
use super::tests::{earn, go, open_list, opened};
use crate::notices::Text;
use crate::progress::{Earned, LevelKey};
use crate::ui::test_host::TestHost;
use crate::ui::test_rig::TestRig;
use crate::ui::widgets::Widget;
use crate::ui::{DroppedFile, EarlierVersion, JoinParams, LevelFolder, SavedLevel};

const EXPORTED: &[u8] = include_bytes!("../../../tests/fixtures/progress-export-version-1.json");
const WITH_FILES: &str =
    include_str!("../../../tests/fixtures/progress-export-version-1-with-files.json");

/// Levels in memory, each with its index for a file name.
#[derive(Default)]
pub(super) struct Folder {
    levels: RefCell<Vec<Document>>,
    downloads: PathBuf,
}

impl LevelFolder for Folder {
    fn path(&self) -> &Path {
        "levels".as_ref()
    }

    fn downloads(&self) -> PathBuf {
        self.downloads.clone()
    }

    fn list(&self) -> Rc<[SavedLevel]> {
        let describe = |(index, it): (usize, &Document)| SavedLevel {
            file: index.to_string().into(),
            title: it.setting(Setting::Title).into(),
            level: it.to_level().ok().map(|it| it.level.into()),
            problem: None,
        };
        self.levels.borrow().iter().enumerate().map(describe).collect()
    }

    fn read(&self, file: &Path) -> Result<Document, Text> {
        Ok(self.levels.borrow()[file.to_str().unwrap().parse::<usize>().unwrap()].clone())
    }

    fn add_as(&self, document: &Document, name: &str) -> Result<PathBuf, Text> {
        let mut document = document.clone();
        document.rename(name);
        self.levels.borrow_mut().push(document);
        Ok((self.levels.borrow().len() - 1).to_string().into())
    }

    fn rename(&self, _: &Path, _: &str) -> Result<PathBuf, Text> {
        unreachable!()
    }

    fn delete(&self, _: &Path) -> Result<(), Text> {
        unreachable!()
    }

    fn export(&self, _: &Path) -> Result<PathBuf, Text> {
        unreachable!()
    }

    fn versions(&self, _: &Path) -> Vec<EarlierVersion> {
        unreachable!()
    }

    fn read_version(&self, _: &Path, _: &Path) -> Option<Document> {
        unreachable!()
    }

    fn restore(&self, _: &Path, _: &Path) -> Result<(), Text> {
        unreachable!()
    }
}

fn host(is_local: bool) -> Box<TestHost> {
    Box::new(TestHost { is_local, ..TestHost::default() })
}

fn on_the_title(is_in_page: bool, folder: &Rc<Folder>) -> (TestRig, App) {
    let start = Start::Title(host(is_in_page));
    opened(start, Some("Ann"), |app| app.level_folder = Some(folder.clone()))
}

fn folder_with(title: &str, downloads: &Path) -> Rc<Folder> {
    let levels = vec![Document::template(LevelKind::Platform, title)].into();
    Rc::new(Folder { levels, downloads: downloads.into() })
}

fn labels(rig: &mut TestRig, app: &mut App) -> String {
    rig.frame(&[], |ui| app.update(ui));
    rig.labels().join(", ")
}

fn toast(rig: &mut TestRig) -> String {
    match rig.toasts.update(None, Duration::MAX) {
        Some(Widget::Toast(text, _)) => text,
        _ => String::new(),
    }
}

fn drop_file(rig: &mut TestRig, app: &mut App, content: &[u8]) -> String {
    rig.frame(&[], |ui| {
        ui.dropped_file = Some(DroppedFile { path: "a.json".into(), content: content.into() });
        app.update(ui)
    });
    toast(rig)
}

#[test]
fn a_page_offers_nothing_that_needs_a_server_or_a_folder() {
    let (mut rig, mut app) = on_the_title(true, &folder_with("Pit", "".as_ref()));
    assert_eq!(
        labels(&mut rig, &mut app),
        "Start the adventure, Time trial, Daily level, Quick games, Join a game, Level editor, \
        Your progress, Settings"
    );
    open_list(&mut rig, &mut app, "Level editor");
    go(&mut rig, &mut app, "Make a level");
    assert!(!labels(&mut rig, &mut app).contains(&rig.messages.get("host-open-to")));
    go(&mut rig, &mut app, "Back");
    go(&mut rig, &mut app, "My levels");
    open_list(&mut rig, &mut app, "Open a file");
    assert!(rig.output.wants_file);
    open_list(&mut rig, &mut app, "Pit");
    let page = labels(&mut rig, &mut app);
    assert!(page.starts_with("Play, Edit, Copy its code"), "{page}");
    open_list(&mut rig, &mut app, "Export a file");
    assert_eq!(rig.output.downloads[0].0, "pit.json");
}

#[test]
fn leaving_the_game_of_a_link_leads_to_the_title() {
    let params = JoinParams::to("127.0.0.1".parse().unwrap());
    let (mut rig, mut app) =
        opened(Start::Link(params.clone()), None, |app| app.host = Some(host(true)));
    assert!(labels(&mut rig, &mut app).contains("That's me"));
    assert_eq!(app.apply(Transition::LeaveGame(params, Ok(())), &rig.input, &rig.messages), None);
    assert!(labels(&mut rig, &mut app).starts_with("Start the adventure"));
}

#[test]
fn what_a_page_exports_is_added_to_what_a_desktop_has_and_only_once() {
    let (downloads, key) = (tempfile::tempdir().unwrap(), || LevelKey::campaign("clover-run"));
    let (mut rig, mut page) = on_the_title(true, &folder_with("Pit", "".as_ref()));
    earn(&mut rig, &mut page, Earned::Gems(key(), 0b01));
    earn(&mut rig, &mut page, Earned::CampaignTime(key(), 9_000));
    open_list(&mut rig, &mut page, "Your progress");
    open_list(&mut rig, &mut page, "Export progress");
    let (name, content) = rig.output.downloads.remove(0);

    let folder = folder_with("Hill", downloads.path());
    let (mut rig, mut desktop) = on_the_title(false, &folder);
    earn(&mut rig, &mut desktop, Earned::Gems(key(), 0b10));
    earn(&mut rig, &mut desktop, Earned::CampaignTime(key(), 8_000));
    open_list(&mut rig, &mut desktop, "Records and replays");
    let mut import = || {
        open_list(&mut rig, &mut desktop, "Import progress");
        toast(&mut rig)
    };
    assert!(import().starts_with("There is no exported progress"));
    std::fs::write(downloads.path().join(name), content).unwrap();
    assert_eq!(import(), "The progress is imported, with 1 level");
    assert_eq!(import(), "The progress is imported");
    let level = desktop.progress.current().level(&key());
    assert_eq!((level.gems, level.campaign_time), (0b11, Some(8_000)));
    assert_eq!(Vec::from_iter(folder.list().iter().map(|it| &*it.title)), ["Hill", "Pit"]);

    open_list(&mut rig, &mut desktop, "Export progress");
    assert_eq!(downloads.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_dropped_export_of_version_1_is_imported_and_one_that_is_cut_short_changes_nothing() {
    let folder = Rc::default();
    let (mut rig, mut app) = on_the_title(true, &folder);
    let refusal = drop_file(&mut rig, &mut app, &EXPORTED[..EXPORTED.len() / 2]);
    assert!(refusal.starts_with("Nothing is imported") && refusal.contains("EOF"), "{refusal}");
    assert!(!app.progress.current().has_begun());
    assert_eq!(drop_file(&mut rig, &mut app, EXPORTED), "The progress is imported, with 1 level");
    let best = &app.progress.current().level(&LevelKey::campaign("bramble-hills")).best;
    assert_eq!(
        best.as_ref().map(|it| (it.ticks, it.splits.len(), it.ghost.len())),
        Some((3_100, 2, 3))
    );
}

/// Each level's name, and the picture of its own sheet.
fn names_and_pictures(folder: &Folder) -> Vec<(String, Option<Vec<u8>>)> {
    let pixels = |png: &[u8]| image::load_from_memory(png).unwrap().into_rgba8().into_raw();
    let describe =
        |it: &Document| (it.name().into(), it.own_sheets().first().map(|it| pixels(&it.image)));
    folder.levels.borrow().iter().map(describe).collect()
}

#[test]
fn an_export_keeps_the_names_of_levels_files_and_their_own_pictures() {
    let folder = Rc::<Folder>::default();
    let (mut rig, mut app) = on_the_title(true, &folder);
    drop_file(&mut rig, &mut app, WITH_FILES.as_bytes());
    folder.add(&Document::template(LevelKind::Platform, "hill")).unwrap();
    open_list(&mut rig, &mut app, "Your progress");
    open_list(&mut rig, &mut app, "Export progress");
    let (_, content) = rig.output.downloads.remove(0);
    toast(&mut rig);
    assert_eq!(drop_file(&mut rig, &mut app, &content), "The progress is imported");

    let other = Rc::<Folder>::default();
    let (mut rig, mut app) = on_the_title(true, &other);
    assert_eq!(drop_file(&mut rig, &mut app, &content), "The progress is imported, with 2 levels");
    assert_eq!(drop_file(&mut rig, &mut app, &content), "The progress is imported");
    let [(hill, None), (cave, Some(pixels))] = &names_and_pictures(&other)[..] else {
        panic!("only one of them has a picture");
    };
    assert_eq!([hill, cave], ["hill", "My_cave"]);
    assert!(pixels.chunks(4).any(|it| it == [200, 30, 40, 255]));
}

#[test]
fn an_imported_level_cannot_name_a_file_outside_my_levels() {
    let folder = Rc::<Folder>::default();
    let (mut rig, mut app) = on_the_title(true, &folder);
    let export =
        WITH_FILES.replace(r#""My_cave""#, r#""../x""#).replace("My_cave.json", "../x.json");
    drop_file(&mut rig, &mut app, export.as_bytes());
    assert_eq!(names_and_pictures(&folder)[0].0, "x");
}
