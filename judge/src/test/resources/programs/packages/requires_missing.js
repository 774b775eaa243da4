require("@games/colours/bright");
