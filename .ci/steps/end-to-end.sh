#!/usr/bin/env bash
# The release binary against real outside programs: grpcurl, the examples, promtool and HAProxy.
# Arguments go to pytest.
source "$(dirname "$0")/../tools.sh"

need_debian haproxy prometheus
need_conda grpcurl
need_examples
need_python
need_server
pytest --verbose .ci/tests "$@"
