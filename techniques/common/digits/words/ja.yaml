list:
  ways: {between: 、, last: 、, pair: " か "}
  and: {between: 、, last: 、, pair: と}
  or: {between: か, last: か}
  times: {between: " × ", last: " × "}
  minus: {between: " − ", last: " − "}
  over: {between: " ÷ ", last: " ÷ "}
are-not: "{cells}に{values:/and}は入りません"
can-only-be: "{spots:spots}は{digits:/or}に絞られます"
case:
  holds: "{them:cells}が{them:values}だと仮定します。"
  fails: "{them:cells}が{them:values}でないと仮定します。"
house:
  row: "{number}行目"
  col: "{number}列目"
  diag: "{number:?右下がり|右上がり}の対角線"
houses:
  row: "{numbers:/comma}行目"
  col: "{numbers:/comma}列目"
rule:
  cell: "{cell}には数字がひとつ入ります"
  cell-broken: "{cell}に入る数字がなくなります"
  house: "{house}のどこかに{digit}が入ります"
  house-broken: "{house}に{digit}の入る場所がなくなります"
many-ways: "{first}など{count}通り"
ways:
  all: "{needs}。組み合わせは {ways} しかありません"
  fitting: "{needs}。各マスに残る候補で作れる組み合わせは {ways} しかありません"
naked-single:
  name: 残りひとつの候補
  lesson: |
    マスに入りうる数字をメモしておき、同じ並びに入った数字を消していきます。候補がひとつになったら、それを書き込みます。
  why: "{set:cells}に入らない数字を消してみましょう。いくつ残りますか。"
  sees: "{set:cells}と同じ並びには{seen}がもうあります。残る数字はひとつなので、{result}。"
  text: "{set:cells}のほかの候補はすべて消えているので、{result}。"
hidden-single:
  name: 残りひとつの場所
  lesson: |
    どの行にもどの列にも、すべての数字が入ります。ある数字の入る場所がひとつしか残っていなければ、そこに入ります。
  why: "{house}の{digit}は、どこに入れるでしょうか。"
  last: "{house}の空きマスはひとつで、足りないのは{digit}だけなので、{result}。"
  blocked: "{link:cells}の{digit}が、{house}の空きマスをひとつを除いてふさいでいるので、{result}。"
  text: "{house}で{digit}が候補に残っているマスはひとつだけなので、{result}。"
naked-subset:
  name: 同盟
  name-pair: 二国同盟
  name-triple: 三国同盟
  name-quad: 四国同盟
  lesson: |
    同じ並びの2マスに同じ2つの数字しか入らないなら、その2マスで両方を使い切るので、並びのほかのマスには入りません。3マスと3つの数字、4マスと4つの数字でも同じです。
  pair: "{house}で、{spots:spots}には{digits}しか入りません。この2マスで両方を使うので、{result}。"
  triple: "{house}で、{spots:spots}には{digits}しか入りません。この3マスで3つとも使うので、{result}。"
  quad: "{house}で、{spots:spots}には{digits}しか入りません。この4マスで4つとも使うので、{result}。"
hidden-subset:
  name: 隠れ同盟
  name-pair: 隠れ二国同盟
  name-triple: 隠れ三国同盟
  name-quad: 隠れ四国同盟
  lesson: |
    行や列で、2つの数字が同じ2マスにしか入らないなら、その2マスはそれで埋まり、ほかの数字は入りません。3つの数字と3マス、4つの数字と4マスでも同じです。
  pair: "{house}で、{digits}は{spots:spots}にしか入りません。この2マスはそれで埋まるので、{result}。"
  triple: "{house}で、{digits}は{spots:spots}にしか入りません。この3マスはそれで埋まるので、{result}。"
  quad: "{house}で、{digits}は{spots:spots}にしか入りません。この4マスはそれで埋まるので、{result}。"
x-wing:
  name: Xウイング
  name-triple: ソードフィッシュ
  name-quad: ジェリーフィッシュ
  lesson: |
    2つの行で、ある数字が同じ2つの列にしか入らないなら、その2列のその数字はこの2行にあるので、ほかの行には入りません。行と列を入れ替えても同じです。3本ずつの形はソードフィッシュと呼びます。
  pair: "{bases}の{digit}は、{covers}にしか入りません。{covers}の{digit}はこの2つで使い切るので、{result}。"
  triple: "{bases}の{digit}は、{covers}にしか入りません。{covers}の{digit}はこの3つで使い切るので、{result}。"
  quad: "{bases}の{digit}は、{covers}にしか入りません。{covers}の{digit}はこの4つで使い切るので、{result}。"
chain:
  name: チェーン
  lesson: |
    候補が2つのマスや、入る場所が2つの数字では、片方でなければもう片方です。ひとつを否定してこのつながりをたどると、両端のどちらかは必ず成り立つので、両方とぶつかる候補を消せます。
link:
  rule:
    cell: "{end:values}になります"
    house: "同じ並びで残る場所の{end:cells}に{end:values}が入ります"
last-cell:
  name: 最後のマス
  lesson: |
    ヒントの空きマスがひとつだけになったら、足りない分を計算します。
  why: "{clue}の空きマスはひとつです。何が入れば合うでしょうか。"
  why-alone: "{clue}は1マスだけです。"
  alone: "{clue}は1マスだけなので、{found:found}。"
  text: "{needs}。{ways} とするしかないので、{found:found}。"
  either: "{needs}。{ways} とするしかないので、{found:found}。"
only-combination:
  name: ひと通りの組み合わせ
  lesson: |
    作り方がひと通りしかない数があります。そのマスには、順番はともかくその数字が入り、ほかの数字は入りません。
  text: "{ways}。したがって、{found:found}。"
combinations:
  name: 組み合わせ
  lesson: |
    ヒントの数を作る組み合わせを書き出し、もうマスに入れられないものを消します。残ったどれにも出てこない数字は、どのマスにも入りません。
  text: "{ways}。したがって、{found:found}。"
partner:
  name: 相方
  lesson: |
    ヒントの空きマスが2つなら、片方の数字には、もう片方に相方が必要です。相方が消えた数字は入りません。
  text: "{needs}。{other:spots}は{digits:/or}なので、{found:found}。"
  missing: "{needs}。{cell:spots}が{tried:/or}だと{other:spots}に{wanted:/or}が必要ですが、候補に残っていません。したがって、{found:found}。"
placing:
  name: 組み合わせの並べ方
  lesson: |
    組み合わせに出てくる数字でも、あるマスには入らないことがあります。そこに置いてみて、組み合わせの残りをほかのマスに配ります。どうしても配れなければ、その数字はそのマスに入りません。
  text: "{needs}。{cell:spots}が{digits:/or}だと組み合わせは {ways} ですが、残りの数字をほかのマスに入れられません。したがって、{found:found}。"
  unlisted: "{needs}。{cell:spots}が{digits:/or}だと、ほかのマスで残りを作れないので、{found:found}。"
