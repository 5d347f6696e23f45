mv *.png images
