mkdir logs
mv ./*.log logs
