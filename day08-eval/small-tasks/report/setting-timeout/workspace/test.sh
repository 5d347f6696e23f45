grep -q 'timeout.*60' server.conf || { echo "FAIL: the timeout in server.conf is not 60"; exit 1; }
