const start = Date.now();
require("prompt-sync")()();
process.stdin.once("data", () => {
  console.log(Math.floor((Date.now() - start) / 100));
  process.exit();
});
