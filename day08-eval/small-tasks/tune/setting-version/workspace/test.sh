grep -qF 2.1.0 project.xml || { echo "FAIL: project.xml does not say 2.1.0"; exit 1; }
