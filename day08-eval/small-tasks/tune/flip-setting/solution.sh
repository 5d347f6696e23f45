sed s/true/false/ "$TASK/workspace/config.json" > config.json
