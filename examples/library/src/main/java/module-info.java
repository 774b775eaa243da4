module example {
    requires dev.guesswork.core;
}
