grep -c REFUND till.log > refunds.txt
