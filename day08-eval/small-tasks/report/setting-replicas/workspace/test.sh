grep -q 'replicas.*3' deploy.yaml || { echo "FAIL: deploy.yaml does not have 3 replicas"; exit 1; }
