// Runs one script on many inputs in one process. `runner/host.rs` describes the protocol.
//
// The script becomes a function, as every CommonJS module does, so each call has its own variables.
"use strict";

const fs = require("fs");
const os = require("os");
const path = require("path");
const vm = require("vm");
const { createRequire } = require("module");

const UNSURE = -1;
const { openSync, closeSync, readSync, writeSync } = fs;
const inStreams = (name) => path.join(process.env.GRIDLAB_STREAMS, name);

const script = path.resolve(process.argv[2]);
process.argv = [process.argv[0], script];
const parameters = ["exports", "require", "module", "__filename", "__dirname"];
const program = vm.compileFunction(fs.readFileSync(script, "utf8"), parameters, { filename: script });

const requests = openSync(inStreams("requests"), "r");
const replies = openSync(inStreams("replies"), "w");
const globalsBefore = new Set(Object.getOwnPropertyNames(globalThis));
const consoleBefore = { ...console };
const exitSignal = new Error("the script has called process.exit");

// Null while the script runs.
let status = null;
let stdin = null;

// A new file takes the lowest free descriptor, so these become 0, 1 and 2.
function redirect(input, output, errors) {
  for (const [number, file] of [input, output, errors].entries()) {
    closeSync(number);
    if (openSync(file, number === 0 ? "r" : "w") !== number) process.abort();
  }
}

// Callbacks that are still waiting will run, but nothing that they print counts.
function end(code) {
  if (status !== null) return;
  status = code;
  process.emit("exit", code);
  redirect(os.devNull, os.devNull, os.devNull);
}

function crash(error) {
  if (status !== null) return;
  writeSync(2, `${error?.stack ?? error}\n`);
  // Running out of stack or memory depends on what ran before.
  end(error instanceof RangeError ? UNSURE : 1);
}

function runNext() {
  if (readSync(requests, Buffer.alloc(1)) === 0) return;
  redirect(inStreams("stdin"), inStreams("stdout"), inStreams("stderr"));
  status = null;
  stdin = null;
  process.once("beforeExit", finish);

  const module = { exports: {}, filename: script };
  const require = createRequire(script);
  require.main = module;
  for (const name of Object.keys(require.cache)) delete require.cache[name];
  program.call(module.exports, module.exports, require, module, script, path.dirname(script));
}

// Node calls this when the script has nothing left to wait for.
function finish() {
  end(Number(process.exitCode ?? 0) % 256);
  process.exitCode = undefined;
  process.removeAllListeners("exit");
  Object.assign(console, consoleBefore);
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!globalsBefore.has(name)) delete globalThis[name];
  }
  writeSync(replies, `${status}\n`);
  setImmediate(runNext);
}

Object.defineProperty(process, "stdin", {
  get: () => (stdin ??= fs.createReadStream(null, { fd: 0, autoClose: false })),
});
process.exit = (code) => {
  end(Number(code ?? process.exitCode ?? 0) % 256);
  throw exitSignal;
};
process.on("uncaughtException", crash);
writeSync(replies, "0\n");
setImmediate(runNext);
