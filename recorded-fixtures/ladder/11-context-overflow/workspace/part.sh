seq -f "part $1, line %g of the long report" 90
