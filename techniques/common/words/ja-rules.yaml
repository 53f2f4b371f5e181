step:
  enough: "{because:/clauses}。もう数が足りているので、{result}。"
  all-needed: "{because:/clauses}。残りがすべて必要なので、{result}。"
  too-few-left: "{because:/clauses}。残りを足しても次に許される数には届かないので、{result}。"
  last-way: "{because:/clauses}。これを満たす方法はひとつしか残っていないので、{result}。"
  ways-to-add: "{because:/clauses}。組み合わせは {ways} しかないので、{result}。"
  out-of-range: "{because:/clauses}。ほかの数では残りをどう選んでも和が合わないので、{result}。"
  every-way: "{because:/clauses}。残るどの満たし方でも、{result}。"
  every-way-together: "{because:/clauses}。これらをすべて満たすどのやり方でも、{result}。"
  innies: "{area}の合計は{whole}で、その中に収まる和は合わせて{parts}です。残る{base:cells}で{rest}になるので、{result}。"
  outies: "{area}の合計は{whole}で、そこにかかる和は合わせて{parts}です。はみ出す{base:cells}で{rest}になるので、{result}。"
  no-fork: 線は{base:cells}を通っていて、枝分かれはしないので、{result}。
  goes-on: "{base:cells}の線の行き先はひとつしかないので、{result}。"
  blind-end: "{remove:cells}に線を引くと行き止まりになるので、{result}。"
  closes-early: "{remove:cells}を引くと、長さ{length}のこの線が輪になり、ほかの線が取り残されます。輪はひとつだけなので、{result}。"
  ring-closed: 輪はもう閉じていて、ほかに輪はないので、{result}。
  odd-rim: 輪は、領域に入った回数だけ外へ出ます。この領域の境をこれまでに{crossings}回横切っていて、未定なのは{set:cells}だけなので、{result}。
  even-rim: 輪は、領域に入った回数だけ外へ出ます。この領域の境をこれまでに{crossings}回横切っていて、未定なのは{remove:cells}だけなので、{result}。
  two-openings: 輪の一部が、出入口のふたつしかない領域の中にあります。入るのと出るのに両方が必要なので、{result}。
  only-link: "{because:/clauses}。{set:cells}がないと一部が切り離されてしまうので、{result}。"
  cut-off: "{because:/clauses}。{remove:cells}をほかとつなぐ道はないので、{result}。"
  finished: "{base:cells}のかたまりは大きさ{nodes}で完成しているので、{result}。"
  between-seeds: "{remove:cells}を使うと、別々の大きさを持つふたつのかたまりがつながってしまうので、{result}。"
  way-out: "{because:/clauses}。{set:cells}がないと完成できないかたまりがあるので、{result}。"
  no-piece: "{because:/clauses}。{remove:cells/or}をどのかたまりに入れても全体が収まらないので、{result}。"
  followed: "{told} すると、{breaks:broken}。したがって、{result}。"
one-rule:
  name: ルールから
scale:
  pencil: rizumeのペンシルパズル尺度
trial:
  holds: 「{them:are}」と仮定します。
  fails: 「{them:are-not}」と仮定します。
  then: 「{rule}」から、{result}。
passage:
  name: 一本道
  lesson: |
    途中で曲がる先のない辺の並びは、全部通るか、まったく通らないかです。1本の辺と考えて、通すと小さな輪ができたり、ほかのルールに反したりするなら、すべてに×を付けます。
  unused: これらの辺は一本道なので、全部通るか、まったく通らないかです。通すと、{breaks:broken}。したがって、{result}。
  needed: これらの辺は一本道なので、全部通るか、まったく通らないかです。通さないと、{breaks:broken}。したがって、{result}。
