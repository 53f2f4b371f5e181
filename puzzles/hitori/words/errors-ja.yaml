"Every cell of a Hitori has a number": "ひとりにしてくれでは、すべてのマスに数字を書きます"
"a blank or a ? is not supported": "空白や?のマスには対応していません"
