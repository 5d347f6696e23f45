grep -qx bo@example.com emails.txt || { echo "FAIL: emails.txt lacks the line bo@example.com"; exit 1; }
