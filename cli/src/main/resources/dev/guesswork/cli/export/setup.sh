#!/usr/bin/env bash
# Gradescope runs this once, as root on Ubuntu. For students who write C#, Go or Rust, add their toolchains.
set -euo pipefail

export DEBIAN_FRONTEND=noninteractive
apt-get update

# The newest long-term JDK on offer, so that what compiles for the teacher compiles here.
jdk=$(apt-cache search --names-only '^openjdk-(17|21|25)-jdk-headless$' | cut -d' ' -f1 | sort | tail -n 1)
apt-get install --yes --no-install-recommends "$jdk" python3 nodejs gcc g++ libc6-dev bubblewrap
