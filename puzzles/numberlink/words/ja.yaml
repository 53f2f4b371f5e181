instructions-classic: "同じ数字どうしを縦横の線でつなぎます。線は交差せず、1マスに1本だけ通ります。空くマスがあってもかまいません。"
instructions-fill: "同じ数字どうしを縦横の線でつなぎます。線は交差せず、すべてのマスを1本ずつ通ります。"
instructions-flow: "同じ数字どうしを縦横の線でつなぎます。線は交差せず、すべてのマスを1本ずつ通り、自分自身と隣り合いません。"
instructions-hidden: "?は、数字を伏せた線の端です。"
line:
  named: "{label}の線"
  several: "{labels}の線"
  unnamed: 線
more-cells: ほか{count}マス
holds:
  linked: "{links:links}はつながります"
  "on": "{cells:area}は{label:line}が通ります"
  unused: "{cells:area}は空きマスです"
fails:
  linked: "{links:links}はつながりません"
  "on": "{cells:area}は{label:line}が通りません"
  unused: "{cells:area}は線が通ります"
rule:
  end: "{cells:area}からは線が1本だけ出ます"
  end-broken: "{cells:area}から線をちょうど1本出すことができません"
  through: "{cells:area}に入った線は、別の一辺から出ていきます"
  through-broken: "{cells:area}の線に行き先がありません"
  fill: "{cells:area}には線が通ります"
  fill-broken: 空きマスにできない{cells:area}に線を通せません
  cell: "{cells:area}を通る線は1本までです"
  same: "{link:links}をつなぐなら、両側は同じ線です"
  same-broken: "{link:links}を通る線が、別々の数字をつないでしまいます"
  cell-broken: "{cells:area}はどの線にもなれません"
  other-end: "{label:line}は、ちょうどひとつの「?」で終わります"
  other-end-broken: "{label:line}を、ちょうどひとつの「?」で終えることができません"
  ring: "{route:route}は輪になりません"
  ring-broken: "{route:route}が輪になってしまいます"
  shortcut: 線は{route:route}と遠回りしません
  shortcut-broken: "{route:route}の線が、自分のとなりに戻ってきてしまいます"
  touch: "{cells:area}がどちらも{label:line}なら、2マスはつながります"
  touch-broken: "{label:line}が{cells:area}で自分と接してしまいます"
  bend: "{first:cell}の角は、斜めに{last:cell}まで続きます"
  bend-broken: "{first:cell}の角は斜めに続くはずですが、{last:cell}で行き詰まります"
  cut: "{label:line}には{cell:cell}からの出口が必要です"
  cut-broken: "{label:line}が{cell:cell}のまわりに閉じ込められ、もう一方の端に届きません"
  island: "{cells:area}を使えるのは、外から入ってくる線だけです"
  island-broken: どの線も{cells:area}に入れません
  cross: "{one:line}と{other:line}は交差しません"
  cross-broken: "{one:line}と{other:line}の端が同じ壁に沿って交互に並び、2本が交差してしまいます"
  turns: "{labels:lines}は交差しません"
  turns-broken: "{labels:lines}の先端が、同じ壁に沿って交互に並びます。{fence:lines}がどこを通っても{one:cell}と{other:cell}はその両側に分かれ、{chain:lines}をつなげません"
  fence: "{labels:lines}は交差しません"
  fence-broken: "{fence:lines}は、どこを通っても、両端の壁と合わせて囲いになります。{one:cell}と{other:cell}はその内と外に分かれ、{chain:lines}をつなげません"
  chain: "{labels:lines}は交差しません"
  chain-broken: "{fence:lines}が両端の壁と合わせて囲いになり、{one:cell}と{other:cell}はその内と外に分かれます。ところが、同じ壁や数字を介して続く{chain:lines}はこの2マスのあいだを渡るはずで、囲いを越えられません"
  tangle: "{labels:lines}は交差しません"
  tangle-broken: "{labels:lines}は、それぞれどちら側へ出ても、壁から出る順序のせいでどれか2本が交差してしまいます"
  gap: "{cells:area}を通れる線は{room}本までです"
  gap-broken: "{labels:lines}がすべて{cells:area}のすき間を通ることになりますが、そこには{room}本しか入りません"
  lost-pocket: "{cells:area}の区画にも線が通ります"
  lost-pocket-broken: 空きマスにできない{cells:area}の区画に、両方の先端が面している組がなくなります
  pocket: "{cells:area}の区画は1本の線では埋まりません"
  pocket-broken: "{cells:area}の区画を{labels:lines}だけで埋めることになり、線が自分と接してしまいます"
  wall: "{cells:area}に入れるのは{label:line}だけです"
option:
  rules:
    classic: ルール：classic（空きマスがあってもよい）
    fill: ルール：fill（すべてのマスを使う）
    flow: ルール：flow（すべてのマスを使い、線は自分と接しない）
