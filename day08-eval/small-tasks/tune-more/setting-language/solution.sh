sed -i 's/language: en/language: de/' conf/site.yaml
