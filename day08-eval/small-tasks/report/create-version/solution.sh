echo 1.4.0 > VERSION
