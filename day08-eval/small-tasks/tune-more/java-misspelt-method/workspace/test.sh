javac -d "$(mktemp -d)" Greet.java || { echo "FAIL: Greet.java does not compile"; exit 1; }
