#!/usr/bin/env bash
# Runs a command with a throwaway SeaweedFS on loopback, whose S3 address is in AGENTX_TEST_S3_URL with its keys.
# Usage: scripts/with-s3.sh npm test
source "$(dirname "$0")/services.sh"
trap 'stop_servers KILL' EXIT

echo '{ "identities": [{ "name": "test", "credentials": [{ "accessKey": "test", "secretKey": "test-secret" }], "actions": ["Admin", "Read", "Write", "List"] }] }' >"$folder/s3.json"
port=$(free_port)
ports=("-s3.port=$port" "-s3.port.grpc=$(free_port)" -s3.port.iceberg=0)
for part in master volume filer; do ports+=("-$part.port=$(free_port)" "-$part.port.grpc=$(free_port)"); done

serve weed server -dir="$folder" -ip=127.0.0.1 -ip.bind=127.0.0.1 "${ports[@]}" -s3 -s3.config="$folder/s3.json" \
  -master.telemetry=false -master.volumeSizeLimitMB=64 -volume.max=100 -volume.minFreeSpace=0 \
  -filer.localSocket="$folder/filer.sock" -s3.localSocket="$folder/s3.sock"
wait_for node -e "fetch('http://127.0.0.1:$port')"

AGENTX_TEST_S3_URL="http://test:test-secret@127.0.0.1:$port" "$@"
