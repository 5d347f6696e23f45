sh test.sh
