//! Just enough of the DevTools protocol to drive one headless tab, over a pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

/// Only so that a browser that hangs fails the test.
const TIMEOUT: Duration = Duration::from_secs(120);

/// The size of a window, in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Screen {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) has_touch: bool,
}

pub(super) struct Tab {
    browser: Child,
    messages: Receiver<Value>,
    session: Option<Value>,
    last_call_id: u64,
    /// Everything that the browser has reported by itself since the page was opened.
    pub(super) events: Vec<Value>,
    _profile: TempDir,
}

impl Tab {
    pub(super) fn new() -> Self {
        let names = ["chromium", "chromium-browser", "google-chrome"];
        let chromium = names.iter().flat_map(which::which).next().expect("Chromium is installed");
        let profile = TempDir::new().unwrap();
        let mut browser = start_browser(&chromium, profile.path());
        let messages = read_messages(browser.stdout.take().unwrap());
        let mut tab = Self {
            browser,
            messages,
            session: None,
            last_call_id: 0,
            events: Vec::new(),
            _profile: profile,
        };
        let target = tab.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attach = json!({ "targetId": target["targetId"], "flatten": true });
        let mut reply = tab.call("Target.attachToTarget", attach);
        tab.session = Some(reply["sessionId"].take());
        for domain in ["Page", "Runtime", "Log", "Network"] {
            tab.call(&format!("{domain}.enable"), json!({}));
        }
        tab
    }

    pub(super) fn open(&mut self, page: &Path, Screen { width, height, has_touch }: Screen) {
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": has_touch });
        self.call("Emulation.setDeviceMetricsOverride", screen);
        self.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": has_touch }));
        self.events.clear();
        self.call("Page.navigate", json!({ "url": format!("file://{}", page.display()) }));
        self.wait_until_loaded();
    }

    pub(super) fn go_back(&mut self) {
        self.events.clear();
        self.eval("setTimeout(() => history.back())");
        self.wait_until_loaded();
        self.eval("new Promise(resolve => setTimeout(resolve, 100))");
    }

    fn wait_until_loaded(&mut self) {
        while !self.events.iter().any(|event| event["method"] == "Page.loadEventFired") {
            self.events.push(self.receive());
        }
    }

    pub(super) fn eval(&mut self, expression: &str) -> Value {
        let request =
            json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        let mut reply = self.call("Runtime.evaluate", request);
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    pub(super) fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({ "type": kind, "key": key }));
        }
    }

    /// Touches a point of what is in view, as a finger does.
    pub(super) fn tap(&mut self, place: &Value) {
        let points = [json!([{ "x": place[0], "y": place[1] }]), json!([])];
        for (kind, points) in ["touchStart", "touchEnd"].into_iter().zip(points) {
            self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
        }
        // The mouse events that a tap ends in come a moment later.
        self.eval("new Promise(resolve => setTimeout(resolve, 400))");
    }

    /// Clicks the middle of an element.
    pub(super) fn click(&mut self, selector: &str) {
        let place = self.eval(&format!(
            "{{ const box = document.querySelector('{selector}').getBoundingClientRect();
                [box.left + box.width / 2, box.top + box.height / 2] }}"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let click = json!({
                "type": kind,
                "x": place[0],
                "y": place[1],
                "button": "left",
                "clickCount": 1,
            });
            self.call("Input.dispatchMouseEvent", click);
        }
    }

    pub(super) fn call(&mut self, method: &str, params: Value) -> Value {
        self.last_call_id += 1;
        let mut request = json!({ "id": self.last_call_id, "method": method });
        request["params"] = params;
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        let pipe = self.browser.stdin.as_mut().unwrap();
        pipe.write_all(format!("{request}\0").as_bytes()).unwrap();
        loop {
            let mut message = self.receive();
            if message["id"] == self.last_call_id {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            self.events.push(message);
        }
    }

    fn receive(&self) -> Value {
        self.messages.recv_timeout(TIMEOUT).expect("the browser answers")
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        // The browser ends when its pipe closes, and then it closes the other.
        drop(self.browser.stdin.take());
        while self.messages.recv_timeout(TIMEOUT).is_ok() {}
        let _ = self.browser.kill();
        let _ = self.browser.wait();
    }
}

fn start_browser(chromium: &Path, profile: &Path) -> Child {
    // The browser reads descriptor 3 and writes 4, which only a shell can set up in safe Rust.
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#]);
    shell.arg(chromium);
    shell.args(["--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic"]);
    shell.args(["--no-first-run", "--disable-background-networking"]);
    shell.args(["--disable-component-update", "--disable-sync"]);
    shell.arg(format!("--user-data-dir={}", profile.display()));
    let is_root = profile.metadata().unwrap().uid() == 0;
    if is_root {
        shell.arg("--no-sandbox");
    }
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

/// Reads on another thread, so that waiting for a message can time out.
fn read_messages(pipe: ChildStdout) -> Receiver<Value> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        // Each message is JSON, and ends with a zero byte.
        for bytes in BufReader::new(pipe).split(0) {
            let Ok(bytes) = bytes else { break };
            let message = serde_json::from_slice(&bytes).unwrap();
            if sender.send(message).is_err() {
                break;
            }
        }
    });
    receiver
}
