// Loaded before a script on a system other than Linux, so that it runs as it would on a judge.
"use strict";

const fs = require("fs");

// Many scripts choose their input by the platform. Node's own modules must still get the truth.
const { platform } = process;
Object.defineProperty(process, "platform", {
  get() {
    const caller = String(new Error().stack).split("\n")[2] ?? "node:";
    return /node:|node_modules/.test(caller) ? platform : "linux";
  },
});

// Where there is no /dev/stdin, the descriptor 0 stands for it.
if (!fs.existsSync("/dev/stdin")) {
  const { readFileSync, readFile, openSync, createReadStream, existsSync } = fs;
  const readLater = fs.promises.readFile;
  const isStdin = (file) => file === "/dev/stdin";
  fs.readFileSync = (file, ...rest) => readFileSync(isStdin(file) ? 0 : file, ...rest);
  fs.readFile = (file, ...rest) => readFile(isStdin(file) ? 0 : file, ...rest);
  fs.openSync = (file, ...rest) => (isStdin(file) ? 0 : openSync(file, ...rest));
  fs.existsSync = (file) => isStdin(file) || existsSync(file);
  fs.createReadStream = (file, options) => {
    if (!isStdin(file)) return createReadStream(file, options);
    const settings = typeof options === "string" ? { encoding: options } : options;
    return createReadStream(null, { ...settings, fd: 0 });
  };
  fs.promises.readFile = async (file, options) =>
    isStdin(file) ? readFileSync(0, options) : readLater(file, options);
  require("module").syncBuiltinESMExports();
}
