sed -i 's/555-0101/555-0199/' pages/*.txt
