way: "({heights})"
clue-of-one:
  name: ヒントの1
  lesson: |
    1から見えるビルは1棟だけで、それがほかをすべて隠します。いちばん高いビルがすぐ隣に立ちます。
  text: "{clue}から見えるビルは1棟だけで、それはいちばん高いビルです。したがって、{found:found}。"
  parks: "{clue}から見えるビルは{top}だけです。その手前には空き地（0）しか置けないので、{found:found}。"
clue-of-n:
  name: 最大のヒント
  lesson: |
    ビルの数と同じヒントからはすべてのビルが見えるので、手前から低い順に並びます。
  text: "{clue}からはすべてのビルが見えるので、手前から低い順に並びます。{found:found}。"
  parks: "{clue}からはすべてのビルが見えるので、空き地（0）を除いて手前から低い順に並びます。したがって、{found:found}。"
facing-clues:
  name: 向かい合うヒント
  lesson: |
    どちらの端からも、最後に見えるのはいちばん高いビルです。両端のヒントの和がマスの数より1大きいなら、その場所は、どちらのヒントからもその数だけ進んだマスに決まります。
  text: "いちばん高いビルの手前に、{one}からは{before}マス、{other}からは{behind}マスが必要です。残るのは1マスだけなので、{result}。"
distance:
  name: 距離による上限
  lesson: |
    ヒントの近くに高いビルがあると、隠れるビルが多すぎます。高さ6までの盤面でヒントが4なら、最初のマスの奥にもっと高いビルが3棟必要なので、最初は3以下です。2マス目は4以下、3マス目は5以下です。
  one: "{clue}からは、いちばん高いビルの手前に低いビルが見えるはずなので、{found:found}。"
  text: "{clue}からは、だんだん高くなるビルが{seen}棟見えます。{near:spots}の高さの上限は順に{limits}なので、{found:found}。"
clue-of-two:
  name: ヒントの2
  lesson: |
    2から見えるのは最初のビルといちばん高いビルだけなので、最初のビルはその間のどれよりも高くなります。また、2番目に高いビルは、3棟目として見えてしまうので2マス目には立ちません。
  placed: "{tallest:spots}の{top}"
  no-nearer: "{tallest:spots}かその奥にある{top}"
  text: "{clue}から見えるのは、{first:spots}と、{where}だけです。{first:spots}は{between:spots}より高いので、{found:found}。"
  second: "2番目に高いビルが2マス目にあると、{clue}から見えるのは、最初のビルとそのビルと{top}の3棟か、{top}だけになります。したがって、{found:found}。"
tallest:
  name: いちばん高いビルの場所
  lesson: |
    いちばん高いビルの奥は見えません。残っている場所に順に置いてみて、そこまでに見える数を調べます。どうしてもヒントより少ない、または多いなら、そこには立ちません。
  too-few: "{clue}から見た並びは {line} です。{tried:values}が{tried:cells/or}にあると、見えるのは{bound}棟以下なので、{found:found}。"
  too-many: "{clue}から見た並びは {line} です。{tried:values}が{tried:cells/or}にあると、{bound}棟以上見えてしまうので、{found:found}。"
count-seen:
  name: 見えすぎと見えなさすぎ
  lesson: |
    マスに高さをひとつ置いてみて、ほかのマスを、候補の範囲でできるだけ隠れるように、またできるだけ見えるように選びます。それでもヒントより多い、または少ないなら、その高さは入りません。
  too-few: "{clue}から見た並びは {line} です。{tried:cells}が{tried:values/or}だと、見えるのは{bound}棟以下なので、{found:found}。"
  too-many: "{clue}から見た並びは {line} です。{tried:cells}が{tried:values/or}だと、{bound}棟以上見えてしまうので、{found:found}。"
whole-line:
  name: 並び全体
  lesson: |
    片側または両側のヒントに合う並べ方をすべて書き出します。どの並べ方でもそのマスに来ない高さは消せます。行は左から、列は上から書きます。
  text: "{clues}に合う並べ方は {ways} しかありません。したがって、{found:found}。"
  many: "{clues}に合う並べ方は、{first} など{count}通りです。そのどれでも、{found:found}。"
