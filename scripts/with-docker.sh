#!/usr/bin/env bash
# Runs a command with a private Docker engine that has no network, and an image made of this machine's own programs.
# It needs root, and Debian's docker.io, containerd, runc, busybox-static and python3.
# Usage: [DOCKER_ROOT=folder that the first three were unpacked in] scripts/with-docker.sh npm test
source "$(dirname "$0")/services.sh"

export PATH="${DOCKER_ROOT:-}/usr/bin:${DOCKER_ROOT:-}/usr/sbin:$PATH" DOCKER_HOST="unix://$folder/docker.sock"
printf 'version = 2\ndisabled_plugins = ["io.containerd.grpc.v1.cri", "io.containerd.internal.v1.opt"]\n' >"$folder/containerd.toml"
echo "{ \"deprecated-key-path\": \"$folder/key.json\" }" >"$folder/daemon.json"

serve unshare --net containerd --config "$folder/containerd.toml" --address "$folder/containerd.sock" \
  --root "$folder/containerd" --state "$folder/containerd-state"
wait_for test -S "$folder/containerd.sock"
serve unshare --net --mount dockerd --config-file "$folder/daemon.json" --host "$DOCKER_HOST" \
  --containerd "$folder/containerd.sock" --data-root "$folder/data" --exec-root "$folder/exec" --pidfile "$folder/pid" \
  --storage-driver vfs --iptables=false --ip6tables=false --bridge=none --ip-forward=false --ip-masq=false
wait_for docker info

# The vfs driver copies the image for each container, so it has only the part of Python's library that the tests use.
image="$folder/image"
python=$(realpath /usr/bin/python3)
library="/usr/lib/$(basename "$python")"
mkdir -p "$image/bin" "$image/tmp" "$image$library/lib-dynload"
cp -L --parents /bin/bash /usr/bin/python3 "$library/os.py" "$library"/encodings/{__init__,aliases,utf_8}.py \
  $(ldd /bin/bash "$python" | grep -oP '\s\K/\S+' | sort -u) "$image"
cp /bin/busybox "$image/bin"
for applet in $(/bin/busybox --list); do [ -e "$image/bin/$applet" ] || ln -s busybox "$image/bin/$applet"; done
tar -C "$image" -c . | docker import - agentx-test >/dev/null

AGENTX_TEST_DOCKER_IMAGE=agentx-test "$@"
