block: {only: "{length}のブロック", one-of: "{nth}の{length}のブロック"}
nth:
  1: 1個目
  2: 2個目
  3: 3個目
  4: 4個目
  5: 5個目
  6: 6個目
  7: 7個目
  8: 8個目
  9: 9個目
  10: 10個目
  11: 11個目
  12: 12個目
  13: 13個目
  14: 14個目
  15: 15個目
  16: 16個目
  17: 17個目
  18: 18個目
  19: 19個目
  20: 20個目
  21: 21個目
  22: 22個目
  23: 23個目
  24: 24個目
  25: 25個目
lies-within: "{block}は{reach}の中に収まります"
lies-at: "{block}は{reach}にしか入りません"
begins-at: "{block}の先頭は{cells}のどこかです"
finished-line:
  name: 完成した列
  lesson: |
    行や列の黒マスが数字の合計に達したら、残りはすべて白マスです。0の列は最初からすべて白マスです。
  zero: "{line}にはブロックがないので、{result}。"
  text: "{line}（{clue}）の黒マスはすべてそろっているので、{result}。"
overlap:
  name: 重なり
  lesson: |
    ブロックを1マスずつ空けて一方の端に詰め、次に反対の端に詰めます。どちらでも同じブロックが覆うマスは黒マスです。動かす余裕がなければ、その列はすべて決まります。
  fills: "{line}（{clue}）には余るマスがないので、{result}。"
  one-fit: "{line}（{clue}）で、{blocks}を{spans}に入れる方法は1通りだけです。したがって、{result}。"
  text: "{line}（{clue}）のブロックを両端に詰めてみると、{where}。どちらに詰めても、{result}。"
from-the-edge:
  name: 端から
  lesson: |
    最初の黒マスの手前に最初のブロックが入らなければ、その黒マスは最初のブロックの一部です。ブロックは端からその長さの所までは必ず届き、黒マスから長さ以上離れた所には届きません。完成したブロックの内側も端とみなせます。反対の端からも同じです。
  fixed: "{line}（{clue}）で、{spans}の黒マスは端に近いので{blocks}の一部です。その位置は1通りに決まり、{result}。"
  text: "{line}（{clue}）で、{spans}の黒マスは端に近いので{blocks}の一部です。すると{where}。したがって、{result}。"
one-block-left:
  name: 最後のブロック
  lesson: |
    未完成のブロックがひとつだけなら、残りの黒マスはその一部です。そこから遠すぎるマスや、×の向こうのマスは白マスです。
  fixed: "{line}（{clue}）に残るのは{blocks}だけなので、{spans}はその一部です。位置は1通りに決まり、{result}。"
  text: "{line}（{clue}）に残るのは{blocks}だけなので、{spans}はその一部です。すると{where}。したがって、{result}。"
finished-block:
  name: 完成したブロック
  lesson: |
    黒マスの並びが、なりうるどのブロックと比べても短くなければ、もう完成しています。どのブロックかが分からなくても、両どなりは白マスです。
  longest: "{line}（{clue}）で、{spans}の黒マスは長さ{length}で、これより長いブロックは残っていません。したがって、{result}。"
  outermost: "{line}（{clue}）で、{spans}の黒マスは端に近いので{blocks}です。長さが足りているので、{result}。"
  by-order: "{line}（{clue}）で、ブロックの順序から、{spans}の黒マスは{blocks:/or}にしかなれません。長さが足りているので、{result}。"
gaps-too-small:
  name: 狭いすき間
  lesson: |
    白マスは列をいくつかのすき間に分けます。そこへ来られるどのブロックよりも短いすき間は、すべて白マスです。
  shortest: "{line}（{clue}）に残るブロックは長さ{length}以上で、{spans}のすき間には入りません。したがって、{result}。"
  first: "{line}（{clue}）に残る最初のブロックは{blocks}で、最初のすき間{spans}には入りません。したがって、{result}。"
  last: "{line}（{clue}）に残る最後のブロックは{blocks}で、最後のすき間{spans}には入りません。したがって、{result}。"
  by-order: "{line}（{clue}）で、ブロックの順序から、{spans}のすき間に届くのは{blocks}だけですが、長すぎて入りません。したがって、{result}。"
joining-and-splitting:
  name: 連結と分離
  lesson: |
    同じすき間にある2つの黒マスの並びを見ます。同じブロックの一部なら、間を塗ってつなぎます。間が1マスで、塗るとどのブロックにもなれない長さになるなら、そのマスは白マスです。
  name-too-long: 分離
  too-long: "{line}（{clue}）で、{spans}をつなぐと長さ{length}になり、残るどのブロックよりも長くなります。したがって、{result}。"
  name-no-block: 分離
  no-block: "{line}（{clue}）で、{spans}をつなぐと長さ{length}になりますが、そこに来られるブロックにそれほど長いものはありません。したがって、{result}。"
  name-last-block: 連結
  last-block: "{line}（{clue}）に残るのは{length}のブロックだけなので、{spans}はどちらもその一部です。したがって、{result}。"
  name-same-block: 連結
  same-block: "{line}（{clue}）で、ブロックの順序から、{spans}はどちらも{blocks}の一部です。したがって、{result}。"
out-of-reach:
  name: 届かないマス
  lesson: |
    黒マスは必ずどれかのブロックが覆うので、ブロックの動ける範囲を狭めます。各ブロックがどこまで動けるかを調べましょう。前のブロックも次のブロックも届かないマスは白マスです。
  before: "{line}（{clue}）で、今ある黒マスをすべて覆うには、{where}。その前に来るブロックはないので、{result}。"
  after: "{line}（{clue}）で、今ある黒マスをすべて覆うには、{where}。その後に来るブロックはないので、{result}。"
  between: "{line}（{clue}）で、今ある黒マスをすべて覆うには、{where}。その間に来るブロックはないので、{result}。"
pinned-block:
  name: ブロックの特定
  lesson: |
    ひとつのブロックでしか覆えない黒マスは、そのブロックをつなぎ止め、となりのブロックも押しやります。動ける範囲が狭まると、新しい重なりが生まれます。
  by-run: "{line}（{clue}）で、ブロックの順序から、{spans}は{blocks}の一部です。すると{where}。どちらに詰めても、{result}。"
  text: "{line}（{clue}）のブロックを、今ある黒マスを覆ったまま両端に詰めてみると、{where}。どちらに詰めても、{result}。"
glue:
  name: 最短の長さ
  lesson: |
    黒マスの並びがどのブロックか分からなくても、候補のうち最短の長さまでは必ず伸びます。白マスや端がそれより近ければ、反対側へ伸びます。
  text: "{line}（{clue}）で、{spans}の黒マスは{blocks:/or}の一部なので、長さ{length}以上になります。片側には余地が足りないので、{result}。"
whole-line:
  name: 列全体
  lesson: |
    ほかのブロックも入り、今ある黒マスがすべて覆われるように、各ブロックの置ける場所を書き出します。どの置き方でも覆われないマスは白マス、どう組み合わせても覆われるマスは黒マスです。
  text: "{line}（{clue}）で、{where}。どう組み合わせても、{result}。"
