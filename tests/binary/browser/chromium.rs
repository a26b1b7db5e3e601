//! A real headless Chromium, driven through its DevTools protocol. It can reach loopback only.

use std::fs;
use std::net::TcpStream;
use std::process::Command;

use base64::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::support::process::Process;
use crate::support::wait::{TIMEOUT, wait_for};
use crate::window::display::Screenshot;

/// The size of a desktop browser's tab.
pub(crate) const DESKTOP_SIZE: [u32; 2] = [960, 540];

const FLAGS: &str = "--headless --use-angle=swiftshader --enable-unsafe-swiftshader --disable-quic \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync \
    --no-proxy-server --mute-audio --remote-debugging-port=0";

pub(crate) struct Chromium {
    socket: WebSocket<TcpStream>,
    calls: u64,
    tab: Value,
    session: Value,
    /// The exceptions, console errors and dialogs of all pages so far.
    pub(crate) errors: Vec<Value>,
    process: Process,
    _profile: TempDir,
}

impl Chromium {
    /// Starts with one blank tab of this size in CSS pixels. A phone has touch input and a device
    /// pixel ratio of 2.
    pub(crate) fn new([width, height]: [u32; 2], is_phone: bool) -> Chromium {
        let (profile, mut command) = (tempfile::tempdir().unwrap(), Command::new("chromium"));
        command
            .args(FLAGS.split_whitespace())
            .arg(format!("--user-data-dir={}", profile.path().display()));
        command
            .arg("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
            .env("LANGUAGE", "en")
            .env_remove("DISPLAY");
        // Chromium refuses to run as root with its sandbox on.
        command.args(nix::unistd::geteuid().is_root().then_some("--no-sandbox"));
        let process = Process::start(command.arg("about:blank"));
        let (port, path) = wait_for("Chromium", || {
            let text = fs::read_to_string(profile.path().join("DevToolsActivePort")).ok()?;
            text.split_once('\n').map(|(port, path)| (port.to_string(), path.to_string()))
        });
        let stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        let (socket, _) =
            tungstenite::client(format!("ws://127.0.0.1:{port}{path}"), stream).unwrap();
        let (calls, tab, session, errors) = Default::default();
        let mut browser =
            Chromium { socket, calls, tab, session, errors, process, _profile: profile };
        browser.tab =
            browser.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        browser.session = browser.call("Target.attachToTarget", json!({"targetId": browser.tab, "flatten": true}))
            ["sessionId"]
            .take();
        browser.call("Page.enable", json!({}));
        browser.call("Runtime.enable", json!({}));
        browser.call(
            "Emulation.setTouchEmulationEnabled",
            json!({"enabled": is_phone, "maxTouchPoints": 5}),
        );
        let density = 1 + u32::from(is_phone);
        let screen = json!({"width": width, "height": height, "deviceScaleFactor": density, "mobile": is_phone});
        browser.call("Emulation.setDeviceMetricsOverride", screen);
        browser
    }

    pub(crate) fn call(&mut self, method: &str, parameters: Value) -> Value {
        let id = self.send(method, parameters);
        loop {
            let mut message: Value =
                serde_json::from_str(self.socket.read().unwrap().to_text().unwrap()).unwrap();
            match message["method"].as_str() {
                None if message["id"] == id => {
                    // Evaluation fails with this code if the page navigates meanwhile.
                    let is_cut_off =
                        method == "Runtime.evaluate" && message["error"]["code"] == -32000;
                    assert!(message["error"].is_null() || is_cut_off, "{method}: {message}");
                    return message["result"].take();
                }
                Some("Page.javascriptDialogOpening") => {
                    self.errors.push(message);
                    self.send("Page.handleJavaScriptDialog", json!({"accept": true}));
                }
                Some("Runtime.exceptionThrown") => self.errors.push(message),
                Some("Runtime.consoleAPICalled") if message["params"]["type"] != "log" => {
                    self.errors.push(message)
                }
                _ => {}
            }
        }
    }

    fn send(&mut self, method: &str, parameters: Value) -> u64 {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": parameters});
        if !method.starts_with("Target.") && !method.starts_with("Browser.") {
            call["sessionId"] = self.session.clone();
        }
        self.socket.send(Message::text(call.to_string())).unwrap();
        self.calls
    }

    pub(crate) fn open(&mut self, url: &str) {
        self.call("Page.navigate", json!({"url": url}));
        wait_for("the page", || (self.evaluate("document.title") == "Stompede").then_some(()));
    }

    pub(crate) fn evaluate(&mut self, script: &str) -> Value {
        let call = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        self.call("Runtime.evaluate", call)["result"]["value"].take()
    }

    /// Runs a script in every page from now on, before the page's own.
    pub(crate) fn add_script(&mut self, source: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": source}));
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, condition: &str) {
        wait_for(condition, || (self.evaluate(condition) == true).then_some(()));
    }

    /// Calls `change`, and waits until a newly loaded page is running the game.
    pub(crate) fn wait_for_new_page(&mut self, change: impl FnOnce(&mut Chromium)) {
        self.evaluate("window.isOld = true");
        change(self);
        self.wait_until("!window.isOld && document.getElementById('notice')?.hidden");
    }

    pub(crate) fn reload(&mut self) {
        self.wait_for_new_page(|it| drop(it.call("Page.reload", json!({}))));
    }

    /// Waits three frames, so that the game handles earlier input.
    pub(crate) fn wait_frames(&mut self) {
        self.evaluate("(async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame) })()");
    }

    /// Presses or releases a key. `code` is a DOM key code, such as `ArrowRight`.
    pub(crate) fn key(&mut self, code: &str, is_down: bool) {
        let kind = if is_down { "rawKeyDown" } else { "keyUp" };
        let number = if code == "Backspace" { 8 } else { 0 };
        let event =
            json!({"type": kind, "code": code, "key": code, "windowsVirtualKeyCode": number});
        self.call("Input.dispatchKeyEvent", event);
    }

    pub(crate) fn press(&mut self, codes: &str) {
        for code in codes.split(' ') {
            self.key(code, true);
            self.key(code, false);
            self.wait_frames();
        }
    }

    pub(crate) fn write(&mut self, text: &str) {
        for character in text.chars() {
            self.call("Input.dispatchKeyEvent", json!({"type": "char", "text": character}));
        }
    }

    /// Replaces the set of touch points on the screen.
    pub(crate) fn touch(&mut self, fingers: &[[u32; 2]]) {
        let points = (0..).zip(fingers).map(|(id, [x, y])| json!({"id": id, "x": x, "y": y}));
        let kind = if fingers.is_empty() { "touchEnd" } else { "touchStart" };
        self.call(
            "Input.dispatchTouchEvent",
            json!({"type": kind, "touchPoints": Vec::from_iter(points)}),
        );
    }

    pub(crate) fn tap(&mut self, place: [u32; 2]) {
        self.touch(&[place]);
        self.touch(&[]);
        self.wait_frames();
    }

    pub(crate) fn swipe(&mut self, [x, from]: [u32; 2], to: u32) {
        self.touch(&[[x, from]]);
        let end = json!({"type": "touchMove", "touchPoints": [{"id": 0, "x": x, "y": to}]});
        self.call("Input.dispatchTouchEvent", end);
        self.touch(&[]);
        self.wait_frames();
    }

    /// Hides the game's tab behind a new one, or brings it back.
    pub(crate) fn hide(&mut self, is_hidden: bool) {
        if is_hidden {
            self.call("Target.createTarget", json!({"url": "about:blank"}));
        } else {
            self.call("Target.activateTarget", json!({"targetId": self.tab}));
        }
        wait_for("the tab", || (self.evaluate("document.hidden") == is_hidden).then_some(()));
    }

    /// Takes a screenshot, and also saves it in `target/tmp` for inspection.
    pub(crate) fn screenshot(&mut self, name: &str) -> Screenshot {
        let shot = self.call("Page.captureScreenshot", json!({}));
        let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        let image = image::load_from_memory(&png).unwrap().into_rgb8();
        let screenshot =
            Screenshot { width: image.width() as usize, pixels: image.as_chunks().0.into() };
        screenshot.save(&format!("browser-{name}"));
        screenshot
    }
}

/// Uses SIGTERM, because SIGKILL would leave the helper processes running.
impl Drop for Chromium {
    fn drop(&mut self) {
        self.process.signal("TERM");
        self.process.exit_code();
    }
}
