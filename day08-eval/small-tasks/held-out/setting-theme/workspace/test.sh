grep -q dark editor.json || { echo "FAIL: editor.json does not say dark"; exit 1; }
