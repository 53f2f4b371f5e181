scale:
  explainer: Sudoku Explainerの尺度
ruled-out:
  earlier: "{them:cells}の{them:values}は、これまでの手で消えています"
  by-clue: "{clue}により、{blocker:cells}の{blocker:values}が{them:cells}の{them:values}を消しています"
  by-marks: "{them:cells}の{them:values}は、候補のメモから消えています"
full-house:
  name: 最後の1マス
  lesson: |
    行・列・ブロックには、どの数字も1回ずつ入ります。空きマスがひとつだけなら、まだ使われていない数字がそこに入ります。
  why: "{because:houses}の空きマスはひとつだけです。足りない数字は何でしょう。"
  text: "{because:houses}の空きマスはひとつで、足りない数字は{set:values}だけなので、{result}。"
hidden-single:
  name: 隠れシングル
  lesson: |
    数字をひとつ決め、その数字がまだないブロックに注目します。すでに置かれた同じ数字は、その行と列をふさぎます。
    ふさがれていない空きマスがひとつだけなら、数字はそこに入ります。少し見つけにくくなりますが、行や列でも同じです。
  why: "{because:houses}で、{set:values}の入らないマスを消してみましょう。いくつ残るでしょう。"
  box: "{reason}ので、{result}。"
  line: "{reason}ので、{result}。"
  blocked: "{house:houses}の空きマスは、{blockers:cells}の{digit}にふさがれてひとつしか残らない"
  partly-blocked: "{house:houses}で{digit}の入る場所を探します。{ruled_out:/stops}。ほかの空きマスも{blockers:cells}の{digit}にふさがれてひとつしか残らない"
  ruled-out: "{house:houses}で{digit}の入る場所を探します。{ruled_out:/stops}。残るのはひとつだけな"
  alone: "{house:houses}にはまだ{digit}がなく、空きマスはひとつだけな"
  brief: "{because:houses}の{set:values}は{set:cells}に決まります。"
naked-single:
  name: ネイキッドシングル
  lesson: |
    同じ行・列・ブロックにあるマスを「見える」マスと呼びます。マスをひとつ選び、そこから見える数字を消していきます。
    残った数字がそのマスの候補です。候補がひとつだけなら、その数字が入ります。
  why: "{set:cells}に入らない数字を消してみましょう。いくつ残るでしょう。"
  text: "{reason}。残る数字はひとつだけなので、{result}。"
  blocked: "{cell:cells}と同じ{seen:/phrases}があります"
  partly-blocked: "{cell:cells}と同じ{seen:/phrases}があります。{ruled_out:/stops}"
  ruled-out: "{ruled_out:/stops}"
  in-row: 行に{digits:values}
  in-col: 列に{digits:values}
  in-box: ブロックに{digits:values}
  in-extra: 追加領域に{digits:values}
  in-group: 位置グループに{digits:values}
  in-diag: 対角線に{digits:values}
  brief: "{set:cells}は、残った{set:values}に決まります。"
direct-pointing:
  name: 直接ポインティング
  lesson: |
    ブロックの中で、ある数字の入る場所が一直線に並んでいれば、数字を置いたときと同じように、その行や列はふさがります。
    そのまま隣のブロックまでたどると、1マスしか残らないことがあります。候補のメモは要りません。
  text: "{house:houses}の{set:values}は、{base:cells/or}にしか入りません。どこに入っても、同じ{line:houses}の{cover:cells}がふさがります。すると{other:houses}で{set:values}の入る場所はひとつだけなので、{result}。"
direct-claiming:
  name: 直接クレーミング
  lesson: |
    行や列の中で、ある数字の入る場所がひとつのブロックに収まっていれば、そのブロックのほかのマスはふさがります。
    同じブロックを通る別の行や列に、1マスしか残らないことがあります。候補のメモは要りません。
  text: "{house:houses}の{set:values}は、{base:cells/or}にしか入りません。どこに入っても、同じ{line:houses}の{cover:cells}がふさがります。すると{other:houses}で{set:values}の入る場所はひとつだけなので、{result}。"
direct-hidden-pair:
  name: 直接隠れペア
  lesson: |
    行・列・ブロックの中で、ふたつの数字が同じ2マスにしか入らないなら、順番はともかく、その2マスは予約済みです。
    埋まったものとして見ると、別の数字の入る場所がひとつだけになることがあります。
