mv home.htm home.html; mv shop.htm shop.html
