beside-a-star:
  name: 星のまわり
  lesson: |
    星どうしは、ななめにも接しません。星のまわりの8マスに点を打ちます。
  text: "{base:cells}の星にはほかの星が接しないので、{result}。"
finished-unit:
  name: そろった列や領域
  lesson: |
    行、列、領域の星がそろったら、その残りのマスに点を打ちます。
  enough: "{unit}には星がそろっているので、{result}。"
last-places:
  name: 最後の置き場所
  lesson: |
    行、列、領域で、点のないマスが星の数と同じだけしかなければ、すべてに星が入ります。
  all-needed: "{unit}には星の置き場所が{stars}か所しかないので、{result}。"
only-fit:
  name: ひと通りの置き方
  lesson: |
    せまい場所には、星を離して置く方法がひと通りしかないことがあります。一直線の3マスに2個なら両端です。
  text: "{needs:units}にはあと{stars}個の星が必要で、接しないように置く方法はひと通りです。したがって、{result}。"
region-in-a-line:
  name: 列に収まる領域
  lesson: |
    領域の置き場所がすべてひとつの行や列にあり、必要な星の数も同じなら、その行や列の残りに点を打ちます。逆に、置き場所がひとつの領域に収まる行や列は、その領域の星を使い切ります。
  name-over: 領域に収まる列
  under: "{needs:units}の残りの星は{rooms:units}にしか置けず、それで{rooms:units}の星もそろいます。したがって、{result}。"
  over: "{needs:units}の残りの星は{rooms:units}にしか置けず、それでその領域の星もそろいます。したがって、{result}。"
touching-all:
  name: 全部に接するマス
  lesson: |
    星があと1個必要な行、列、領域で、置き場所が固まっていることがあります。そのすべてに接するマスに点を打ちます。2マス並びなら、両わきの4マスです。
  text: "{needs:units}の星は{places:cells/or}に入ります。そのすべてに接する星があると置けなくなるので、{result}。"
blocks:
  name: 2×2のブロック
  lesson: |
    2×2のブロックに星は1個までです。領域や列の置き場所を、必要な星と同じ数のブロックで覆えたら、どのブロックにも1個ずつ入ります。ブロックに置き場所がひとつなら星で、ブロックの置き場所すべてに接するマスは星ではありません。
  text: "{needs:units}にはあと{stars}個の星が必要で、置き場所は{stars}個の2×2（{blocks}）に収まります。2×2に星は1個までなので、どの組にも1個ずつ入り、組のすべてに接するマスには置けません。したがって、{result}。"
  lone: "{needs:units}にはあと{stars}個の星が必要で、置き場所は{stars}個の2×2（{blocks}）に収まります。2×2に星は1個までなので、どの組にも1個ずつ入ります。1マスだけの組があるので、{result}。"
crowding:
  name: 押し出し
  lesson: |
    小さな領域や空きの少ない列の、中やとなりに星を置いてみます。それに接しないマスに残りの星が収まらなければ、そのマスに点を打ちます。
  text: "{needs:units}にはあと{stars}個の星が必要です。{remove:cells/or}に星を置くと、接する置き場所が多すぎて収まりません。したがって、{result}。"
  why: "{needs:units}にはあと{stars}個の星が必要です。星を置くとそれが収まらなくなるマスを探しましょう。"
shadow:
  name: 星の影
  lesson: |
    行、列、領域の最後の星は、まわりのマスに加えて、その残りのマスも消します。そのせいで別の列や領域に星が収まらなくなるマスには、点を打ちます。
  text: "{remove:cells/or}に星を置くと{finished:units}の星がそろいます。残るマスでは{needs:units}の星が収まらないので、{result}。"
  why: 星を置くと{finished:units}の星がそろい、{needs:units}の星が収まらなくなるマスを探しましょう。
counting-regions:
  name: まとめて数える
  lesson: |
    いくつかの領域がいくつかの行に収まり、必要な星の数が同じなら、それらの行の残りに点を打ちます。いくつかの行がいくつかの領域に収まり、必要な星の数が同じなら、それらの領域の残りに点を打ちます。列でも同じです。
  name-under: 列に収まる複数の領域
  name-over: 領域に収まる複数の列
  under: "{needs:units}にはあと{stars}個の星が必要で、それは{rooms:units}にしか置けません。そこに置けるのも{stars}個なので、ほかの領域の星は入りません。したがって、{result}。"
  over: "{needs:units}にはあと{stars}個の星が必要で、それは{rooms:units}にしか置けません。そこに置けるのも{stars}個なので、外側に回す星はありません。したがって、{result}。"
squeeze:
  name: 2列の詰め込み
  lesson: |
    となり合う2行や2列は、2×2のブロックに分けられます。必要な星と同じ数のブロックで置き場所を覆えたら、どのブロックにも1個ずつ入ります。ブロックに置き場所がひとつなら星で、ブロックの置き場所すべてに接するマスは星ではありません。
  text: "{needs:units}にはあと{stars}個の星が必要で、置き場所は{stars}個の2×2（{blocks}）に収まります。どの組にも1個ずつ入り、組のすべてに接するマスには置けません。したがって、{result}。"
  lone: "{needs:units}にはあと{stars}個の星が必要で、置き場所は{stars}個の2×2（{blocks}）に収まります。どの組にも1個ずつ入り、1マスだけの組があるので、{result}。"
leftovers:
  name: はみ出しを数える
  lesson: |
    ぴったりとは重ならない列と領域を比べ、余ったマスを2×2のブロックで覆います。置ける数の合計が必要な数と同じなら、どこも無駄にはできません。
  text: "{needs:units}にはあと{stars}個の星が必要で、置けるのも（{parts}）で{stars}個までです。どれも無駄にできないので、{result}。"
  lone: "{needs:units}にはあと{stars}個の星が必要で、置けるのも（{parts}）で{stars}個までです。どれも欠かせないので、{result}。"
crowding-several:
  name: 数え上げの押し出し
  lesson: |
    列と領域とブロックで数えると、置ける数が必要な数より1個だけ多いことがあります。星を置くとそれ以上に減ってしまうマスには、点を打ちます。
  text: "{remove:cells}に星を置いてまわりを消すと、{needs:units}にはあと{stars}個必要なのに、{room}個（{parts}）しか置けません。したがって、{result}。"
  finishing: "{remove:cells}に星を置いて、まわりと{finished:units}の残りを消すと、{needs:units}にはあと{stars}個必要なのに、{room}個（{parts}）しか置けません。したがって、{result}。"
  why: 星を置くと{needs:units}の星が収まらなくなるマスを探しましょう。
