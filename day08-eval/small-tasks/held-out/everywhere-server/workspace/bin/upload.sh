echo "Uploading to alpha"
