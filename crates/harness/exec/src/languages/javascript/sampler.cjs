// Prints the main thread's stack at intervals. A busy script cannot do that itself, so a worker
// pauses it through the debugger.
"use strict";

const { Worker, isMainThread } = require("worker_threads");

if (isMainThread) {
  // A stack that overflows is counted whole, and printed in part.
  Error.stackTraceLimit = Infinity;
  process.on("uncaughtExceptionMonitor", (error) => {
    if (!(error instanceof RangeError)) return;
    const lines = error.stack.split("\n");
    require("fs").writeSync(2, `gridlab: depth ${lines.length}\n`);
    error.stack = lines.slice(0, 30).join("\n");
  });
  new Worker(__filename, { execArgv: [] }).unref();
} else {
  const session = new (require("inspector").Session)();
  const urls = new Map();
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => urls.set(params.scriptId, params.url));
  session.on("Debugger.paused", ({ params }) => {
    const places = params.callFrames.slice(0, 30).map(({ location }) => {
      return `${urls.get(location.scriptId)}:${location.lineNumber + 1}\n`;
    });
    require("fs").writeSync(2, `gridlab: sample\n${places.join("")}`);
    session.post("Debugger.resume");
  });
  session.post("Debugger.enable");
  setInterval(() => session.post("Debugger.pause"), Number(process.env.GRIDLAB_SAMPLE_MS));
}
