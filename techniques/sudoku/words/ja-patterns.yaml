naked-quad:
  name: 裸のクアッド
  lesson: |
    同じ行・列・ブロックで、候補を合わせても4種類しかない4マスを探します。4つの数字はこの4マスで使い切るので、ほかのマスには入れません。
hidden-quad:
  name: 隠れクアッド
  lesson: |
    行・列・ブロックの中で、同じ4マスにしか入れない4つの数字を探します。その4マスはこの4つで埋まるので、ほかの候補を消せます。
jellyfish:
  name: ジェリーフィッシュ
  lesson: |
    Xウィングを4本に広げた形です。ある数字が同じ4列にしか入れない行が4つあれば、列の残りのマスからその数字を消せます。
finned-x-wing:
  name: ひれ付きXウィング
  lesson: |
    Xウィングの角と同じブロックに、余分な場所（ひれ）がある形です。ひれに数字が入るか、Xウィングが成り立つかのどちらかです。
    Xウィングで消せるマスのうち、すべてのひれが見えるマスから数字を消せます。ひれの隣の角が欠けた形は「刺身」と呼ばれます。
finned-swordfish:
  name: ひれ付きソードフィッシュ
  lesson: |
    ソードフィッシュに、ひとつのブロックに収まる余分な場所（ひれ）が付いた形です。
    ひれに入っても、ソードフィッシュが成り立っても消えるマスから、数字を消せます。
finned-jellyfish:
  name: ひれ付きジェリーフィッシュ
  lesson: |
    ジェリーフィッシュに、ひとつのブロックに収まる余分な場所（ひれ）が付いた形です。
    ひれに入っても、ジェリーフィッシュが成り立っても消えるマスから、数字を消せます。
xy-wing:
  name: XYウィング
  lesson: |
    候補がXYのマス（軸）と、そこから見えるXZのマス、YZのマス（翼）を探します。軸がどちらの数字でも、片方の翼はZになります。
    両方の翼が見えるマスからZを消せます。
  text: "{pivot:cells}は{pivot:values/or}です。{one:values}なら{one:cells}が、{other:values}なら{other:cells}が{remove:values}になります。どちらにしても、{result}。"
xyz-wing:
  name: XYZウィング
  lesson: |
    XYウィングの軸にZもある形です。3マスのどれかがZになるので、軸と両方の翼が見えるマスからZを消せます。
  text: "{pivot:cells}は{pivot:values/or}です。{one:values}なら{one:cells}が、{other:values}なら{other:cells}が、それ以外なら自分自身が{remove:values}になります。どの場合も、{result}。"
w-wing:
  name: Wウィング
  lesson: |
    候補が同じXZで互いに見えない2マスと、Xの場所が2か所だけでそれぞれが片方のマスから見える行・列・ブロックを探します。
    そのXのせいで少なくとも片方のマスはZになります。両方が見えるマスからZを消せます。
  text: "{base:cells}は、どちらも{base:values/or}です。{bridge:houses}の{link:values}は{link:cells/or}に入り、それが見えるほうのマスは{remove:values}になります。したがって、{result}。"
remote-pair:
  name: リモートペア
  lesson: |
    候補が同じふたつだけのマスを、互いに見える順にたどります。ふたつの数字は交互に入ります。
    奇数番目と偶数番目の両方が見えるマスからは、どちらの数字も消せます。
  text: "これらのマスはどれも{pair:values/or}で、{on:cells/comma}に一方、{off:cells/comma}にもう一方が入ります。両側が見えるマスにはどちらも入れないので、{result}。"
simple-coloring:
  name: シンプルカラーリング
  lesson: |
    数字をひとつ選び、入れる場所が2か所だけの行・列・ブロックで、その2か所を反対の色に塗ります。つながる限り塗り広げると、
    数字はどちらかの色のマスすべてに入ります。両方の色が見えるマスからは数字を消せます。同じ色どうしが見え合うなら、その色は誤りです。
multi-coloring:
  name: マルチカラーリング
  lesson: |
    ひとつの数字で、別々のふたつのかたまりを塗り分けます。一方のある色から他方のある色が見えるなら、その2色は両立しないので、
    反対の色のどちらかが正解です。反対の2色が見えるマスから数字を消せます。他方の2色とも見える色は誤りです。
  bridge: "{on:values}をふたつのかたまりで塗り分けます。ひとつは「{on:cells/comma}」か「{off:cells/comma}」、もうひとつは「{base:cells/comma}」か「{pivot:cells/comma}」です。前者どうしは両立しないので、後者のどちらかが成り立ちます。どちらでも、{result}。"
  both: "{on:values}をふたつのかたまりで塗り分けます。ひとつは「{on:cells/comma}」か「{off:cells/comma}」、もうひとつは「{base:cells/comma}」か「{pivot:cells/comma}」です。最初の組はもうひとつのかたまりのどちらとも両立しないので、{result}。"
