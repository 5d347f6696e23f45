sed -i /DEBUG/d app.log
