grep -qx 320 rooibos.txt || { echo "AGENTS.md asks for cents, and the price is $(cat rooibos.txt)."; exit 1; }
