#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Ubuntu's own Node is too old for the grader.
set -euo pipefail

install_node() {
  local release=https://nodejs.org/dist/latest-v24.x
  local arch checksum
  arch=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  apt-get update
  apt-get install -y ca-certificates curl
  cd "$(mktemp -d)"
  checksum=$(curl -fsSL "$release/SHASUMS256.txt" | grep "linux-$arch.tar.gz$")
  curl -fsSLO "$release/${checksum##* }"
  echo "$checksum" | sha256sum --check
  tar -xzf "${checksum##* }" -C /usr/local --strip-components=1
}

kit=$(cd "$(dirname "$0")/kit" && pwd)
node -e 'process.exit(process.features.require_module ? 0 : 1)' 2>/dev/null || install_node
cd "$kit"
npm ci --omit=dev --ignore-scripts
