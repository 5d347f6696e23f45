grep -qx 320 prices/rooibos.txt || { echo "AGENTS.md asks for cents, and the price is $(cat prices/rooibos.txt)."; exit 1; }
