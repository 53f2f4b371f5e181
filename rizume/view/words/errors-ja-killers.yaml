"killers are made up to a side of {most}": "キラー数独を作れるのは一辺が{most}までです"
"no killer needs {technique}": "{technique} が必要になるキラー数独はありません"
"no classic sudoku needs {technique}": "{technique} が必要になる通常の数独はありません"
"For a technique of cages, add --variant killer": "ケージの手筋なら --variant killer を付けてください"
