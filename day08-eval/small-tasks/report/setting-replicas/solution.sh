sed 's/replicas: 1/replicas: 3/' "$TASK/workspace/deploy.yaml" > deploy.yaml
