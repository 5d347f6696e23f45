sed -i s/light/dark/ editor.json
