scale:
  numberlink: rizumeのナンバーリンク用の尺度
step:
  mixes: "{cell:cell}を{glyphs}の形にすると、違う数字の線がつながってしまいます。"
  shape: "{reasons}{cell:cell}に残るどの形でも、{result}。"
  no-shape: "{reasons}{cell:cell}に残るどの形でも、{result}。"
forced-extension:
  name: 一本道
  lesson: |
    数字のマスや、線の先端に注目します。盤の外、線が通り終えたマス、別の数字の線には進めません。
    行き先がひとつだけなら線はそこへ進み、分かれ道に出るまで伸び続けます。
  text: "{tip:cell}にある{label:line}は行き先がひとつしかないので、{last:cell}へ進みます。"
  run: "{tip:cell}にある{label:line}は行き先がひとつしかなく、その先も一本道なので、{route:route}と進みます。"
  hug: "{tip:cell}にある{label:line}はどのマスでも行き先がひとつしかないので、壁に沿って{route:route}と進みます。"
  abreast: どのマスでも行き先がひとつしかないので、{lines}。
no-mixing:
  name: 混線禁止
  lesson: |
    数字の違う線どうしはつながりません。先端がとなり合っていたら、その間に×を付けます。
    ふたつの数字にはさまれたマスも両方にはつなげないので、取れる形が限られます。
  text: "{cell:cell}は{label:line}、{others:area}は{other:line}です。違う線どうしは結べないので、{result}。"
  several: "{cell:cell}は{label:line}で、{others:area}は別の線です。違う線どうしは結べないので、{result}。"
  hidden: "{other:cell}の{label:line}は両端がほかにあるので、{cell:cell}の「?」にはつながりません。したがって、{result}。"
  both-hidden: "「?」はどれも、ひとつしかない数字の相手です。{cell:cell}の「?」はほかの「?」とつながらないので、{result}。"
no-loop:
  name: 輪の禁止
  lesson: |
    どの線にも端がふたつあり、どちらも数字のマスです。ひと続きの線の両端がとなり合っているとき、
    そこを結ぶと端のない輪になってしまうので、×を付けます。
  text: "{route:route}の線は両端がとなり合っています。そこを結ぶと輪になるので、{result}。"
fill:
  name: マス埋め
  lesson: |
    線がマスを通るときは、ふたつの辺を使います。盤の隅のように、必ず線が通るマスに道がふたつしかなければ、
    両方を使います。classicルールでは「解はすべてのマスを使う」という慣習に頼る手筋です。
  text: "{cell:cell}にも線が通るはずですが、道はふたつしかありません。したがって、{result}。"
  known: "{cell:cell}に線が通ることは分かっていて、道はふたつしかありません。したがって、{result}。"
dead-end:
  name: 袋小路
  lesson: |
    線がマスを通るには、入口と出口が必要です。道がふたつ未満のマスは空きマスになります。
    どの数字からも切り離された区画も同じです。
  text: "{cell:cell}に線が入っても出口がないので、{result}。"
  island: "{cells:area}にはもうどの線も入れないので、空きマスになります。"
corner:
  name: 角の連鎖
  lesson: |
    曲がり角の内側のマスに注目します。角の腕につなぐとUターンになります。空きマスだと、角をそちらへ裏返した
    別解ができます。つまり内側のマスは、数字であるか、同じ向きに曲がるかのどちらかです。斜め先のマスも同様です。
  text: "{second:cell}は{first:cell}の角（{glyph}）の内側にあり、数字ではないので、同じ向きに曲がります。"
  long: 角の内側のマスは、数字でなければ同じ向きに曲がります。{first:cell}の角（{glyph}）は、{second:cell}から{last:cell}まで斜めに続きます。
  text-clue: "{second:cell}は{first:cell}の角（{glyph}）の内側にあり、数字ではないので、同じ向きに曲がります。その内側の{clue:cell}の線は、角と反対の側へ出ます。"
  long-clue: 角の内側のマスは、数字でなければ同じ向きに曲がります。{first:cell}の角（{glyph}）は{last:cell}まで斜めに続き、その内側の{clue:cell}の線は、角と反対の側へ出ます。
  filled: "{first:cell}にも線が通るはずで、道はふたつしかないので、そこで曲がります。{repeats}"
no-u-turn:
  name: Uターン禁止
  lesson: |
    2×2の正方形の3辺を通る線は、残りの1辺で近道できます。それでは別解ができますし、flowルールではそもそも反則です。
    2辺が引かれた正方形では、残りの2辺に×を付けます。近道すると空きマスができるfillルールでは使えません。
  text: "{first:cell}から{last:cell}までの正方形には、すでに2辺が引かれています。3辺目を引くと近道のできるUターンになるので、{result}。"
