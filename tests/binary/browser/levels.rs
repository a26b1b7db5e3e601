//! Keeping and bringing levels in a real Chromium. It needs `cargo web` to have run.

use serde_json::json;
use stompede::content;

use crate::browser::chromium::{Chromium, DESKTOP_SIZE};
use crate::browser::spectator::wait_for_player;
use crate::support::http::rooms;
use crate::support::process::{run, serve_built_in};
use crate::support::wait::wait_for;
use crate::window::display::lock_cpu;
use crate::window::isolation::isolated;

const TO_LEVELS: &str = "Escape ArrowUp ArrowUp ArrowUp ArrowUp Enter";
const PLAY_IT_NOW: &str = "Enter ArrowDown Enter";

#[test]
#[ignore = "needs Chromium"]
fn a_page_downloads_the_level_copies_its_code_and_brings_a_dropped_file_and_a_pasted_code() {
    isolated(|| {
        let (_cpu, (_server, address)) = (lock_cpu(), serve_built_in(&["--allow-uploads"]));
        let (mut browser, folder) =
            (Chromium::new(DESKTOP_SIZE, false), tempfile::tempdir().unwrap());
        browser.call(
            "Page.setDownloadBehavior",
            json!({"behavior": "allow", "downloadPath": folder.path()}),
        );
        browser.open(&format!("http://{address}/rooms/den#name=Ann"));
        wait_for_player(&address, "Ann", |_| true);
        browser.wait_frames();
        browser.press(&format!("{TO_LEVELS} Enter"));
        let copy =
            wait_for("the download", || content::level(folder.path().join("clover-run.json")).ok());
        assert_eq!(
            copy.level.canonical_bytes(),
            content::level("clover-run").unwrap().level.canonical_bytes()
        );

        // The last listener sees what the game's has put on the clipboard.
        browser.evaluate(
            "const run = document.execCommand.bind(document);
            document.execCommand = (name) => {
                addEventListener('copy', (it) => window.copied = it.clipboardData.getData('text'));
                return run(name) }",
        );
        browser.press("ArrowDown ArrowDown Enter");
        let code =
            wait_for("the code", || browser.evaluate("window.copied").as_str().map(String::from));
        assert_eq!(
            content::level(code).unwrap().level.canonical_bytes(),
            copy.level.canonical_bytes()
        );

        let is_playing = |name: &str| {
            wait_for(name, || rooms(&address)[0]["level"].as_str()?.starts_with(name).then_some(()))
        };
        browser.press("ArrowDown");
        browser.write(&run(&["level", "code", "hedge-garden"]).1);
        browser.wait_frames();
        browser.press(PLAY_IT_NOW);
        is_playing("hedge-garden-upload");

        let file = json!({"rows": ["S...G", "#####"]}).to_string();
        browser.evaluate(&format!(
            "const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([{file:?}], 'двор.json'));
            dispatchEvent(new DragEvent('drop', {{ dataTransfer }}))"
        ));
        browser.wait_frames();
        browser.screenshot("dropped-level");
        browser.press(PLAY_IT_NOW);
        is_playing("двор-upload");
    });
}
