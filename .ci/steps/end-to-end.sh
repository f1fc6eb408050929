#!/usr/bin/env bash
# The release binary against real outside programs: curl, grpcurl, buf, Chromium, the examples, promtool
# and HAProxy.
# Arguments go to pytest.
source "$(dirname "$0")/../tools.sh"

need_debian chromium curl haproxy openssl prometheus
need_conda buf
need_conda grpcurl
need_examples
need_python
need_server
pytest --verbose .ci/tests "$@"
