sed 's/O$/0/' limits.conf > fixed && mv fixed limits.conf