direct-hidden-triple:
  name: 直接隠れトリプル
  lesson: |
    行・列・ブロックの中で、3つの数字が同じ3マスにしか入らないなら、その3マスは予約済みです。
    埋まったものとして見ると、別の数字の入る場所がひとつだけになることがあります。
pointing:
  name: ポインティング
  lesson: |
    ブロックの中で、ひとつの数字に注目します。入る場所がひとつの行に並んでいれば、その行ではこのブロックの中に入るはずです。
    ですから、行のほかのマスからその数字を消せます。列でも同じです。
  text: "{because:houses}の{base:values}は、{base:cells/or}にしか入りません。どこに入っても{cover:houses}の{base:values}を兼ねるので、{result}。"
  brief: "{because:houses}の{base:values}は{cover:houses}に入るので、{result}。"
claiming:
  name: クレーミング
  lesson: |
    行や列の中で、ひとつの数字に注目します。入る場所がひとつのブロックに収まっていれば、そのブロックではこの行や列に入るはずです。
    ですから、ブロックのほかのマスからその数字を消せます。
  text: "{because:houses}の{base:values}は、{base:cells/or}にしか入りません。どこに入っても{cover:houses}の{base:values}を兼ねるので、{result}。"
  brief: "{because:houses}の{base:values}は{cover:houses}に入るので、{result}。"
naked-pair:
  name: ネイキッドペア
  lesson: |
    同じ行・列・ブロックで、候補が同じふたつだけの2マスを探します。ふたつの数字はこの2マスにひとつずつ入るので、
    ほかのマスには入りません。「二国同盟」とも呼ばれます。
  brief: "{base:cells}が{base:values}を分け合うので、{result}。"
naked-triple:
  name: ネイキッドトリプル
  lesson: |
    同じ行・列・ブロックで、候補を合わせても3種類しかない3マスを探します。12、23、13のような形でもかまいません。
    3つの数字はこの3マスにひとつずつ入るので、ほかのマスには入りません。「三国同盟」とも呼ばれます。
hidden-pair:
  name: 隠れペア
  lesson: |
    行・列・ブロックの中で、同じ2マスにしか入らないふたつの数字を探します。その2マスはこのふたつで埋まるので、
    ほかの候補を消せます。
  brief: "{house:houses}の{base:values}が{base:cells}を埋めるので、{result}。"
hidden-triple:
  name: 隠れトリプル
  lesson: |
    行・列・ブロックの中で、同じ3マスにしか入らない3つの数字を探します。2マスにしか入らない数字があってもかまいません。
    その3マスはこの3つで埋まるので、ほかの候補を消せます。
x-wing:
  name: Xウィング
  lesson: |
    ある数字の入る場所が2か所だけで、その列もそろっている行をふたつ探します。4か所は長方形になり、数字は対角の2か所に入ります。
    どちらの対角でも、2本の列の数字はこの2行にあるので、列のほかのマスから消せます。行と列を入れ替えても同じです。
  text: "{because:houses}の{digit}は、{choice}にしか入りません。並びは「{one_way:cells}」か「{other_way:cells}」です。どちらでも{cleared:houses}の{digit}はこの2{along}にあるので、{result}。"
  brief: "{because:houses}の{digit}が{covers:houses}に入るので、{result}。"
swordfish:
  name: ソードフィッシュ
  lesson: |
    Xウィングを3本に広げた形です。ある数字が同じ3列にしか入らない行を3つ探します。1行に2か所でもかまいません。
    3本の列の数字はこの3行にあるので、列のほかのマスから消せます。
step:
  naked-set: "{base:cells}には、{base:values/or}しか入りません。この{count}マスで{count}つの数字を分け合うため、{cleared:houses}のほかのマスには回りません。したがって、{result}。"
  hidden-set: "{house:houses}の{base:values}は、{base:cells}にしか入りません。この{count}マスは{count}つの数字で埋まるので、{result}。"
  direct-hidden-set: "{house:houses}の{base:values}は{base:cells}にしか入らず、これらのマスを埋めます。すると{set:values}は{cover:cells}に入らず、残る場所はひとつだけなので、{result}。"
  fish: "{because:houses}の{digit}は、{choice}にしか入りません。{along}ごとに別の{across}を使うため、この{count}{across}の{digit}はどれも、この{count}{along}の中にあります。したがって、{result}。"
