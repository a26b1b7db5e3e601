//! A real headless Chromium, driven through its DevTools protocol. It can reach loopback only.

use std::fs;
use std::net::TcpStream;
use std::process::Command;

use base64::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::display::Picture;
use crate::process::{PATIENCE, Process, wait_for};

const FLAGS: &str = "--headless --use-angle=swiftshader --enable-unsafe-swiftshader --disable-quic \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync \
    --no-proxy-server --mute-audio --remote-debugging-port=0";

pub(crate) struct Chromium {
    socket: WebSocket<TcpStream>,
    calls: u64,
    tab: Value,
    session: Value,
    /// What pages have thrown, logged as an error, or asked in a dialog.
    pub(crate) surprises: Vec<Value>,
    process: Process,
    _profile: TempDir,
}

impl Chromium {
    /// With one empty tab of this size in points, which on a phone are 2 pixels and can be touched.
    pub(crate) fn new([width, height]: [u32; 2], is_a_phone: bool) -> Chromium {
        let (profile, mut command) = (tempfile::tempdir().unwrap(), Command::new("chromium"));
        command
            .args(FLAGS.split_whitespace())
            .arg(format!("--user-data-dir={}", profile.path().display()));
        command
            .arg("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
            .env_remove("DISPLAY");
        // It does not start as root otherwise.
        command.args(nix::unistd::geteuid().is_root().then_some("--no-sandbox"));
        let process = Process::start(command.arg("about:blank"));
        let (port, path) = wait_for("Chromium", || {
            let text = fs::read_to_string(profile.path().join("DevToolsActivePort")).ok()?;
            text.split_once('\n').map(|(port, path)| (port.to_string(), path.to_string()))
        });
        let stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (socket, _) =
            tungstenite::client(format!("ws://127.0.0.1:{port}{path}"), stream).unwrap();
        let (calls, tab, session, surprises) = Default::default();
        let mut it =
            Chromium { socket, calls, tab, session, surprises, process, _profile: profile };
        it.tab = it.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        it.session = it.call("Target.attachToTarget", json!({"targetId": it.tab, "flatten": true}))
            ["sessionId"]
            .take();
        it.call("Page.enable", json!({}));
        it.call("Runtime.enable", json!({}));
        it.call(
            "Emulation.setTouchEmulationEnabled",
            json!({"enabled": is_a_phone, "maxTouchPoints": 5}),
        );
        let density = 1 + u32::from(is_a_phone);
        let screen = json!({"width": width, "height": height, "deviceScaleFactor": density, "mobile": is_a_phone});
        it.call("Emulation.setDeviceMetricsOverride", screen);
        it
    }

    pub(crate) fn call(&mut self, method: &str, parameters: Value) -> Value {
        let id = self.send(method, parameters);
        loop {
            let mut message: Value =
                serde_json::from_str(self.socket.read().unwrap().to_text().unwrap()).unwrap();
            match message["method"].as_str() {
                None if message["id"] == id => {
                    // A script has no result if its page is replaced meanwhile.
                    let is_cut_off =
                        method == "Runtime.evaluate" && message["error"]["code"] == -32000;
                    assert!(message["error"].is_null() || is_cut_off, "{method}: {message}");
                    return message["result"].take();
                }
                Some("Page.javascriptDialogOpening") => {
                    self.surprises.push(message);
                    self.send("Page.handleJavaScriptDialog", json!({"accept": true}));
                }
                Some("Runtime.exceptionThrown") => self.surprises.push(message),
                Some("Runtime.consoleAPICalled") if message["params"]["type"] != "log" => {
                    self.surprises.push(message)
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

    /// Waits until the game is running in a page that was not there before `change`.
    pub(crate) fn wait_for_a_new_page(&mut self, change: impl FnOnce(&mut Chromium)) {
        self.evaluate("window.isOld = true");
        change(self);
        self.wait_until("!window.isOld && document.getElementById('notice')?.hidden");
    }

    pub(crate) fn reload(&mut self) {
        self.wait_for_a_new_page(|it| drop(it.call("Page.reload", json!({}))));
    }

    /// Waits until the game has had some frames to take in what came before.
    pub(crate) fn pass_frames(&mut self) {
        self.evaluate("(async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame) })()");
    }

    /// `code` is such as `ArrowRight`.
    pub(crate) fn key(&mut self, code: &str, is_down: bool) {
        let kind = if is_down { "rawKeyDown" } else { "keyUp" };
        let number = if code == "Backspace" { 8 } else { 0 };
        let event =
            json!({"type": kind, "code": code, "key": code, "windowsVirtualKeyCode": number});
        self.call("Input.dispatchKeyEvent", event);
    }

    pub(crate) fn press(&mut self, codes: &str) {
        for code in codes.split(' ') {
            [true, false].into_iter().for_each(|is_down| self.key(code, is_down));
            self.pass_frames();
        }
    }

    pub(crate) fn write(&mut self, text: &str) {
        for character in text.chars() {
            self.call("Input.dispatchKeyEvent", json!({"type": "char", "text": character}));
        }
    }

    /// Exactly these fingers are on the screen from now on.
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
        self.pass_frames();
    }

    pub(crate) fn swipe(&mut self, [x, from]: [u32; 2], to: u32) {
        self.touch(&[[x, from]]);
        let end = json!({"type": "touchMove", "touchPoints": [{"id": 0, "x": x, "y": to}]});
        self.call("Input.dispatchTouchEvent", end);
        self.touch(&[]);
        self.pass_frames();
    }

    /// Puts another tab in front of the game's, or that one again.
    pub(crate) fn hide(&mut self, is_hidden: bool) {
        match is_hidden {
            true => self.call("Target.createTarget", json!({"url": "about:blank"})),
            false => self.call("Target.activateTarget", json!({"targetId": self.tab})),
        };
        wait_for("the tab", || (self.evaluate("document.hidden") == is_hidden).then_some(()));
    }

    /// It is also left in cargo's `tmp` folder, to be looked at.
    pub(crate) fn picture(&mut self, name: &str) -> Picture {
        let shot = self.call("Page.captureScreenshot", json!({}));
        let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        let image = image::load_from_memory(&png).unwrap().into_rgb8();
        let picture = Picture { width: image.width() as usize, pixels: image.as_chunks().0.into() };
        picture.save(&format!("browser-{name}"));
        picture
    }
}

/// Killing it would leave its helper processes behind.
impl Drop for Chromium {
    fn drop(&mut self) {
        self.process.signal("TERM");
        self.process.exit_code();
    }
}
