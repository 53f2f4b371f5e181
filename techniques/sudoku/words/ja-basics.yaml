scale:
  explainer: Sudoku Explainerの尺度
full-house:
  why: "{because:houses}の空きマスはひとつだけです。足りない数字は何でしょう。"
  name: 最後の1マス
  lesson: |
    行・列・ブロックの空きマスがひとつだけなら、足りない数字がそこに入ります。
  text: "{because:houses}の空きマスはひとつで、足りないのは{set:values}だけです。したがって、{result}。"
hidden-single:
  why: "{because:houses}で{set:values}が入れないマスを消していきます。いくつ残るでしょう。"
  name: 隠れシングル
  lesson: |
    数字をひとつと、その数字がまだないブロックを選びます。同じ行や列にその数字があるマスを消していき、
    1マスだけ残れば、そこに入ります。少し見つけにくくなりますが、行や列でも同じことができます。
  box: "{because:houses}で{set:values}が入れるマスは{set:cells}だけです。したがって、{result}。"
  line: "{because:houses}で{set:values}が入れるマスは{set:cells}だけです。したがって、{result}。"
naked-single:
  why: "{set:cells}に入れない数字を消していきます。いくつ残るでしょう。"
  name: 裸のシングル
  lesson: |
    マスをひとつ選び、同じ行・列・ブロックにある数字を消していきます。ひとつだけ残れば、その数字が入ります。
  text: "{set:cells}には{set:values}以外の数字が入れません。したがって、{result}。"
direct-pointing:
  name: 直接ポインティング
  lesson: |
    あるブロックで数字の入れる場所が一直線に並ぶなら、その線はもう埋まったも同然です。
    線を隣のブロックまで延ばすと、そこで1マスだけ残ることがあります。候補のメモは要りません。
  text: "{house:houses}の{set:values}は{base:cells/or}に入り、{line:houses}をふさぎます。すると{other:houses}で入れる場所はひとつだけです。したがって、{result}。"
direct-claiming:
  name: 直接クレーミング
  lesson: |
    ある行や列で数字の入れる場所がひとつのブロックに収まるなら、そのブロックはもう埋まったも同然です。
    同じブロックを通る平行な線で、1マスだけ残ることがあります。候補のメモは要りません。
  text: "{house:houses}の{set:values}は{base:cells/or}に入り、{line:houses}をふさぎます。すると{other:houses}で入れる場所はひとつだけです。したがって、{result}。"
direct-hidden-pair:
  name: 直接隠れペア
  lesson: |
    ふたつの数字が同じ2マスにしか入れないなら、順番はともかく、その2マスは予約済みです。
    埋まったものとして見ると、別の数字の入れる場所がひとつだけになることがあります。
direct-hidden-triple:
  name: 直接隠れトリプル
  lesson: |
    3つの数字が同じ3マスにしか入れないなら、その3マスは予約済みです。
    埋まったものとして見ると、別の数字の入れる場所がひとつだけになることがあります。
pointing:
  name: ポインティング
  lesson: |
    ひとつのブロックで、ひとつの数字に注目します。入れる場所が一直線に並んでいれば、その線の数字はこのブロックに入ります。
    線の残りのマスから、その数字を消せます。
  text: "{because:houses}の{base:values}は{base:cells/or}に入ります。それが{cover:houses}の{base:values}にもなるので、{result}。"
claiming:
  name: クレーミング
  lesson: |
    ひとつの行や列で、ひとつの数字に注目します。入れる場所がひとつのブロックに収まっていれば、そのブロックの数字はこの線に入ります。
    ブロックの残りのマスから、その数字を消せます。
  text: "{because:houses}の{base:values}は{base:cells/or}に入ります。それが{cover:houses}の{base:values}にもなるので、{result}。"
naked-pair:
  name: 裸のペア
  lesson: |
    同じ行・列・ブロックで、候補が同じふたつだけの2マスを探します。ふたつの数字はこの2マスで使い切るので、
    ほかのマスには入れません。
naked-triple:
  name: 裸のトリプル
  lesson: |
    同じ行・列・ブロックで、候補を合わせても3種類しかない3マスを探します。12、23、13のような形でもかまいません。
    3つの数字はこの3マスで使い切るので、ほかのマスには入れません。
hidden-pair:
  name: 隠れペア
  lesson: |
    行・列・ブロックの中で、同じ2マスにしか入れないふたつの数字を探します。その2マスはこのふたつで埋まるので、
    ほかの候補を消せます。
hidden-triple:
  name: 隠れトリプル
  lesson: |
    行・列・ブロックの中で、同じ3マスにしか入れない3つの数字を探します。どの数字も3マスすべてに入れる必要はありません。
    その3マスはこの3つで埋まるので、ほかの候補を消せます。
x-wing:
  name: Xウィング
  lesson: |
    ある数字の入れる場所が、同じ2列の2か所ずつしかない行をふたつ探します。4か所は長方形になり、数字は対角の2か所に入ります。
    どちらの対角でも2列はこの2行で埋まるので、列の残りのマスからその数字を消せます。行と列を入れ替えても同じです。
swordfish:
  name: ソードフィッシュ
  lesson: |
    Xウィングを3本に広げた形です。ある数字が同じ3列にしか入れない行を3つ探します。1行に2か所でもかまいません。
    3列はこの3行で埋まるので、列の残りのマスからその数字を消せます。
step:
  naked-set: "{house:houses}の{base:cells}には、{base:values/or}しか入れません。これらの数字はここで使い切るので、{result}。"
  hidden-set: "{house:houses}で、{base:values}は{base:cells}にしか入れません。これらのマスはそれで埋まるので、{result}。"
  direct-hidden-set: "{house:houses}で、{base:values}は{base:cells}にしか入れず、そこを埋めます。すると{set:values}の入れる場所はひとつだけです。したがって、{result}。"
  fish: "{because:houses}の{digit}は、{covers:houses}にしか入れません。これらの線の{digit}はそこで使い切るので、{result}。"
