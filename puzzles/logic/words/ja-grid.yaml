grid:
  instructions: 手がかりから、どれとどれが組になるかを求めます。
  list:
    together: {between: 。, last: 。}
    ways: {between: 」「, last: 」「}
  are: "{cells}は{values}です"
  are-not: "{cells}は{values:/nor}{values:?では|でも}ありません"
  with-are: "{who}の相手は{values}です"
  with-are-not: "{who}の相手は{values:/nor}{values:?では|でも}ありません"
  labeled: "{category}{name}"
  called:
    job: "{name}"
    pet: "{name}の飼い主"
    age: "{name}歳の人"
    islander: "{name}"
  line:
    own: "{who}の{category}"
    of: "{who}の{category}"
    other: "{who}の{category}"
    alone: "{category}"
  row: "{first}：{others:/comma}"
  amounts: "{who}の{category}は、{ways:/comma}のいずれかです"
  argument:
    alone: "{quote}より、"
    since: "{known:known}。したがって{quote}より、"
    amounts-alone: "{quote}より、{left}。したがって、"
    amounts-since: "{known:known}。すると{quote}より、{left}。したがって、"
    true-alone: "{quote}を見ます。{box:are}から、この発言は本当です。したがって、"
    true-since: "{quote}を見ます。{box:are}から、この発言は本当です。そして、{known:known}。したがって、"
    false-alone: "{quote}を見ます。{box:are}から、この発言は嘘です。したがって、"
    false-since: "{quote}を見ます。{box:are}から、この発言は嘘です。そして、{known:known}。したがって、"
    speaker-alone: "{quote}を見ます。{refuted}したがって、"
    speaker-since: "{quote}を見ます。{known:known}。{refuted}したがって、"
    not-true: "{who}が{noun}なら発言は本当のはずですが、そうはなりません。"
    not-false: "{who}が{noun}なら発言は嘘のはずですが、そうはなりません。"
    then-true: つまり、この発言は本当です。
    then-false: つまり、この発言は嘘です。
    accordingly: "発言の真偽は、{who}の正体と合うはずです。"
    fitting: "発言が{who}の正体と合うのは、「{ways:ways}」のいずれかだけです。"
    fails: "{known:known}。これは{quote}に反します"
  option:
    numbering:
      first: どの手がかりも行の順番によらないので、最初の分類の名前を書かれた順に並べました。
  rule:
    line: "{line:line}には○がひとつ入ります"
    line-broken: "{line:line}に残るマスがなくなります"
    link: "{one:who}と{other:who}が組なら、{category}も同じです"
    link-broken: "{box:are}が、両方に共通する{category}が残りません"
    failing-broken: "{failing:failure}"
  hint:
    line: "{line:line}"
    link: "{one:who}と{other:who}"
    lines: "{cells:named-lines}"
    wrong: 間違いがあります。{cells:named-lines}が違っています。
    erased: 間違いがあります。{cells:named-lines}で、正しいマスに×が付いています。
  report:
    folded: "{first}–{last}. {sort}：{written:named-ticks}。"
  check:
    differ: そのうちふたつは、{cells:named-lines/comma}が異なります。
  play:
    how-shade: スペースかクリックで○、mか右クリックで×を付けます。
  tui:
    differs: 解{number}とは、{cells:named-lines}が違います。
    key: {shade: ○, dot: ×}
    help:
      shade: ○を付ける。クリックやドラッグでも
      dot: ×を付ける。右ボタンでも
      erase-shade: ○や×を消す
      clear-dots: ×をすべて消す
