"Write w for a white pearl, b for a black one, and . for a blank": "白丸は w、黒丸は b、空白は . で書いてください"
