echo 'Hello, tea' > hello.txt
