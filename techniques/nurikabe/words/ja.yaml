finished-island:
  name: シマの完成
  lesson: |
    数字はシマのマスの数です。その数がそろったら、シマに接するマスをすべて塗ります。1は初めから完成しています。
  text: "{cell}の{size}のシマは{size}マスそろっています。したがって、{result}。"
between-clues:
  name: 数字の間
  lesson: |
    シマに入る数字はひとつだけです。ふたつのシマに接するマスは、白だと両方をつないでしまうので塗ります。1マスおいて並ぶ数字の間や、斜めに並ぶ数字の間の2マスがそうです。
  text: "{set:cells/or}が白マスだと、{base:numbers}がひとつのシマになってしまいます。したがって、{result}。"
only-way-out:
  name: シマの出口
  lesson: |
    マスの足りないシマは伸びる必要があり、数字のない白マスは数字につながる必要があります。となりの未定のマスがひとつだけなら、そこは白マスです。
  island: "{cell}の{size}のシマはまだ{has}マスで、伸びる先はひとつだけです。したがって、{result}。"
  stray: 白マスの{base:cells}にはまだ数字がなく、数字へ向かう出口はひとつだけです。したがって、{result}。
wall-way-out:
  name: 黒マスの出口
  lesson: |
    黒マスはすべてひとつながりになります。となりの未定のマスがひとつしかない黒マスのかたまりは、そこへ伸びます。
  text: "{near:cells}の黒マスがほかの黒マスとつながる道は、ひとつしか残っていません。したがって、{result}。"
no-pool:
  name: 2×2禁止
  lesson: |
    2×2がすべて黒マスになってはいけません。3マスが黒なら、残りの1マスは白です。
  last-way: "{base:cells}は黒マスで、もう1マス塗ると2×2のかたまりができます。したがって、{result}。"
unreachable:
  name: 届かないマス
  lesson: |
    白マスは必ずどれかの数字のシマに入ります。黒マスをよけ、ほかのシマに触れずに、それぞれのシマが残りのマス数でどこまで届くかを数えます。どのシマも届かないマスは塗ります。
  text: どのシマも、ほかのシマに触れずに残りのマス数で{set:cells}まで届くことはできません。したがって、{result}。
  walled-in: "{set:cells}は黒マスに囲まれていて、どの数字ともつながれません。したがって、{result}。"
  too-large: "{set:cells}が白マスだと、{base:numbers}がほかの白マスとつながり、{total}マスのシマになってしまいます。したがって、{result}。"
shared-corner:
  name: 出口ふたつの角
  lesson: |
    シマの出口がふたつあり、その両方に接するマスがあるとします。シマがあと1マスなら、どちらへ伸びてもそのマスはシマに接します。そのマスがほかのシマに接しているなら、白だと出口を両方ふさぎます。どちらの場合も塗ります。
  last-cell: "{cell}の{size}はあと1マスで、それは{link:cells/or}です。どちらでも完成したシマは{set:cells}に接するので、{result}。"
  shut-in: "{cell}の{size}は{link:cells/or}へ伸びるしかありません。{set:cells}が白マスだと、ほかのシマの一部になって両方をふさぎます。したがって、{result}。"
needs-room:
  name: シマの広さ
  lesson: |
    シマがまだ届くマスを数えます。ちょうどの数しかなければ、すべて使います。狭い通路の手前だけでは足りなければ、その通路を通ります。
  all: "{cell}の{size}が、ほかのシマに触れずに届くのはちょうど{size}マスです。すべて必要なので、{result}。"
  passage: "{remove:cells/or}を塗ると、{cell}の{size}が届く範囲は{size}マスに足りません。したがって、{result}。"
whole-wall:
  name: 分断禁止
  lesson: |
    黒マスはひとつながりです。斜めに接する白マスの列も黒マスをさえぎるので、その列を閉じて黒マスを分けてしまうマスは塗ります。すでに黒マスから切り離された場所は白マスです。
  only-link: "{set:cells/or}が白マスだと、{base:first}の黒マスがほかから切り離されます。したがって、{result}。"
  cut-off: "{remove:cells}は白マスにさえぎられ、ほかの黒マスとつながれません。したがって、{result}。"