no-self-touch:
  name: 自己接触禁止
  lesson: |
    自分のとなりに戻ってくる線は、Uターンと同じく、そこで近道できます。だから同じ線のとなり合う2マスはつながり、
    つなげない場所で自分と接するマスへは進みません。
  join: "{cells:area}はとなり合っていて、どちらも{label:line}です。遠回りすると近道ができてしまうので、{result}。"
  text: "{label:line}が{cell:cell}へ進むと、{cells:area}で自分と接してしまいます。したがって、{result}。"
  stray: "{remove:links}をつなぐと、{route:route}の線が自分のとなりに戻り、近道ができてしまいます。したがって、{result}。"
diagonal-chain:
  name: 斜めの連鎖
  lesson: |
    曲がり角は、数字を包むところまで斜めに続きます。曲げる前に、その斜めの先を見ましょう。盤の端や、同じ向きに
    曲がれないマスに当たるなら、そこでは曲がれません。曲がり方が減ると、マスの形がひとつに決まることがよくあります。
    盤の端の線がたいていまっすぐなのは、このためです。
  next: "{cell:cell}で{glyph}と曲がるには内側に数字か同じ角が必要ですが、{obstacle}。"
  far: "{cell:cell}で{glyph}と曲がると角が数字まで斜めに続くはずですが、{obstacle}。"
  clue: "{end:cell}の数字は角と反対の側へ線を出せません"
  mixes: "{end:cell}で同じように曲がると違う数字の線がつながります"
  edge: "{end:cell}で盤の端に当たります"
  blocked: "{end:cell}はその向きに曲がれません"
stretch:
  name: ひと続き
  name-hug: 壁づたい
  name-abreast: 並走
  lesson: |
    線の先端に鉛筆を置き、1マスごとに行き先を調べます。線はUターンせず、自分のとなりへ戻らず、斜めの先に数字があるときしか
    曲がりません。すると何マスも行き先がひとつに決まり、線は盤の端やとなりの線に沿って伸びます。並んだ線は、交互に伸びていきます。
  text: "{tip:cell}にある{label:line}は{last:cell}へ進みます。{reasons}"
  run: "{label:line}は、途中に選ぶ余地がなく、{route:route}と進みます。{reasons}"
  hug: "{label:line}は、途中に選ぶ余地がなく、{tip:cell}から{last:cell}まで壁に沿って進みます。{reasons}"
  abreast: 途中に選ぶ余地がなく、{lines}。{reasons}
  line: "{label:line}が{route:route}と進みます"
  piece: 線が{route:route}と進みます
  u-turn: "{cells:area}では、ほかへ進むとUターンになります。"
  touch: "{cells:area}では、ほかへ進むと線が自分と接します。"
  ring: "{cells:area}では、ほかへ進むと輪になります。"
  bend: "{cells:area}で曲がっても、斜めの先に数字がありません。"
  fills: "{cells:area}には線が通るはずで、道はそのふたつしかありません。"
  meets: "{cells:area}で同じ線と出会い、遠回りすると近道ができてしまいます。"
along-the-wall:
  name: 外周の組
  lesson: |
    壁（盤の端や、すでに引いた線）に沿って歩きます。ある組の両方の先端が、ほかの先端をはさまずに続いて現れたら、その線は
    あいだの壁を囲い込みます。ほかの組がどれも、壁にある先端や接している数字で外側につながっていれば、その内側には入れません。
    壁ぎわのマスも使うはずなので、すべてその線が通ります。入れ子の組では、いちばん外側の組から決まり、それが次の組の壁になります。
  text: "{label:line}の先端{tip:cell}と{goal:cell}は壁に沿って続いて現れ、ほかの組はどれも外側につながっています。あいだの壁ぎわにはほかの線が入れないので、{label:line}が{route:route}と進みます。"
  cells: "{label:line}の先端{tip:cell}と{goal:cell}は壁に沿って続いて現れ、ほかの組はどれも外側につながっています。あいだの壁ぎわにはほかの線が入れないので、{result}。"
two-for-two:
  name: 二対二
  lesson: |
    2×2の正方形の対角にふたつの先端があり、どちらも残りの2マスにしか進めない形を探します。その2マスがあと1本ずつしか
    線を受けられないなら、どちらの組み合わせでも両方ふさがります。ほかの線はそこへつなげません。隅の数字のまわりによく現れます。
  text: "{tips:area}はどちらも{hosts:area/or}にしか進めず、その2マスはあと1本ずつしか線を受けられません。両方ともふさがるので、{result}。"
reach:
  name: 届く範囲
  lesson: |
    線と×は、盤をいくつかの区画に分けます。それぞれの数字がどこまで届くかをたどりましょう。線は、もう一方の端へ
    抜けられない区画には入りません。ひとつの数字しか届かない線はその数字の線で、どの数字も届かないマスは空きマスです。
  text: "{cells:area}からは、{label:line}のもう一方の端{goal:cell}へ抜けられません。したがって、{result}。"
  only: "{cell:cell}の線に届くのは{label:line}だけです。したがって、{result}。"
  wall: "{label:line}が{cell:cell}の線につながると、{other:line}を最後までつなぐ道がなくなります。したがって、{result}。"
  none: "{cell:cell}にはどの線も届かないので、{result}。"
