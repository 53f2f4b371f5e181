instructions: "手がかりから、それぞれの位置を求めます。同じ分類のものが同じ位置に入ることはありません。"
are: "{cells}は{values}番目です"
are-not: "{cells}は{values:/comma}番目ではありません"
quote:
  rule: 手がかり{number}（{rule}）
  text: 手がかり{number}「{text}」
gist:
  same: "{a}と{b}は同じ位置です"
  apart: "{a}と{b}は別の位置です"
  just-before: "{a}は{b}のすぐ前です"
  next-to: "{a}は{b}の隣です"
  before: "{a}は{b}より前です"
  not-after: "{a}は{b}より後ろではありません"
  not-next-to: "{a}は{b}の隣ではありません"
  two-apart: "{a}と{b}のあいだはひとつ空きます"
  same-parity: "{a}と{b}はどちらも奇数番目か、どちらも偶数番目です"
  other-parity: "{a}と{b}は一方が奇数番目、もう一方が偶数番目です"
  between: "{a}は{b}と{c}のあいだのどこかです"
  in-order: "{a}、{b}、{c}はこの順に並びます"
  flanked: "{a}の両隣は{b}と{c}です"
  either: "{a}は{b}か{c}と同じ位置です"
  just-one: "{a}は{b}と{c}のどちらか一方だけと同じ位置です"
  not-both: "{a}が{b}とも{c}とも同じ位置になることはありません"
  different: "{names}はすべて別の位置です"
  other: その条件が成り立ちます
effect: "{why:grounds}。したがって、{result}。"
grounds:
  none: 位置は{positions}番目までしかありません
  some: "{facts:/clauses}"
option:
  numbering:
    first: どの手がかりも位置の順番によらないので、最初の分類の名前を書かれた順に並べて、位置の番号としました。
    largest: どの手がかりも位置の順番によらないので、名前がいちばん多い分類を書かれた順に並べて、位置の番号としました。
rule:
  numbering: "{category}の名前の順が位置の番号です"
  numbering-broken: "{category}の名前の順が位置の番号と合わなくなります"
  spare-row: "{name}が{row}番目に入るのは、先に挙げた名前が{before}番目に入るときだけです"
  spare-row-broken: "{name}が{row}番目なのに、先に挙げた名前はどれも{before}番目に入れません"
  name: "{name}はどこかの位置に入ります"
  name-broken: "{name}の入る位置がなくなります"
  position: "{position}番目には{category}がひとつ入ります"
  position-broken: "{position}番目に入る{category}がなくなります"
  clue: "{quote}が成り立ちます"
  clue-broken: "{quote}を満たせなくなります"
  failing: "{clue:quote}が成り立ちます"
  failing-broken: "{why:grounds}。ところが{clue:quote}より、{clue:gist}"
  fact: "{claim}は事実です"
  instance: "{met:/clauses}。すると規則「{quote}」により、{claim}が成り立ちます"
  only: "{claim}が成り立つのは、事実か規則から導けるときだけです"
met:
  fact: "{claim}は事実です"
  shown: "{claim}が成り立ちます"
  denied: "{claim}は成り立ちません"
  test: "{claim}は真です"
unmet:
  fails: "{claim}が必要ですが、これは成り立ちません"
  holds: "{claim}が成り立たないことが必要ですが、{witness}が成り立ちます"
  test: "{claim}が必要ですが、これは偽です"
  circular: "{claim}が必要ですが、それ自体がいま確かめていることです"
  unlike: 同じ未知数に同じ値が入る{claim}が必要ですが、見つかりません
attempt:
  first: それには{stop}。
  after: "{found}を使うなら、さらに{stop}。"
  first-for: "{claim}には{stop}。"
  after-for: "{claim}には、{found}のほかに{stop}。"
  more: ほかの{more}通りも途中で行き詰まります。
tried:
  rule: 規則「{quote}」を試します。{attempts}
  question: 問いは「{quote}」です。{attempts}
question:
  instructions: 事実と規則から、問いに答えます。
  answer-is: "{values}は答えです"
  answer-yes: 答えは「はい」です
  answer-none: 答えはありません
  report:
    solution: 答え：
    numbered-solution: 答え{number}：
    position: わかったこと：
    solved: はい。答えは{count}個で、{steps}手で示せました。
    impossible: いいえ。この事実と規則からは導けません。
    stuck: "{steps}手で行き詰まりました。使える手筋では、この問いに決着がつきません。"
