rm out/*.class
