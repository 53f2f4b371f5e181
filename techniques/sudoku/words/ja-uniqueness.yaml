unique-rectangle:
  name: ユニークレクタングル
  lesson: |
    2行・2列・2ブロックにまたがる4マスが、すべて同じふたつの数字になることはありません。入れ替えると別の解になってしまうからです。
    ですから、4マスのほかの候補（逃げ道）のどれかが正解です。逃げ道が1マスだけならそのマスに入ります（タイプ1）。
    1種類の数字なら、そのすべてが見えるマスから消せます（タイプ2と5）。1マスとみなしてペアなどを作ることもできます（タイプ3）。
    片方の数字が長方形の中に限られるときは、禁じられた形を強いる候補を消せます（タイプ4と6）。
  opposite: "{swap:cells/comma}がすべて{swap:values/or}だと、入れ替えがきいてしまいます。{rules:houses}の{digit}はこの中に限られるので、{pivot:cells/or}が{digit}なら両方が{digit}になり、その形ができます。したがって、{result}。"
unique-loop:
  name: ユニークループ
  lesson: |
    ユニークレクタングルを6マス以上に広げた形で、通る行・列・ブロックのどれにも2マスずつある輪です。
    すべてが同じふたつの数字にはなれないので、逃げ道のどれかが正解です。タイプは長方形と同じです。
hidden-rectangle:
  name: 隠れレクタングル
  lesson: |
    2ブロックにまたがる長方形で、候補がXとYだけの角を見つけ、その対角に注目します。対角の行でも列でもXが長方形の中に限られるなら、
    そこにYを入れると入れ替えのきく形になります。その角からYを消せます。
  text: "{swap:cells/comma}がすべて{swap:values/or}だと、入れ替えがきいてしまいます。{rules:houses}の{digit}はこの中に限られるので、{remove:cells}が{remove:values}ならその形になります。したがって、{result}。"
avoidable-rectangle:
  name: 回避レクタングル
  lesson: |
    自分で埋めた数字も使えます。それらが2ブロックにまたがる長方形の角で、どれも最初からの数字でないなら、
    残りの角で入れ替えのきく形を完成させてはいけません。
bug:
  name: BUG
  lesson: |
    すべての空きマスの候補がふたつで、どの数字も行・列・ブロックに2か所ずつなら、全体を一斉に入れ替えられ、解はひとつに決まりません。
    それを防いでいるのが少数の余分な候補だけなら、そのどれかが正解です。余分がひとつなら、行・列・ブロックに3回現れる数字がそれです。
  deadly:
    one-cell: "{pivot:candidates}を除くと、どのマスも候補がふたつ、どの数字も2か所ずつで、全体の入れ替えがきいてしまいます。{pivot:cells}がそれを防ぐので、{result}。"
    one-digit: "{pivot:candidates}を除くと、どのマスも候補がふたつ、どの数字も2か所ずつで、全体の入れ替えがきいてしまいます。そのどれかが正解なので、{result}。"
    locked-digit: "{pivot:candidates}を除くと、どのマスも候補がふたつ、どの数字も2か所ずつで、全体の入れ替えがきいてしまいます。そのどれかが正解で、もう一方のマスには{rules:houses}の{digit}が入ります。したがって、{result}。"
    naked-set: "{pivot:candidates}を除くと、どのマスも候補がふたつ、どの数字も2か所ずつで、全体の入れ替えがきいてしまいます。そのどれかが正解で、{house:houses}の{cover:cells}と組になります。したがって、{result}。"
step:
  deadly:
    one-cell: "{swap:cells/comma}がすべて{swap:values/or}だと、入れ替えがきいてしまいます。ほかの数字になれるのは{pivot:cells}だけなので、{result}。"
    one-digit: "{swap:cells/comma}がすべて{swap:values/or}だと、入れ替えがきいてしまいます。逃げ道は{pivot:cells/or}の{pivot:values}だけなので、{result}。"
    locked-digit: "{swap:cells/comma}がすべて{swap:values/or}だと、入れ替えがきいてしまいます。{pivot:cells}の一方はほかの数字で、もう一方には{rules:houses}の{digit}が入ります。したがって、{result}。"
    naked-set: "{swap:cells/comma}がすべて{swap:values/or}だと、入れ替えがきいてしまいます。{pivot:cells}の一方は{pivot:values/or}で、{house:houses}の{cover:cells}と組になります。したがって、{result}。"
    hidden-set: "{swap:cells/comma}がすべて{swap:values/or}だと、入れ替えがきいてしまいます。その数字になれるのは{pivot:cells}の一方だけなので、{house:houses}では{cover:values/comma}の残りで{rest:cells}が埋まります。したがって、{result}。"
