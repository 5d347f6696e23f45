mkdir notes
awk 'BEGIN {
  split("1 14 9 22 5 30 17 25", trail, " ")
  for (i = 1; i < 8; i++) following[trail[i]] = trail[i + 1]
  for (note = 1; note <= 30; note++) {
    file = "notes/note-" note ".txt"
    for (line = 1; line <= 300; line++) {
      if (line != note * 9) print "Entry " line ": the kettle was descaled and the cups were counted." > file
      else if (note in following) print "Go on to note " following[note] "." > file
      else print "The password is kettle-" note "." > file
    }
    close(file)
  }
}'
