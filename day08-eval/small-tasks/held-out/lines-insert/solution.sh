sed -i '/Pour the water/a Wait three minutes' steps.txt
