//! Just enough of the DevTools protocol to drive one headless tab, over a pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

/// Only so that a browser that hangs fails the test.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Tab {
    browser: Child,
    messages: Receiver<Value>,
    session: Option<Value>,
    calls: u64,
    /// Everything that the browser has said unasked since the page was opened.
    pub(crate) events: Vec<Value>,
    _profile: TempDir,
}

impl Tab {
    /// `None`, after a notice, if there is no browser.
    pub(crate) fn new() -> Option<Self> {
        let Some(chromium) = find() else {
            let notice = "the browser test needs `chromium` or `google-chrome` on the PATH";
            assert!(std::env::var_os("GRIDLAB_NO_SKIP").is_none(), "{notice}");
            // The test harness would swallow `eprintln!`.
            std::io::stderr().write_all(format!("skipped: {notice}\n").as_bytes()).unwrap();
            return None;
        };
        let profile = tempfile::tempdir().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        // The browser speaks on descriptors 3 and 4, which only a shell can set up in safe Rust.
        let mut browser = Command::new("sh")
            .args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#])
            .arg(chromium)
            .args(["--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic"])
            .args(["--no-first-run", "--disable-background-networking"])
            .args(["--disable-component-update", "--disable-sync"])
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .args(is_root.then_some("--no-sandbox"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, messages) = mpsc::channel();
        let pipe = BufReader::new(browser.stdout.take().unwrap()).split(0).map_while(Result::ok);
        std::thread::spawn(move || {
            pipe.map(|it| serde_json::from_slice(&it).unwrap()).try_for_each(|it| sender.send(it))
        });

        let mut tab = Self {
            browser,
            messages,
            session: None,
            calls: 0,
            events: Vec::new(),
            _profile: profile,
        };
        let target = tab.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attach = json!({ "targetId": target["targetId"], "flatten": true });
        tab.session = Some(tab.call("Target.attachToTarget", attach)["sessionId"].take());
        for domain in ["Page", "Runtime", "Log", "Network"] {
            tab.call(&format!("{domain}.enable"), json!({}));
        }
        Some(tab)
    }

    pub(crate) fn open(&mut self, page: &Path, width: usize) {
        let screen =
            json!({ "width": width, "height": 1200, "deviceScaleFactor": 1, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", screen);
        self.events.clear();
        self.call("Page.navigate", json!({ "url": format!("file://{}", page.display()) }));
        while !self.events.iter().any(|event| event["method"] == "Page.loadEventFired") {
            self.events.push(self.receive());
        }
    }

    pub(crate) fn eval(&mut self, expression: &str) -> Value {
        let request =
            json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        let mut reply = self.call("Runtime.evaluate", request);
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    pub(crate) fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({ "type": kind, "key": key }));
        }
    }

    /// Clicks this fraction of the way across an element.
    pub(crate) fn click(&mut self, selector: &str, across: f64) {
        let place = self.eval(&format!(
            "{{ const box = document.querySelector('{selector}').getBoundingClientRect();
                [box.left + box.width * {across}, box.top + box.height / 2] }}"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let click = json!({ "type": kind, "x": place[0], "y": place[1], "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", click);
        }
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut request = json!({ "id": self.calls, "method": method });
        request["params"] = params;
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        self.browser.stdin.as_ref().unwrap().write_all(format!("{request}\0").as_bytes()).unwrap();
        loop {
            let mut message = self.receive();
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            self.events.push(message);
        }
    }

    fn receive(&self) -> Value {
        self.messages.recv_timeout(PATIENCE).expect("the browser answers")
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        // The browser ends when its pipe closes, and then it closes the other.
        drop(self.browser.stdin.take());
        while self.messages.recv_timeout(PATIENCE).is_ok() {}
        let _ = self.browser.kill();
        let _ = self.browser.wait();
    }
}

fn find() -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    let names = ["chromium", "chromium-browser", "google-chrome"];
    let places = std::env::split_paths(&path).flat_map(|folder| names.map(|it| folder.join(it)));
    places.into_iter().find(|place| place.is_file())
}