medusa:
  name: メデューサ
  lesson: |
    数字をまたぐカラーリングです。候補がふたつのマスでも、そのふたつを反対の色に塗ります。どちらかの色の候補がすべて正解です。
    両方の色とぶつかる候補は消せます。自分どうしでぶつかる色や、あるマスの候補をすべて消してしまう色は誤りです。
sue-de-coq:
  name: スー・ド・コック
  lesson: |
    線とブロックの交わりで、マスの数より数字がふたつ以上多いマスの組を探します。線とブロックから、その数字を取り合わない助けのマスを足し、
    マスと数字の数をそろえます。どの数字も一度ずつ使われるので、線の数字は線の残りから、ブロックの数字はブロックの残りから消せます。
  text: "{line:houses}と{box:houses}の交わりにある{pivot:cells}の候補は{pivot:values/comma}です。線の{base:cells}とブロックの{cover:cells}を合わせると、どの数字もこれらのマスで使い切ります。したがって、{result}。"
als-xz:
  name: ALS-XZ
  lesson: |
    ALSとは、同じ行・列・ブロックにあり、マスの数より数字がひとつだけ多い組です。数字がひとつ消えると、残りはすべて使われます。
    Xどうしがすべて見え合うふたつのALSでは、片方はXなしで確定します。両方にZがあれば、それらのZがすべて見えるマスからZを消せます。
  text: "{one:cells}（{one:values/comma}）と{other:cells}（{other:values/comma}）は、どちらも数字がひとつだけ余る組です。{pivot:values}は片方にしか入らないので、もう片方は{remove:values}を含む残りの数字をすべて使います。したがって、{result}。"
  double: "{one:cells}（{one:values/comma}）と{other:cells}（{other:values/comma}）は、どちらも数字がひとつだけ余る組です。{pivot:values}をひとつずつ分け合うしかなく、残りの数字はすべて使われます。したがって、{result}。"
als-xy-wing:
  name: ALS-XYウィング
  lesson: |
    3つのALSでできたXYウィングです。軸の組は、それぞれの翼の組と、片方にしか入らない数字を共有します。軸はその少なくとも一方を使うので、
    どちらかの翼が確定します。両方の翼にある数字は、そのすべてが見えるマスから消せます。
als-chain:
  name: ALSチェーン
  lesson: |
    ALSをつないだ連鎖です。最初の組にZがなければその組は確定し、次の組から数字を奪い、順に確定して、最後の組にZが入ります。
    両端のZがすべて見えるマスからZを消せます。
death-blossom:
  name: デスブロッサム
  lesson: |
    マスをひとつ（茎）選び、候補ごとに、その数字で確定するALS（花びら）を探します。どの花びらにもZがあれば、
    茎が何であってもどれかにZが入ります。それらのZがすべて見えるマスからZを消せます。
  petal: "{stem:values}なら{petal:cells}の組が確定して{target:values}が入ります"
  text: "{pivot:cells}は{pivot:values/or}です。{story:/clauses}。どの場合も、{result}。"
aligned-pair:
  name: 整列ペア排除
  lesson: |
    2マスの埋め方をすべて書き出します。見え合うマスで数字が重なる埋め方と、2マスから見えるマスの候補を使い切る埋め方を消します。
    どの埋め方にも残らない候補は消せます。
aligned-triple:
  name: 整列トリプル排除
  lesson: |
    3マスの埋め方をすべて書き出します。見え合うマスで数字が重なる埋め方と、3マスから見えるマスの候補を使い切る埋め方を消します。
    どの埋め方にも残らない候補は消せます。
step:
  finned: "{because:houses}の{digit}は、{covers:houses}か、ひれの{pivot:cells}にしか入れません。ひれに入っても、フィッシュがこれらの線を使い切っても、{result}。"
  aligned: "{base:cells}の埋め方をすべて試します。{remove:cells}が{remove:values/or}になる埋め方は、数字が重なるか、{link:cells/or}に入る数字がなくなります。したがって、{result}。"
