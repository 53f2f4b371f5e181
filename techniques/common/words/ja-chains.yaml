chain:
  first: "{start:cells}が{start:values}でなければ、{link}。"
  next: "すると{start:cells}は{start:values}でなくなり、{link}。"
  ends: "{first:cells/or}が{first:values}か、{last:cells/or}が{last:values}です"
  ends-alike: "{both:cells/or}が{both:values}です"
link:
  set: "{end:cells/or}が{end:values}です"
step:
  chain: "{story:/sentences} つまり、{ends}。どちらにしても、{result}。"
  loop: "{story:/sentences} これで{first:cells}は{first:values}でなくなり、輪が閉じます。輪の中で消す側と消される側のどちらかは必ず成り立つので、{result}。"
  returns: "{story:/sentences} これは出発点と食い違うので、{result}。"
  along: "すると、{link}。したがって、{result}。"
  used-up: "残りは{scope:cells}で使い切るので、{result}。"
  trap: "強リンクを2色に塗り分けます。「{on:candidates/comma}」か「{off:candidates/comma}」の、どちらかがすべて成り立ちます。どちらの色でも、{result}。"
  wrap: "強リンクを2色に塗り分けます。「{on:candidates/comma}」か「{off:candidates/comma}」の、どちらかがすべて成り立ちます。前の色は自分どうしでぶつかるので、{result}。"
  empties: "強リンクを2色に塗り分けます。「{on:candidates/comma}」か「{off:candidates/comma}」の、どちらかがすべて成り立ちます。前の色だと、{emptied:broken}。したがって、{result}。"
  clash: "「{suppose:are}」と仮定すると、最後に{breaks:broken}。したがって、{result}。"
  clash-without: "「{suppose:are-not}」と仮定すると、最後に{breaks:broken}。したがって、{result}。"
  agree:
    both-ways: "「{suppose:are}」が正しくても正しくなくても、同じ結果になります。したがって、{result}。"
