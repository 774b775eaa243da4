#!/usr/bin/env bash
# Gradescope runs this once, as root on Ubuntu. For students who write C#, Go or Rust, add their toolchains.
set -euo pipefail

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install --yes --no-install-recommends openjdk-17-jdk-headless python3 nodejs gcc g++ libc6-dev bubblewrap
