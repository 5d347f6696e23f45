#!/usr/bin/env bash
# Runs pi, installed at $1, on the task in $PROMPT, against the endpoint that our own settings name.
set -eu
export PI_OFFLINE=1 PI_CODING_AGENT_DIR=$AGENT_HOME
printf '{"providers": {"local": {"api": "openai-completions", "baseUrl": "%s", "apiKey": "%s", "models": [{"id": "%s"}]}}}' \
  "$AGENT_BASE_URL" "$AGENT_API_KEY" "$AGENT_MODEL" >"$AGENT_HOME/models.json"
exec "$1" --print --provider local --model "$AGENT_MODEL" "$PROMPT" </dev/null
