#!/usr/bin/env bash
# Builds the image with buildah, which needs no engine, and runs a gateway and a worker from it
# through a call, a scan and a job. Needs root, buildah, redis-server and `make test`'s environment.
#
# STAND_IN=1 is for a machine that reaches no registry: debootstrap makes the base image, and the
# build gets this machine's certificates and pip settings, and PyPI's or a local PyTorch.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
export BUILDAH_ISOLATION=chroot
buildah=(buildah --root "$scratch/images" --runroot "$scratch/run" --storage-driver vfs)
options=()

if [ -n "${STAND_IN:-}" ]; then
    debootstrap --variant=minbase --include=python3-venv,python-is-python3,ca-certificates \
        bookworm "$scratch/base" >/dev/null
    cp /etc/ssl/certs/ca-certificates.crt "$scratch/base/etc/ssl/certs/"
    base=$("${buildah[@]}" from scratch)
    "${buildah[@]}" add --quiet "$base" "$scratch/base" /
    for setting in $(compgen -e PIP_); do "${buildah[@]}" config --env "$setting=${!setting}" "$base"; done
    "${buildah[@]}" commit --quiet --rm "$base" "$(sed -n 's/^FROM \([^ ]*\)$/\1/p' docker/Dockerfile)"
    options=(--pull-never --build-arg TORCH_INDEX=)
    if [ -d "${PIP_FIND_LINKS:-}" ]; then options+=(--volume "$PIP_FIND_LINKS:$PIP_FIND_LINKS:ro"); fi
fi

"${buildah[@]}" build --quiet "${options[@]}" --file docker/Dockerfile --tag leitsatz .
container=$("${buildah[@]}" from --pull-never leitsatz)
"${PYTHON:-.venv/bin/python}" -m benchmarks.app.hand_over --celery -- "${buildah[@]}" run "$container" --
