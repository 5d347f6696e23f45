sed 's/=30/=60/' "$TASK/workspace/server.conf" > server.conf
