tui:
  kind: {heyawake: へやわけ}
instructions: 黒マスをとなり合わないように塗ります。数字はその部屋の黒マスの数です。白マスはひとつながりで、まっすぐ3部屋にまたがりません。
are-so: "{cells}は黒マスです"
are-not-so: "{cells}は白マスです"
rule:
  room: "{room}の部屋の黒マスは{shaded}個です"
  room-broken: "{room}の部屋の黒マスをちょうど{shaded}個にできません"
  apart: "{first}と{last}の両方を黒マスにはできません"
  apart-broken: "黒マスの{first}と{last}がとなり合います"
  span: "{first}から{last}までは3部屋にまたがるので黒マスがあります"
  span-broken: "{first}から{last}までの白マスが3部屋にまたがります"
  whole: 白マスはひとつながりです
  whole-broken: 黒マスが白マスを分断します
beside-shaded:
  name: 黒マスのとなり
  lesson: |
    黒マスは縦横にとなり合いません。黒マスを塗ったら、そのとなりに点を打ちます。
  text: "{base:cells}は黒マスで、黒マスはとなり合いません。よって、{result}。"
room-count:
  name: 部屋の数字
  lesson: |
    数字の分だけ黒マスがある部屋では、残りは白マスです。残りのマスがちょうど足りるだけなら、すべて塗ります。
  enough: "{room}の部屋の数字は{shaded}で、黒マスはもう入りません。よって、{result}。"
  all-needed: "{room}の部屋の数字は{shaded}で、残りのマスがすべて必要です。よって、{result}。"
two-walls:
  name: 三連禁
  lesson: |
    白マスはまっすぐ3部屋にまたがれません。そのような並びが1マスを残して白マスなら、その1マスを塗ります。
  last-way: "{first}から{last}までがすべて白マスだと3部屋にまたがります。残りは1マスなので、{result}。"
tight-room:
  name: 窮屈な部屋
  lesson: |
    黒マスはとなり合わないので、数字の大きい部屋の塗り方は限られます。1×3の部屋の2は両端、3×3の部屋の5は四隅と中央です。
  every-way-together: "{room}の部屋の数字は{shaded}で、黒マスはとなり合いません。どの塗り方でも、{result}。"
no-cutting-off:
  name: 分断禁
  lesson: |
    白マスはひとつながりです。斜めに接する黒マスと外周は壁になります。塗ると白マスを囲んでしまうマスには点を打ちます。
  only-link: "{remove:cells/or}を塗ると白マスが分断されます。よって、{result}。"
  cut-off: "{set:cells}は黒マスに囲まれ、白マスとつながりません。よって、{result}。"
room-and-walls:
  name: 部屋と三連禁
  lesson: |
    白マスの並びが部屋を通り抜けそうなところには、その部屋の黒マスがひとつ必要です。それで数字を使い切ることがあります。
