grep -qF "$(cat VERSION) released" CHANGES || { echo "FAIL: CHANGES does not list the version"; exit 1; }
