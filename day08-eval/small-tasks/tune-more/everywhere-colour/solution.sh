sed -i 's/teal/navy/' *.css
