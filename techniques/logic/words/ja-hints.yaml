direct-clue:
  why: "{clue:quote}は、そのまま使えます。"
last-position:
  why: "{set:cells}が入れない位置を消してみましょう。いくつ残りますか。"
last-name:
  why: "{position}番目にまだ入れる{category}はどれでしょうか。"
elimination:
  why-by-position: "{position}番目の{category}は{options:cells/or}です。それぞれを手がかりと照らし合わせてみましょう。"
  why-by-name: "{name}の位置は、今のところ{options:values/or}番目です。それぞれを手がかりと照らし合わせてみましょう。"
answer:
  why-none: "問いに答えが見つかりそうな道を、順に試してみましょう。"
  why: "問い「{quote}」を、ここまでにわかったことと比べてみましょう。"
apply-rule:
  why: "{met:/clauses}。規則「{quote}」から何が言えるでしょうか。"
no-fact:
  why: "{claim}に当てはまる事実や規則はあるでしょうか。"
no-way:
  why: "{claim}という事実はありません。これを導けそうな規則を順に試してみましょう。"
hint:
  position: "{position}番目の位置"
