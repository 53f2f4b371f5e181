instructions: "計算が成り立つように数字を入れます。{symbols}最上位の桁は0になりません。"
instructions-letters: "同じ文字には同じ数字、違う文字には違う数字が入ります。"
instructions-blanks: "四角には数字がひとつずつ入ります。"
list:
  facts: {between: 。, last: 。また、}
between: "{low}以上{high}以下"
equals: "{left} = {right}"
times: "{weight} × {it}"
fact:
  is: "{it}は{values}です"
  is-not: "{it}は{values:/nor}{values:?では|でも}ありません"
  none: "{it}に入る数がなくなります"
limit:
  exactly: ちょうど{low}
  both: "{low}以上{high}以下"
  low: "{low}以上"
  high: "{high}以下"
carry:
  into: "{column}への繰り上がり"
  none: "{column}への繰り上がりはありません"
  some: "{column}へ{value}繰り上がります"
  open: 繰り上がり
  known: 繰り上がりの{value}
column:
  0: 一の位
  1: 十の位
  2: 百の位
  3: 千の位
  4: 一万の位
  5: 十万の位
  6: 百万の位
  numbered: c{column}の列
  of: "{subtraction}の{column}"
subtraction:
  only: 引き算
  1: 1回目の引き算
  2: 2回目の引き算
  3: 3回目の引き算
  4: 4回目の引き算
  5: 5回目の引き算
  6: 6回目の引き算
  7: 7回目の引き算
  8: 8回目の引き算
  9: 9回目の引き算
  10: 10回目の引き算
  numbered: "{number}回目の引き算"
number:
  row: r{row}の段
  multiplicand: かけられる数
  multiplier: かける数
  quotient: 商
  divisor: 割る数
  dividend: 割られる数
  start: 割られる数の上の桁
  rest: "{subtraction}の余り"
  all-but-last: r{row}の段から末尾の桁を除いた数
title:
  sum: この足し算
  difference: 引き算を足し算に直した式
  product: かけ算の全体
  partial: r{row}の段
  partials: 部分積の和
  subtraction: "{subtraction}を足し算に直した式"
  equation: この式
reading:
  makes: "{left} が {right} になります"
  ends: "{left} の末尾が{right}になります"
  product: "{title}は {first} × {second} = {result} です"
  sum: "{title}は {left} = {total} です"
rule:
  where: "{condition}"
  where-broken: 「{condition}」という条件に合いません
  once: どこかに{digit}が入ります
  once-broken: "{digit}を1回使うはずなのに、入る場所がありません"
  equation: "{equation} が成り立ちます"
  equation-broken: "{equation} が成り立ちません"
  value: "{it}には何かの数が入ります"
  value-broken: "{it}に入る数がありません"
  digit: どれかの文字が{digit}です
  digit-broken: 10個の文字で10個の数字を使い切るはずなのに、{digit}になれる文字がありません
  column: "{where}の計算が合います"
  column-broken: "{where}の計算が合いません"
  columns: "{one}と{other}の計算が合います"
  sum: "{title}が成り立ちます"
  sum-broken: "{title}が成り立ちません"
  product: "{title}の積が合います"
  product-broken: "{title}の積が合いません"
  below: "{rest}は割る数より小さくなります"
  below-broken: "{rest}が割る数以上になっています"
  copy: "{above}を下ろしたものが{below}です"
  copy-broken: "{above}と、それを下ろした{below}が違います"
  skipped: "{cell}には対応する段がないので0です"
  skipped-broken: "{cell}には対応する段がないのに、0ではありません"
  dropped: "{cell}は下ろしても書かれていないので0です"
  dropped-broken: "{cell}は下ろしても書かれていないのに、0ではありません"
  length: "{row}は0では始まりません"
  length-broken: "{row}が0で始まっています"
where:
  note: "{condition}。"
  blanks: 空欄の数字
  every: 式の数字
  hidden: 隠れた数字
  among: "{it}は{digits}です"
  not: "{it}は{digit}ではありません"
  less: "{small}は{large}より小さい数字です"
  once-every: 式全体で{digits:/comma}を1回ずつ使います
  once-hidden: 隠れた数字には{digits:/comma}を1回ずつ使います
  different-every: 式の数字はすべて異なります
  different-hidden: 隠れた数字はすべて異なります
  lone-zero: 1桁の数は0でもかまいません
remark:
  zero: 1桁の数は0でもよいので、{zeros}は0になっています。
  zero-needed: ほかに解がないため、1桁の数は0でもよいものとしました（{zeros}が0）。
  fault: 原因は{cell}の{digit}です。ここが{other}なら解があります。
  change: "{cell}の{digit}を{other}に"
  faults: 数字がひとつ間違っているのかもしれません。{changes:/comma}、のどれかひとつを直せば解があります。
  many-faults: 数字がひとつ間違っているのかもしれません。{cells:/comma}のどれかひとつを直せば解があります。
