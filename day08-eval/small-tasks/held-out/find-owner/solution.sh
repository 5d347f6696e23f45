echo Ivan > owner.txt
