instructions: "同じ色が2個以上つながったかたまりを消して、全消しを目指します。駒は下に落ち、空いた列は左に詰まります。"
color: {other: "「{symbol}」"}
tiles:
  all: "{color}の駒"
  some: "{color}の駒{count}個"
result:
  remove: "{them:group}が消えます"
rule:
  lone-tile: "{color}の駒がひとつだけ残ることはありません"
  lone-tile-broken: "{color}の駒はひとつしかなく、どうしても消せません"
report:
  solved: "{steps}手で全消しして、{score}点です。{optimal:?これより高得点の全消しがないことは証明済みです|見つかった中で最善の手順で、もっとよい手順があるかもしれません}。"
  stuck: 見つかった中で最善の手順は{steps}手・{score}点で、駒が{left}個残ります。全消しできないと証明されたわけではありません。
  impossible: "全消しできないことは証明済みです。この手順は{score}点で、駒が{left}個残ります。{optimal:?すべての手順を調べたので、これが最高点です|見つかった中での最善で、もっとよい手順があるかもしれません}。"
  timeout: "{steps}手・{score}点のところで時間切れになりました。"
  breaks: 初めから、{how}。
check:
  patterns: 全消しできます。どの手もほかに選びようがありません。
  supposing: 全消しできます。手順は理詰めではなく、探索で見つけたものです。
moves: その時点で{tiles}にあるかたまりを、順に消します。
