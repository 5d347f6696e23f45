echo Hillside > supplier.txt
