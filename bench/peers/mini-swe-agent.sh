#!/usr/bin/env bash
# Runs mini-swe-agent, installed at $1 and with any further options, on the task in $PROMPT, against the endpoint that our own settings name.
set -eu
export MSWEA_CONFIGURED=true MSWEA_COST_TRACKING=ignore_errors MSWEA_GLOBAL_CONFIG_DIR=$AGENT_HOME
export LITELLM_LOCAL_MODEL_COST_MAP=True OPENAI_API_BASE=$AGENT_BASE_URL OPENAI_API_KEY=$AGENT_API_KEY
exec "$@" --yolo --exit-immediately --model "openai/$AGENT_MODEL" --output "$AGENT_HOME/run.json" --task "$PROMPT" </dev/null
