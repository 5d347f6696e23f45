find src -name '*.orig' -delete
