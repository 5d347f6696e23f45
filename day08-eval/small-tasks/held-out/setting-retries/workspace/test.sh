grep -q "retries *= *5" config/client.toml || { echo "FAIL: retries is not 5"; exit 1; }
