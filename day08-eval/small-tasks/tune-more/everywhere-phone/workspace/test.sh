grep -q 555-0199 pages/home.txt || { echo "FAIL: pages/home.txt lacks the new number"; exit 1; }
