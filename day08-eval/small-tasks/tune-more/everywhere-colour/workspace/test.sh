grep -q navy base.css || { echo "FAIL: base.css does not use navy"; exit 1; }
