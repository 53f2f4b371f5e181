scale:
  numberlink: rizumeのナンバーリンク用の尺度
forced-extension:
  name: 一本道
  lesson: |
    数字のマスや、線の先端に注目します。盤の外、線が通り終えたマス、別の数字の線には進めません。
    行き先がひとつだけなら線はそこへ進み、分かれ道に出るまで伸び続けます。
  text: "{tip:cell}にある{label:line}は行き先がひとつしかないので、{last:cell}へ進みます。"
  run: "{tip:cell}にある{label:line}は行き先がひとつしかなく、その先も一本道なので、{route:route}と進みます。"
no-mixing:
  name: 混線禁止
  lesson: |
    数字の違う線どうしはつながりません。先端がとなり合っていたら、その間に×を付けます。
  text: "{cell:cell}は{label:line}、{others:area}は{other:line}です。違う線どうしは結べないので、{result}。"
  several: "{cell:cell}は{label:line}で、{others:area}は別の線です。違う線どうしは結べないので、{result}。"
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
