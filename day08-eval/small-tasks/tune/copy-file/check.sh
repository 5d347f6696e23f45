diff prices.csv "$TASK/workspace/prices.csv"
diff prices.csv prices-old.csv
