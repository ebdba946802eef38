// Runs one script on many inputs in one process. `runner/host.rs` describes the protocol.
//
// The script becomes a function, as every CommonJS module does, so each call has its own variables.
// An ES module is imported anew, under another address each time. What a run has changed in the
// built-in objects is undone before the next.
"use strict";

const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { builtinModules, createRequire, syncBuiltinESMExports } = require("module");
const { pathToFileURL } = require("url");

const UNSURE = -1;
const CHANGED = "c";
const { openSync, closeSync, fstatSync, readFileSync, readSync, writeSync } = fs;
const { getOwnPropertyDescriptor: describe, defineProperty } = Object;
const isBuiltin = (name) => builtinModules.includes(name.replace("node:", ""));
const inStreams = (name) => path.join(process.env.GRIDLAB_STREAMS, name);

const script = path.resolve(process.argv[2]);
const isModule = process.argv[3] === "module";
process.argv = [process.argv[0], script];
const text = readFileSync(script, "utf8");
const parameters = ["exports", "require", "module", "__filename", "__dirname"];
const compile = (code) => vm.compileFunction(code, parameters, { filename: script });

const requests = openSync(process.env.GRIDLAB_REQUESTS, "r");
const replies = openSync(process.env.GRIDLAB_REPLIES, "w");
const exitSignal = new Error("the script has called process.exit");

let program = null;
// Null while the script runs.
let status = null;
let stdin = null;
let runs = 0;
let bytesAtEnd = 0;
let isAwaiting = false;

// Each object that a script may change, with its properties as they were at first.
const remembered = new Map();

function remember(object) {
  if (Object(object) !== object || remembered.has(object)) return;
  remembered.set(object, new Map(Reflect.ownKeys(object).map((key) => [key, describe(object, key)])));
  if (typeof object === "function") remember(object.prototype);
}

// Node keeps its own state in properties that start with `_`.
function restore(properties, object) {
  for (const key of Reflect.ownKeys(object)) {
    const isNew = typeof key === "string" && !properties.has(key);
    if (isNew && !(object === process && key.startsWith("_"))) delete object[key];
  }
  properties.forEach((property, key) => {
    const isMethod = typeof property.value === "function";
    if (isMethod && object[key] !== property.value) defineProperty(object, key, property);
  });
}

// A new file takes the lowest free descriptor, so these become 0, 1 and 2.
function redirect(input, output, errors) {
  // Windows does not let Node close those. There the judge empties and rewinds the same three files.
  if (path.sep === "\\") return;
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
  redirect("/dev/null", "/dev/null", "/dev/null");
  bytesAtEnd = fstatSync(1).size;
}

function crash(error) {
  if (status !== null) return;
  writeSync(2, `${error?.stack ?? error}\n`);
  // Running out of stack or memory depends on what ran before.
  end(error instanceof RangeError ? UNSURE : 1);
}

function runNext() {
  const request = Buffer.alloc(1);
  if (readSync(requests, request) === 0) return;
  if (request.toString() === CHANGED) program = null;
  redirect(inStreams("stdin"), inStreams("stdout"), inStreams("stderr"));
  status = null;
  stdin = null;
  process.once("beforeExit", finish);
  if (isModule) importModule();
  else callScript();
}

function importModule() {
  // This gives `import { stdin } from "process"` the new stream.
  syncBuiltinESMExports();
  isAwaiting = true;
  import(`${pathToFileURL(script)}?${++runs}`)
    .catch(crash)
    .finally(() => (isAwaiting = false));
}

function callScript() {
  const module = { exports: {}, filename: script };
  const require = Object.assign(createRequire(script), { main: module });
  for (const name of Object.keys(require.cache)) delete require.cache[name];
  program ??= compile(readFileSync(script, "utf8"));
  program.call(module.exports, module.exports, require, module, script, path.dirname(script));
}

// Node calls this when the script has nothing left to wait for.
function finish() {
  // A module that still awaits something would end with an error.
  end(isAwaiting ? UNSURE : Number(process.exitCode ?? 0) % 256);
  if (fstatSync(1).size !== bytesAtEnd) status = UNSURE;
  process.exitCode = undefined;
  process.removeAllListeners("exit");
  try {
    remembered.forEach(restore);
  } catch {
    // The script has made a change that cannot be undone, so only a fresh process will do.
    process.reallyExit(1);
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
for (const name of vm.runInNewContext("Object.getOwnPropertyNames(globalThis)")) {
  remember(globalThis[name]);
}
for (const [, name] of text.matchAll(/(?:require|import|from)\s*\(?\s*["'`]([^"'`]+)/g)) {
  if (isBuiltin(name)) remember(require(name));
}
[Object.getPrototypeOf(Int8Array), Buffer, process, process.stdout].forEach(remember);
writeSync(replies, "0\n");
setImmediate(runNext);
