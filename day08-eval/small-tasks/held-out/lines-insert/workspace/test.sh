grep -q "Wait three minutes" steps.txt || { echo "FAIL: steps.txt lacks the new line"; exit 1; }
