grep -q 'language: *de' conf/site.yaml || { echo "FAIL: the language is not de"; exit 1; }
