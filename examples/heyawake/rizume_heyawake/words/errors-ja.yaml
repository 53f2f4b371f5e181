"Give each cell the label of its room, and one cell of a room its number too, as in A=2": "各マスに部屋の記号を書き、数字は部屋の1マスに A=2 のように書いてください"
"{one} and {other} number one room": "同じ部屋の {one} と {other} に数字があります"
"Give its number in just one cell": "数字は1マスだけに書いてください"
