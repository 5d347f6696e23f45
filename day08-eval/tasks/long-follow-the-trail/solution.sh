echo kettle-25 > password.txt
