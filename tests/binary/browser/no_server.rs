//! The game in a real Chromium, from a plain file server. It needs `cargo web` to have run.

use std::fs;

use serde_json::{Value, json};
use stompede::content;

use crate::browser::chromium::{Chromium, DESKTOP_SIZE};
use crate::browser::links::serve_static_build;
use crate::support::wait::wait_for;
use crate::window::isolation::isolated;

const STORED_LEVEL: &str = include_str!("../../fixtures/local-storage-version-1.json");
/// A little less than half the window.
const CELLS_PER_DRAG: usize = 12;

fn wait_for_title(browser: &mut Chromium) {
    browser.wait_until("document.getElementById('notice')?.hidden");
    // The first frames only measure the display.
    (0..4).for_each(|_| browser.wait_frames());
}

#[test]
#[ignore = "needs Chromium"]
fn a_level_that_is_cleared_in_a_page_is_exported_with_my_levels_after_a_reload() {
    isolated(|| {
        let ((_host, page), folder) = (serve_static_build(), tempfile::tempdir().unwrap());
        let mut browser = Chromium::new(DESKTOP_SIZE, false);
        let downloads = json!({"behavior": "allow", "downloadPath": folder.path()});
        browser.call("Page.setDownloadBehavior", downloads);
        browser.add_script(&format!("Object.assign(localStorage, {STORED_LEVEL})"));
        browser.open(&format!("{page}#name=Ann"));
        wait_for_title(&mut browser);
        browser.press("Enter");
        wait_for("the game", || browser.screenshot("no-server").has_hud().then_some(()));

        // The debug layer's mouse carries Ann along the sky until she is past the goal, and she walks back.
        browser.press("F3");
        let drags = content::level("clover-run").unwrap().level.width() as usize / CELLS_PER_DRAG;
        for kind in ["mousePressed", "mouseReleased"].repeat(drags) {
            let event =
                json!({"type": kind, "x": 940, "y": 200, "button": "left", "clickCount": 1});
            browser.call("Input.dispatchMouseEvent", event);
            browser.wait_frames();
        }
        browser.key("ArrowLeft", true);
        browser.wait_until(r#"localStorage['progress.json']?.includes('"cleared": true')"#);
        browser.key("ArrowLeft", false);

        browser.reload();
        wait_for_title(&mut browser);
        browser.screenshot("no-server-title");
        browser.press("ArrowUp ArrowUp Enter Enter");
        let export = wait_for("the download", || {
            let file = folder.path().read_dir().ok()?.next()?.ok()?.path();
            serde_json::from_slice::<Value>(&fs::read(file).ok()?).ok()
        });
        assert_eq!(export["levels"]["clover-run"]["cleared"], true);
        let level = export["my_levels"][0]["files"]["yard.json"].as_str().unwrap();
        assert!(level.contains("Zoë's yard"), "{level}");
        assert!(browser.errors.is_empty(), "{:?}", browser.errors);
    });
}
