sed -i 's/nme/name/' greet.sh
