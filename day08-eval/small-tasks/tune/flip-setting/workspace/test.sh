grep -q 'debug.*false' config.json || { echo "FAIL: debug is not false in config.json"; exit 1; }
