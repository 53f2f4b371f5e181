read-clue:
  name: 手がかりを読む
  lesson: |
    まず手がかりをひと通り読み、それだけで分かることを表に書きます。「ベンは犬の飼い主より年上」からは、
    ベンが最年少でないこと、犬の飼い主が最年長でないこと、ふたりが別人であることの3つが分かります。
  text: "{reading:argument}{result}。"
  why: "{clue:quote}は、そのまま表に書きこめます。"
last-box:
  name: 最後のマス
  lesson: |
    どのブロックでも、各行と各列に○がひとつ入ります。ほかのマスがすべて×なら、残ったマスが○です。
  text: "{line:line}は、残るマスがひとつだけです。したがって、{result}。"
  alone: "{category}は、ほかがすべて×です。したがって、{result}。"
  why: "{line:line}には、マスがいくつ残っていますか。"
carry-tick:
  name: ○を写す
  lesson: |
    ボブがパイロットで、パイロットが奈良に住むなら、ボブは奈良に住みます。同じ名前を含むふたつの○から、3つ目の○が決まります。
  text: "{base:are}。したがって、{result}。"
  why: "{base:are}。別のブロックでは何が分かりますか。"
carry-cross:
  name: ×を写す
  lesson: |
    ○で結ばれたふたつの名前は、同じものを指します。一方に付いた×は、もう一方にも付きます。
  text: "{pivot:are}。そして、{base:are-not}。したがって、{result}。"
  why: "{pivot:are}。両方の×を見比べてください。"
clue-tick:
  name: 手がかりで決める
  lesson: |
    ある名前について何か分かったら、その手がかりを読み直します。いまの表では、満たし方がひとつしか残っていないかもしれません。
  text: "{reading:argument}{result}。"
  why: "いまの表を見ながら、{clue:quote}を読み直してください。"
clue-cross:
  name: 手がかりで消す
  lesson: |
    ○が決まらなくても、手がかりは役に立ちます。関係するマスをひとつずつ試し、手がかりを満たせなくなるマスに×を付けます。
  text: "{reading:argument}{result}。"
  why: "{clue:quote}を読み直してください。これを満たせなくなるマスはどれですか。"
nothing-shared:
  name: 共通の候補なし
  lesson: |
    アンが7歳か9歳で、犬の飼い主がそのどちらでもなければ、アンは犬を飼っていません。
    ふたつの名前が組になれるのは、ほかのどの分類にも共通の候補が残っているときだけです。
  text: "{options:options}。ところが、{barred:are-not}。したがって、{result}。"
  why: "{options:options}。そのどれにもなれないのは誰ですか。"
either-way:
  name: どの場合でも
  lesson: |
    手がかりの満たし方をすべて挙げ、それぞれで×になるマスを調べます。どの場合にも×になるマスは、どれが正しいか分からなくても消せます。
  text: "{clue:quote}の満たし方は、「{ways:ways}」のいずれかです。そして、{link:are-not}。したがってどの場合でも、{result}。"
both-clues:
  name: ふたつの手がかりを同時に
  lesson: |
    同じマスに関わるふたつの手がかりについて、両方を満たす場合をすべて挙げます。どの場合にも○のマスは○、どの場合にも○でないマスは×です。
  text: "{clues}をともに満たすのは、「{ways:ways}」のいずれかだけです。したがって、{result}。"
  one: "{clues}をともに満たす方法は、ひとつだけです。{result}。"
  listed-text: "{first:quote}の満たし方は「{ones:ways}」、{second:quote}の満たし方は「{others:ways}」です。互いに合うものだけを残すと、{result}。"
  listed-one: "{first:quote}の満たし方は「{ones:ways}」、{second:quote}の満たし方は「{others:ways}」です。互いに合うのはひと組だけなので、{result}。"
grid:
  locked-names:
    lines: "{items:all}に残る相手は{used:all}だけなので、これらを使い切ります。したがって、{result}。"
