sed -i s/alpha/beta/ bin/*.sh
