# What the with-*.sh scripts share. Each starts a throwaway service, runs a command, and stops the service.
set -euo pipefail

folder=$(mktemp -d)
pids=()

free_port() {
  node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { process.stdout.write(String(s.address().port)); s.close(); })"
}

# Starts a server in the background, with its output in the log.
serve() {
  "$@" >>"$folder/log" 2>&1 &
  pids=("$!" "${pids[@]}")
}

# Repeats a command until it succeeds, for up to a minute.
wait_for() {
  for _ in $(seq 300); do
    if "$@" >/dev/null 2>&1; then return; fi
    sleep 0.2
  done
  cat "$folder/log" >&2
  echo "Gave up waiting for: $*" >&2
  return 1
}

stop_servers() {
  for pid in "${pids[@]}"; do kill "-${1:-TERM}" "$pid" && wait "$pid" || true; done 2>/dev/null
  rm -rf "$folder"
}
trap stop_servers EXIT
