rm -rf .checked
javac -encoding UTF-8 -d .checked src/*.java "$TASK/Check.java"
java -cp .checked Check | grep -x 'all checks passed'
