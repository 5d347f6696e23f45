cp hours.txt hours.bak; sed -i 's/17:00/18:00/' hours.txt
