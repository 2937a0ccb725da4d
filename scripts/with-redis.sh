#!/usr/bin/env bash
# Runs a command with a throwaway Redis 8 on loopback, named in AGENTX_TEST_REDIS_URL.
# Usage: scripts/with-redis.sh npm test
source "$(dirname "$0")/services.sh"

port=$(free_port)
serve redis-server --port "$port" --bind 127.0.0.1 --dir "$folder" --save ''
wait_for redis-cli -p "$port" ping

AGENTX_TEST_REDIS_URL="redis://127.0.0.1:$port" "$@"