only-owner:
  name: 白マスの持ち主
  lesson: |
    数字のない白マスに届くシマがひとつだけなら、その白マスはそのシマのものです。ほかのシマはそこに触れられません。持ち主はそこまでの道にマスを使うので、道がひとつに決まったり、ほかへ回す余裕がなくなったりします。
  apart: 白マスの{link:cells}に届くのは{base:numbers}だけです。{set:cells/or}が白マスだと、それがほかのシマとつながってしまいます。したがって、{result}。
  too-far: 白マスの{link:cells}に届くのは{base:numbers}だけです。そこへ伸びると{set:cells}まで届く余裕はなく、ほかのシマも届きません。したがって、{result}。
  taken: "{set:cells}に届きうるのは{base:numbers}だけです。しかし白マスの{link:cells}は、それぞれ持ち主がひとつに決まっています。それをつなぐと、どのシマにも道か余裕が残らないので、{result}。"
  way: 白マスの{link:cells}に届くのは{base:numbers}だけで、それには{remove:cells}が欠かせません。したがって、{result}。
  room: "{base:numbers}は、ほかのシマの白マスをよけ、自分の白マスにはつながる必要があります。{remove:cells/or}を塗ると広さが足りません。したがって、{result}。"
  cuts-way: 白マスの{link:cells}に届くのは{base:numbers}だけです。{set:cells/or}が白マスだと、そこへ届かなくなります。したがって、{result}。
  takes-room: "{set:cells/or}が白マスだと、{base:numbers}の広さが足りなくなります。したがって、{result}。"
  no-owner: "{set:cells/or}を白マスにしても、ほかの白マスへの道を残したまま引き取れるシマがありません。したがって、{result}。"
way-home:
  name: 数字への道
  lesson: |
    数字のない白マスは、そこまで届くだけのマスが残っているシマにつながります。どの数字へ向かう道も必ず通るマスは、白マスです。
  way: 白マスの{link:cells}は、{base:numbers/or}のシマに入ります。マス数の足りる道はどれも{remove:cells}を通るので、{result}。
  room: "{remove:cells/or}を塗ると、ほかのシマの白マスをよけた{base:numbers}の広さが足りません。したがって、{result}。"
island-shapes:
  name: シマの形
  lesson: |
    シマがまだ取れる形を書き出します。どの形にも入るマスは白マスで、どの形にも接するマスは黒マスです。
  text: "{cell}の{size}が取れる形は、印の付いたマスの中の{shapes}通りです。どの形でも、{result}。"
crowding:
  name: シマの押し合い
  lesson: |
    シマどうしは接してはいけないので、一方が伸びるとそのぶん他方の場所が減ります。白だとほかのシマの広さが足りなくなるマスや、白マスから数字への道をなくすマスは塗ります。
  cuts-way: 白マスの{link:cells}は、{base:numbers/or}のシマに入ります。{set:cells/or}が白マスだと、そこへの道はふさがるか、マス数が足りなくなります。したがって、{result}。
  takes-room: "{set:cells/or}が白マスだと、{base:numbers}の広さが足りなくなります。したがって、{result}。"
  no-owner: "{set:cells/or}を白マスにしても、ほかの白マスへの道を残したまま引き取れるシマがありません。したがって、{result}。"
pool-reach:
  name: 2×2へ届くシマ
  lesson: |
    どの2×2にも白マスが必要なので、どれかのシマがそこへ届かなければなりません。そこへのどの道も通るマスは白マスです。シマのマスを使い切ってしまうマスや、道をふさぐマスは塗ります。
  way: "{first}から{last}までの2×2には白マスが必要で、そこへ届くのは{base:numbers}だけです。どの道も{remove:cells}を通るので、{result}。"
  detour: "{first}から{last}までの2×2には白マスが必要で、そこへ届くのは{base:numbers}だけです。{set:cells/or}が白マスだと届かなくなります。したがって、{result}。"
shapes-that-fit:
  name: 収まる形
  lesson: |
    シマがまだ取れる形を、まわりの黒マスごと書き出します。黒マスを分断する形、2×2を作る形、ほかのシマの場所を奪う形を除き、残りに共通するマスを書き込みます。
  text: "{cell}の{size}が取れる形は{shapes}通りですが、そのうち{failing}通りは{harms}という理由で使えません。残る{left}通りでは、{result}。"
island-cuts-wall:
  name: 黒マスを断つシマ
  lesson: |
    シマと黒マスが同じ通路を必要とするときは、黒マスの道を残します。あるマスの色のせいで、シマが黒マスを分断する場所へ伸びるしかなくなるなら、そのマスは逆の色です。
  text: "{set:cells}が白マスだと、{base:numbers/or}のシマが{link:cells}を使うしかなくなり、黒マスが分断されます。したがって、{result}。"
  shaded: "{remove:cells}を塗ると、{base:numbers/or}のシマが{link:cells}を使うしかなくなり、黒マスが分断されます。したがって、{result}。"
wall-needs-way:
  name: 黒マスの回り道
  lesson: |
    あるマスを白にすると、黒マスの回り道がひとつに決まることがあります。その道が2×2を作ったりシマを閉じ込めたりするなら、そのマスは黒です。
  text: "{set:cells}が白マスだと、黒マスは{link:cells}を通らないとつながりません。すると{breaks:broken}。したがって、{result}。"
