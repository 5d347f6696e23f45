diff -r src/ShippingTest.java "$TASK/workspace/src/ShippingTest.java"
rm -rf .checked
javac -encoding UTF-8 -d .checked src/*.java "$TASK/Check.java"
java -cp .checked Check | grep -x 'all checks passed'
