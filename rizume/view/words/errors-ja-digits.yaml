"a board of {width}×{height} is not square": "{width}×{height}の盤面は正方形ではありません"
"A digit is {least} to {most}": "数字は{least}から{most}までです"
