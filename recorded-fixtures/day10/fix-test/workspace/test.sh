#!/bin/sh
javac -d out src/*.java test/*.java && java -cp out DatesTest
