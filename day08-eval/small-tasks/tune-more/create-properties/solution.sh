printf 'host=localhost\nport=25\n' > mail.properties
