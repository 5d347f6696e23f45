grep -q 'workers *= *8' server.ini || { echo "FAIL: workers is not 8 in server.ini"; exit 1; }
