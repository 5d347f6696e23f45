! grep -q DEBUG app.log || { echo "FAIL: app.log still has a DEBUG line"; exit 1; }
