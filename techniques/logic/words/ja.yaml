scale:
  logic: rizumeの推理パズルの尺度
direct-clue:
  name: 直接の手がかり
  lesson: |
    名前がひとつだけ出てくる手がかりから始めます。その名前がどこに入るか、どこに入らないかが、そのままわかります。
  text: "{clue:quote}から、{result}。"
last-position:
  name: 残った位置
  lesson: |
    どの名前も、どこかの位置に入ります。ひとつを残してすべての位置が消えたら、そこに決まります。
  text: "{set:cells}に残る位置は{set:values}番目だけです。"
last-name:
  name: 残った名前
  lesson: |
    どの位置にも、分類ごとに名前がひとつ入ります。ある分類で名前がひとつだけ残ったら、それに決まります。
  text: "{position}番目に入れる{category}は{set:cells}だけです。"
spare-row:
  name: 余った位置の番号
  lesson: |
    どの手がかりも順番を使わないなら、位置の番号は自由に付けられます。名前がいちばん多い分類を並べても位置がいくつか余るときは、
    ほかの名前が入る順に番号を付けます。
  text: 余った位置に順番はないので、前から詰めて使います。{name}より先に挙げた名前はどれも{before}番目に入れないので、{result}。
  why: 余った位置に順番はないので、前から詰めて使います。{name}より先に挙げた名前は、{before}番目に入れるでしょうか。
clue-placement:
  name: 手がかりで決める
  lesson: |
    ある名前について何かわかったら、その名前が出てくる手がかりを読み直します。別の名前の位置がひとつに決まることがあります。
  text: "{clue:quote}より、{clue:gist}。{why:effects}"
  why: "{clue:quote}より、{clue:gist}。残っている位置と見比べてください。"
elimination:
  name: 消去法
  lesson: |
    表の欄をひとつ選んで、入りうる名前を順に調べます。名前をひとつ選んで、位置を順に調べてもかまいません。
    ひとつを除いてどれも手がかりに反するなら、残ったものが正解です。
  by-position: "{position}番目の{category}は{options:cells/or}です。{reasons:/sentences} 残るのは{set:cells}です。"
  not-position: "{clue:quote}より、{clue:gist}。{why:grounds}。よって{gone:cells}は除けます。"
  by-name: "{name}は{options:values/or}番目です。{reasons:/sentences} 残るのは{set:values}番目です。"
  not-name: "{clue:quote}より、{clue:gist}。{why:grounds}。よって{gone:values/comma}番目は除けます。"
narrowing:
  name: 手がかりで絞る
  lesson: |
    位置が決まらなくても、手がかりは役に立ちます。名前を各位置に置いてみて、手がかりのほかの名前の行き場がなくなる位置を消します。
  text: "{clue:quote}より、{clue:gist}。{why:effects}"
  why: "{clue:quote}より、{clue:gist}。残っている位置と見比べてください。"
locked-names:
  name: 位置の予約
  lesson: |
    同じ分類のふたつの名前に、同じふたつの位置しか残っていなければ、その二か所はふさがります。同じ分類のほかの名前は入れません。
    逆に、ふたつの位置に同じふたつの名前しか入れなければ、その名前はほかの位置には入りません。三つと三つでも同じです。
  names: "{base:cells}に残る位置は、合わせて{base:values/comma}番目だけなので、そこはふさがります。したがって、{result}。"
  positions: "{base:values/comma}番目に入れる{category}は{base:cells}だけなので、これらはそこで使われます。したがって、{result}。"
taken-position:
  name: ふさがる位置
  lesson: |
    手がかりを満たす並び方を書き出します。どの並び方でも、ある位置に手がかりの名前のどれかが入るなら、
    同じ分類のほかの名前はその位置に入れません。
  text: "{clue:quote}より、({base:cells/comma})の位置は{ways:ways}です。どの場合も{remove:values/comma}番目がふさがるので、{result}。"
two-clues:
  name: ふたつの手がかり
  lesson: |
    同じ名前が出てくるふたつの手がかりを選び、両方を満たす並び方を書き出します。片方だけなら許される位置でも、
    書き出した中になければ消せます。
  text: "{clue:quote}と{other:quote}をともに満たす({base:cells/comma})の位置は、{ways:ways}だけです。したがって、{result}。"
answer:
  name: 答え
  lesson: |
    問いの未知数に値を入れて、問われていることがすべて成り立てば、その値が答えです。どう試しても途中で行き詰まるなら、答えはありません。
  text: 問いは「{quote}」です。{met:/clauses}。したがって、{set:answer}は答えです。
  "yes": 問いは「{quote}」です。{met:/clauses}。したがって、答えは「はい」です。
  none: "{tried:/sentences} したがって、答えはありません。"
  "no": "{tried:/sentences} したがって、答えは「いいえ」です。"
apply-rule:
  name: 規則の適用
  lesson: |
    規則の未知数に値を入れます。同じ未知数には同じ値を入れます。条件がどれも事実か、すでに示したことなら、規則の結論も成り立ちます。
  text: "{met:/clauses}。したがって、規則「{quote}」により{claim}が成り立ちます。"
  outright: 「{quote}」は未知数がどんな値でも成り立つので、{claim}が成り立ちます。
no-fact:
  name: 該当する事実なし
  lesson: |
    書かれた事実と規則がすべてです。どの事実にも、どの規則の結論にも当てはまらないことは、成り立ちません。「_」は任意の値を表します。
  text: "{claim}に当てはまる事実も規則もないので、これは成り立ちません。"
no-way:
  name: 導く方法なし
  lesson: |
    成り立たないことを示すには、それを導きうる規則を、条件に当てはまるすべての値で試します。
    どれも成り立たない条件に突き当たるなら、導く方法はありません。
  text: "{claim}という事実はありません。{tried:/sentences} ほかに導く方法はないので、これは成り立ちません。"
  circular: "{claim}という事実はありません。{tried:/sentences} 堂々めぐりでは何も示せないので、これは成り立ちません。"
