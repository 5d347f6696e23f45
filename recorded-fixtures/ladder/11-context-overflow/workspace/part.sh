seq 90 | sed "s/.*/part $1, line & of the long report/"
