//! The browser client as static files, and the links to a server's rooms and replays.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::browser::chromium::{Chromium, DESKTOP_SIZE};
use crate::browser::spectator::wait_for_player;
use crate::server::public_records::{PUBLIC, SPRINT, records, set_record};
use crate::support::peer::Peer;
use crate::support::process::{Process, YARD, folder_with_yard, serve, serve_in};
use crate::support::wait::wait_for;
use crate::window::isolation::isolated;

/// The keys that open that row of the title.
const JOIN_A_GAME: &str = "ArrowUp ArrowUp ArrowUp ArrowUp Enter";

/// Starts a plain file server, and returns it with the URL of the static build's folder.
pub(super) fn serve_static_build() -> (Process, String) {
    let mut python = Command::new(std::env::var("PYTHON").unwrap_or("python3".into()));
    python.args("-u -m http.server 0 --bind 127.0.0.1".split(' '));
    let mut host = Process::start(python.current_dir(env!("CARGO_MANIFEST_DIR")));
    let url = format!("http://127.0.0.1:{}/web/dist/", host.next_line().split(' ').nth(5).unwrap());
    (host, url)
}

fn wait_for_download(browser: &mut Chromium, url: &str) {
    browser.wait_until(&format!("performance.getEntriesByName('{url}').length > 0"));
    browser.wait_frames();
}

#[test]
#[ignore = "needs Chromium"]
fn a_folder_of_a_plain_web_host_opens_the_title_and_joins_a_room_from_a_servers_list() {
    isolated(|| {
        let (_server, address) = serve(&YARD, &[]);
        let (_ann, _) = Peer::connect(&address, "den").send_hello(json!({"name": "Ann"}));
        let (_host, page) = serve_static_build();

        let mut browser = Chromium::new(DESKTOP_SIZE, false);
        browser
            .add_script("Object.defineProperty(navigator, 'languages', {value: ['xx', 'de-AT']})");
        browser.open(&format!("{page}#name=Bob&server={address}"));
        browser.wait_until("document.getElementById('notice')?.hidden");
        let german = concat!(env!("CARGO_MANIFEST_DIR"), "/client/locales/de.ftl");
        let loading = browser.evaluate("`page-loading = ${message.textContent}`");
        assert!(fs::read_to_string(german).unwrap().lines().any(|line| loading == line));
        browser.wait_frames();
        browser.screenshot("static-title");
        browser.press(JOIN_A_GAME);
        wait_for_download(&mut browser, &format!("http://{address}/rooms"));
        browser.screenshot("static-rooms");
        browser.press("Enter");
        wait_for_player(&address, "Bob", |_| true);
        assert!(browser.errors.is_empty(), "{:?}", browser.errors);
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_link_that_is_copied_from_a_servers_records_plays_the_replay() {
    isolated(|| {
        let folder = folder_with_yard(&SPRINT);
        let (_server, address) = serve_in(&folder, PUBLIC);
        set_record(&address, "Ann", json!({"chat": {"text": "hello"}}));
        let mut browser = Chromium::new(DESKTOP_SIZE, false);
        browser.add_script(
            "navigator.clipboard.writeText = async (text) => window.copied = text;
            document.execCommand = () => false",
        );
        browser.open(&format!("http://{address}/web/#name=Bob"));
        browser.wait_until("document.getElementById('notice')?.hidden");
        browser.wait_frames();
        browser.press(JOIN_A_GAME);
        wait_for_download(&mut browser, &format!("http://{address}/rooms"));
        wait_for_download(&mut browser, &format!("http://{address}/records"));
        // Open Records, the level and its best time, and choose the row under Watch.
        browser.press("ArrowUp ArrowUp ArrowUp Enter Enter Enter ArrowDown Enter");
        browser.screenshot("server-record");
        let id = records(&address)[0]["replay"].take();
        let link = format!("http://{address}/#replay={}", id.as_str().unwrap());
        assert_eq!(browser.evaluate("window.copied"), link);
        browser.wait_for_new_page(|it| it.open(&link));
        wait_for("the replay", || browser.screenshot("linked-replay").has_hud().then_some(()));
        assert!(browser.errors.is_empty(), "{:?}", browser.errors);
    });
}
