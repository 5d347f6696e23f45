sed -i s/Kettle/Leaf/g *.md
