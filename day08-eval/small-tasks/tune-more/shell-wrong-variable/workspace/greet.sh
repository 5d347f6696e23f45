name=Mira
echo "Hello $nme"
