test -z "$(find src -name '*.orig')" || { echo "FAIL: there are still .orig files"; exit 1; }
