"A wall is 0 to 4, or x without a number. Write . for a white cell": "壁は0から4、数字のない壁は x です。白マスは . で書いてください"
"Light Up has no setting {text}": "Light Up に {text} という設定はありません"
