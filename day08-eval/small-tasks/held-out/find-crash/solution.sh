grep -l crashed logs/* > culprit.txt
