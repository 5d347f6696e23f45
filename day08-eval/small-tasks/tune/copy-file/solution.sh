cp prices.csv prices-old.csv
