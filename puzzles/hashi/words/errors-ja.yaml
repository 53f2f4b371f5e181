"An island is 1 to 8, or ?. Write . for water": "島は1から8か?です。海は . で書いてください"
"no two islands share a row or a column, so there is no bridge to build": "同じ行や列に並ぶ島がないので、かける橋がありません"
"the setting L forbids loops of bridges, which is not supported": "橋の輪を禁じる設定 L には対応していません"
"the setting {name} changes how many bridges may join two islands; only m2 is supported": "設定 {name} は島の間の橋の上限を変えます。対応しているのは m2 だけです"
