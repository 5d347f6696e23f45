javac -d "$(mktemp -d)" Parity.java || { echo "FAIL: Parity.java does not compile"; exit 1; }
