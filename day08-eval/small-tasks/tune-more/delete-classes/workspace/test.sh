test ! -e out/Cup.class || { echo "FAIL: out/Cup.class is still there"; exit 1; }
