cp till.log till.log.1
: > till.log