bottleneck:
  name: 関所
  lesson: |
    ある組の両端を結ぶどの道も同じ1マスを通るなら、そのマスはその組のものです。ほかの線は入れません。
  text: "{label:line}が{start:cell}から{goal:cell}へ行く道は、どれも{neck:cell}を通ります。したがって、{result}。"
crossing:
  name: 交差
  lesson: |
    空いている区画の壁（盤の端や、すでに引いた線）に沿って一周します。2組の端が1、2、1、2と交互に現れたら、
    先に引いた線がもう一方の組を分断してしまいます。そうなる線には×を付けます。
  text: "{label:line}が{tip:cell}から{cell:cell}へ進むと、{rule:broken}。したがって、{result}。"
which-side:
  name: 左右の決定
  lesson: |
    壁から壁へ渡る線は、盤を仕切る囲いになります。壁、数字、壁とめぐる何本かの線も同じです。斜めにでも接している数字は、
    あいだを線が通れないので、ひとつの壁とみなします。どの組も、両端が囲いの同じ側になければなりません。線が数字の脇を通る前に、
    その数字がどちら側に残るか、相手はどちら側にあるかを確かめましょう。それぞれの線の道すじは、分からなくてかまいません。
  text: "{label:line}が{tip:cell}から{cell:cell}へ進むと、{rule:broken}。したがって、{result}。"
pocket:
  name: 袋
  lesson: |
    線が区画を仕切るときは、その区画に両方の先端が面している組を数えます。ひとつもなければ、区画は空いたままです。
    ひとつだけなら、その線だけで埋めることになりますが、それができるのは幅1の一本道だけです。広い区画では線が自分と接します。
  text: "{label:line}が{tip:cell}から{cell:cell}へ進むと、{rule:broken}。したがって、{result}。"
gap:
  name: すき間の本数
  lesson: |
    壁や数字のすき間を通れる線は、1マスにつき1本です。マスは縦横にも斜めにも数えます。すき間の両側に端が分かれている組を
    数えましょう。それだけでマスを使い切るなら、ほかの線は入れず、1本で2マスを使うこともできません。
  text: "{label:line}が{tip:cell}から{cell:cell}へ進むと、{rule:broken}。したがって、{result}。"
parity:
  name: 市松
  lesson: |
    盤を市松模様に塗ると、線はいつも黒マスと白マスをつなぎます。空いたマスにはあと2本、先端にはあと1本の線が必要です。
    ある範囲で一方の色のほうが多く必要とする分は、外とつなぐしかありません。外への道がちょうどその数なら、すべて使います。
    もう一方の色には、外とつなぐ余裕がありません。
  text: 盤を市松模様に塗ります。{more:area}は同じ色で、あと{need}本の線が必要です。もう一方の色の{fewer:area}が受けられるのは{can}本だけです。残りはこの範囲の外とつなぐしかなく、その道は{ways}本しかありません。したがって、{result}。
  even: 盤を市松模様に塗ります。{more:area}は同じ色で、あと{need}本の線が必要ですが、つなげる先は{fewer:area}だけです。それでこれらのマスはふさがるので、{result}。
diagonal-wall:
  name: 斜めの壁
  lesson: |
    曲がり角は、数字に当たるまで斜めに続き、重なった角は壁になります。線を曲げる前に、その斜め全体を思い浮かべましょう。
    違う数字をつないだり、組を分断したり、数字を反対側に残したりすることがあります。
  text: "{label:line}が{tip:cell}から{cell:cell}へ進むと、{first:cell}の角（{glyph}）が{last:cell}まで斜めに続きます。すると、{rule:broken}。したがって、{result}。"
blind-alley:
  name: 行き止まり
  lesson: |
    先端の行き先には、入ると選ぶ余地のなくなる通路があります。出口まで目でたどりましょう。そこで行き詰まったり、
    自分と接したり、ほかの組を締め出したりするなら、線はその通路に入りません。となりの線をそこへ追い込むこともできません。
  text: "{label:line}が{tip:cell}から{cell:cell}へ進むと、{route:route}と進むしかありません。すると、{rule:broken}。したがって、{result}。"
  pushed: "{label:line}が{tip:cell}から{cell:cell}へ進むと、となりの{other:line}は{route:route}と進むしかありません。すると、{rule:broken}。したがって、{result}。"
what-if:
  name: 仮定法
  lesson: |
    手筋が見つからないときは、線か×をひとつ仮に置いて、そこから決まることを追います。線が行き詰まる、組が分断される
    などルールが破れたら、その仮定は誤りです。行き先がふたつの先端から試すのが近道です。
    当て推量ではありません。残すのは「そうはならない」という証明だけです。
