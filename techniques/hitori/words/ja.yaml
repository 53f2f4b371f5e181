beside-shaded:
  name: 黒マスのとなり
  lesson: |
    黒マスは縦横にとなり合いません。マスを塗ったら、そのとなりに丸を付けます。丸は白マスとして残す印です。
  text: "{base:cells}は黒マスで、黒マスはとなり合いません。したがって、{result}。"
circled-twin:
  name: 白マスと同じ数字
  lesson: |
    同じ行や列に、同じ数字はひとつしか残せません。数字に丸を付けたら、その行と列にある同じ数字を塗ります。
  text: "{base:cells}の{number}が残るので、{line}にほかの{number}は残せません。したがって、{result}。"
sandwich:
  name: はさまれたマス
  lesson: |
    1マスおいて並ぶ同じ数字は、少なくとも一方が黒マスです。間のマスは両方のとなりなので、白マスです。間のマスも同じ数字のときも同様です。
  text: "{base:cells}の{number}は両方は残せず、{remove:cells}はそのどちらにも接しています。したがって、{result}。"
  triple: "{line}に{number}が3つ続いています。真ん中を塗ると{base:cells}が両方残ってしまうので、{result}。"
pair-and-third:
  name: ペアと3つ目
  lesson: |
    となり合う同じ数字は両方は塗れないので、どちらかが残ります。その行や列にあるほかの同じ数字は、すべて塗ります。
  text: "{base:cells}の{number}はとなり合っているので、どちらかが残ります。{line}にほかの{number}は残せないので、{result}。"
no-cutting-off:
  name: 分断禁止
  lesson: |
    白マスはひとつながりです。斜めに接する黒マスの列は、盤の縁と同じく壁になります。その壁を閉じて白マスを囲んでしまうマスには丸を付けます。
  only-link: "{remove:cells/or}を塗ると壁が閉じて、{base:first}がほかの白マスから切り離されます。したがって、{result}。"
  cut-off: "{set:cells}は黒マスにさえぎられ、ほかの白マスとつながれません。したがって、{result}。"
corner:
  name: 角のペア
  lesson: |
    角のマスのとなりはふたつだけで、その両方は塗れません。角の2×2の中で、一方のとなりが同じ数字のペアの片方なら、もう一方のとなりは白マスです。そこを塗るとペアの相手が残り、両方を塗ることになるからです。
  text: "{remove:cells}を塗ると{base:cells}の{number}が残り、同じ数字の{link:cells}も塗ることになります。それでは角が閉じ込められるので、{result}。"
offset-pairs:
  name: ずれたペア
  lesson: |
    同じ数字の組がふたつあり、それぞれの片方どうしがとなり合っているとします。そのふたつは両方は塗れないので、相手のふたつは両方は残せません。相手の両方に接するマスは白マスです。
  text: "{remove:cells}を塗ると{base:cells}が残り、同じ数字の{link:cells}を塗ることになります。そのふたつはとなり合っているので、{result}。"
twins-cut-off:
  name: 残すと分断
  lesson: |
    数字を残すと、その行と列の同じ数字はすべて黒マスになります。それらが合わさって壁を閉じるなら、その数字のほうを塗ります。
  text: "{set:cells}の{number}を残すと、同じ数字の{link:cells}を塗ることになり、{part:first}がほかの白マスから切り離されます。したがって、{result}。"
shade-and-cut:
  name: 塗ると分断
  lesson: |
    マスを塗るととなりが残り、それと同じ数字が黒マスになります。そのひとつかふたつと合わせて壁が閉じるなら、初めのマスは白マスです。
  text: "{remove:cells}を塗ると{base:cells}が残り、同じ数字の{link:cells}も塗ることになります。それでは壁が閉じて{part:first}が切り離されるので、{result}。"
