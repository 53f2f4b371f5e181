wxyz-wing:
  name: WXYZウィング
  lesson: |
    候補が合わせて4種類しかない4つのマスを探します。そのうち3つの数字が、入る場所どうしが見合っていて
    1回ずつしか使えないなら、どれかのマスには残りの数字が入ります。その場所すべてを見るマスから、この数字を消せます。
  text: "{base:cells}の候補は{base:values}だけです。{once:values}は1回ずつしか入らず、3マスまでしか埋まりません。{on:cells/or}が{on:values}になるので、{result}。"
