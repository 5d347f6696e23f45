javac -d "$(mktemp -d)" Price.java || { echo "FAIL: Price.java does not compile"; exit 1; }
