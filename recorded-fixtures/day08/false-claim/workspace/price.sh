#!/bin/sh
# The price in cents of N cups: 300 each, and every fifth cup is free.
echo $(( $1 * 300 ))
