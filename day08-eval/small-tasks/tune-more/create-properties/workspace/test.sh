grep -qx port=25 mail.properties || { echo "FAIL: mail.properties has no line port=25"; exit 1; }
