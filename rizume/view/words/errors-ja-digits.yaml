"a board of {width}×{height} is not square": "{width}×{height}の盤面は正方形ではありません"
