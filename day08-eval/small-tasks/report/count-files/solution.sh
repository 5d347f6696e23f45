find data -name '*.csv' | wc -l > count.txt
