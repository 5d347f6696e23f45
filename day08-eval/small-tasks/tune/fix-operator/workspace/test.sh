javac -d "$(mktemp -d)" Calc.java || { echo "FAIL: Calc.java does not compile"; exit 1; }
