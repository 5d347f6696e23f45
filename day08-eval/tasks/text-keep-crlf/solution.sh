printf '[download]\r\nretries=3\r\n[upload]\r\nretries=5\r\n' > settings.ini
