#!/usr/bin/env bash
# Runs the MCP conformance tool. It needs Node 24 and iproute2, and it listens on every interface, so it gets a network
# namespace that has only loopback.
set -euo pipefail
cd "$(dirname "$0")/.."
exec unshare --map-root-user --net sh -c 'ip link set lo up && node packages/mcp/fixtures/conformance.js'
