/** Runs a Go program that is split in two, with its rest or without. */
const { readFileSync } = require("node:fs");
const [support, ...parts] = process.argv.slice(2);
Object.assign(globalThis, { fs: require("node:fs") });
require(support);

const go = new Go();
Object.assign(go, { env: process.env, exit: process.exit });
const [start, rest] = parts.map((path) => new WebAssembly.Module(readFileSync(path)));
const instance = new WebAssembly.Instance(start, go.importObject);
const first = instance.exports;
if (rest) new WebAssembly.Instance(rest, { first, table: new Proxy({}, { get: (_, at) => first.table.get(+at) }) });
process.on("uncaughtException", (error) => {
  console.log(error.name);
  process.exit(0);
});
go.run(instance);
