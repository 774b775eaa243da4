// Loaded before a program that may import one of our stand-ins. Others are spared it, since Node starts a thread for
// the hook. Versions before 18.19 have no such hooks, and will report the package as missing.
"use strict";

const { register } = require("module");
const { pathToFileURL } = require("url");

if (register && require("worker_threads").isMainThread) register("./shim_packages.cjs", pathToFileURL(__filename));
