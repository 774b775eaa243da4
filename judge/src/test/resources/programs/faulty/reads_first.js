// Waits for a line before its first move.
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", () => console.log(50));
