//! The browser client in Firefox and WebKit, in real windows with real keys.

use std::fs;
use std::process::Command;

use crate::browser::spectator::{number_in, spectator, wait_for_player};
use crate::support::process::{Process, YARD, serve};
use crate::support::wait::wait_for;
use crate::window::display::{COIN, Display};
use crate::window::isolation::isolated;

/// Enables software WebGL, and turns off Firefox's first-run pages and prompts.
const FIREFOX_PREFERENCES: &str = r#"
user_pref("webgl.force-enabled", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("network.manage-offline-status", false);
"#;

/// `command` returns the command that starts the browser, without the URL.
fn joins_moves_chats_and_reloads(name: &str, command: impl FnOnce(&Display) -> Command) {
    let (display, (_server, address)) = (Display::exclusive(), serve(&YARD, &[]));
    let mut command = command(&display);
    for folder in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
        command.env(folder, display.file(""));
    }
    command.env("LANGUAGE", "en").env("LC_ALL", "C.UTF-8");
    let _browser = Process::start(command.arg(format!("http://{address}/rooms/den#name=Bob")));
    let find = "search --onlyvisible --name Stompede";
    let window = wait_for("a window", || display.xdotool(find).lines().next().map(String::from));
    let start = wait_for_player(&address, "Bob", |_| true);
    wait_for("the game", || display.screenshot(&window).find(COIN).pop());
    display.xdotool(&format!(
        "windowfocus --sync {window} mousemove --window {window} 300 300 click 1"
    ));

    // Unless the page prevents it, these two open the find bar in Firefox, which takes all later
    // keys.
    display.press("apostrophe slash");
    display.xdotool("keydown Right");
    wait_for_player(&address, "Bob", |it| number_in(it, "x") > number_in(&start, "x") + 30.0);
    display.xdotool("keyup Right");
    // The first part arrives before the frame that opens the chat's text field, and the rest after
    // it.
    for text in ["tI'm", " 1/2 there"] {
        assert!(
            display
                .command("xdotool")
                .args(["type", "--delay", "0", text])
                .status()
                .unwrap()
                .success()
        );
        display.xdotool("sleep 0.5");
    }
    display.screenshot(&window).save(&format!("browser-{name}"));
    let mut observer = spectator(&address);
    display.press("Return");
    assert_eq!(observer.next_of("chat")["text"], "I'm 1/2 there");

    // The open menu takes the Left key, so Bob faces left only once the reload has closed the menu.
    display.press("Escape F5");
    let bob = wait_for("the reload", || {
        display.press("Left");
        Some(wait_for_player(&address, "Bob", |_| true)).filter(|bob| bob["facing"] == "left")
    });
    assert_eq!(bob["id"], start["id"]);
}

#[test]
#[ignore = "needs Firefox and Xvfb"]
fn firefox_joins_moves_chats_and_reloads() {
    isolated(|| {
        joins_moves_chats_and_reloads("firefox", |display| {
            let profile = display.file("profile");
            fs::create_dir(&profile).unwrap();
            fs::write(profile.join("user.js"), FIREFOX_PREFERENCES).unwrap();
            let mut command = display.command("firefox-esr");
            command.args("--no-remote --width 800 --height 540 --profile".split(' ')).arg(profile);
            command
        })
    });
}

#[test]
#[ignore = "needs WebKitGTK and Xvfb"]
fn webkit_joins_moves_chats_and_reloads() {
    isolated(|| {
        joins_moves_chats_and_reloads("webkit", |display| {
            let machine = std::env::consts::ARCH;
            display.command(&format!("/usr/lib/{machine}-linux-gnu/webkit2gtk-4.1/MiniBrowser"))
        })
    });
}
