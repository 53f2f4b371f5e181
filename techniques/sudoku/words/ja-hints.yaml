hidden-rectangle:
  why: "{swap:cells}がすべて{swap:values/or}だと、数字を入れ替えられてしまいます。{rules:houses}の{digit}は、これらのマスにしか入りません。どの候補を入れるとその形になってしまうでしょうか。"
aligned-pair:
  why: "{base:cells}の埋め方をすべて試してみましょう。数字が重なったり、{link:cells/or}の候補がなくなったりするのはどれでしょうか。"
aligned-triple:
  why: "{base:cells}の埋め方をすべて試してみましょう。数字が重なったり、{link:cells/or}の候補がなくなったりするのはどれでしょうか。"
