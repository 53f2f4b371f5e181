list:
  plus: {between: " + ", last: " + "}
  and: {between: 、, last: と}
  or: {between: 、, last: か}
  nor: {between: でも, last: でも}
  comma: {between: 、, last: 、}
  clauses: {between: 。, last: 。また、}
  semicolons: {between: 、, last: 、}
  sentences: {between: " ", last: " "}
are: "{cells}は{values}です"
are-not: "{cells}は{values:/nor}{values:?では|でも}ありません"
are-so: "{cells}が成り立ちます"
are-not-so: "{cells}は成り立ちません"
result:
  set: "{them:are}"
  remove: "{them:are-not}"
step:
  text: "{because:/clauses}。したがって、{result}。"
assumes:
  unique: （解がひとつだけであることを前提にしています。）
  full: （解がすべてのマスを使うことを前提にしています。）
  full-unique: （解がひとつだけで、すべてのマスを使うことを前提にしています。）
  naming: （入れ替えのきく名前をひとつに決めただけです。）
  choice: （これは推論ではなく選択です。この先の手は、この選択から得られる解についてだけ成り立ちます。）
assumed:
  unique: ［唯一解］
  full: ［全マス］
  naming: ［名前］
  choice: ［選択］
doubted:
  unique: ［唯一解？］
  full: ［全マス？］
unworded-rule: ルール {name} が成り立つ
case:
  holds: 仮定：{them:are}。
  fails: 仮定：{them:are-not}。
  broken: 「{rule}」という条件を満たせません
  breaks: すると、{how}。この場合はありえません。
  arrives-at: この場合、{result}。
  arrives: この場合は結論のとおりになります。
color: {red: 赤, green: 緑, blue: 青, yellow: 黄, purple: 紫, orange: 橙}
band: {easy: 初級, medium: 中級, hard: 上級, expert: 難問, extreme: 超難問}
verdict:
  solved: 解けた
  stuck: 行き詰まり
  ambiguous: 複数解
  impossible: 解なし
  unconfirmed: 未確認
  timeout: 時間切れ
  unreadable: 読めない
report:
  solution: 解：
  numbered-solution: 解{number}：
  position: ここまでの盤面：
  solved: "{steps}手の理詰めで解けました。ほかに解はありません。"
  stuck: "{steps}手で行き詰まりました。解はひとつですが、使える手筋が尽きました。"
  ambiguous: 解が{count}個あるため、理詰めではひとつに決まりません。
  ambiguous-many: 解が{count}個以上あるため、理詰めではひとつに決まりません。
  impossible: 解はありません。
  unconfirmed: 解がひとつだけという前提で解に着きました。時間内に数え終わらず、その前提は確かめられていません。
  uncounted: "{steps}手まで進みましたが、理詰めでは解に着かず、解も数え終わりませんでした。"
  doubted: ？の付いた手は未確認の前提に頼っているため、その手から先は誤りかもしれません。
  unused-prose: この問題には文章で書かれたルールが付いていますが、それは使っていません。データにないルールがそこに書かれているかもしれません。
  count-on: もっと長く数えるには、--time-limit に秒数（無制限なら inf）を指定してください。
  timeout: "{steps}手で時間切れになりました。"
  breaks: 最後に、{how}。
  grade: "{scale}で{rating}（{band}）です。いちばん難しいのは{number}手目の「{technique}」です。手間は{effort}です。"
  grade-elsewhere: "{scale}で{rating}（{band}）です。易しい手から順に解くと、いちばん難しいのは「{technique}」です。手間は{effort}です。"
  key-step: ここが決め手です：
  folded: "{first}–{last}. {sort}：{written:/comma}。"
  folded-removals: "{first}–{last}. {sort}で候補を消します。"
  no-steps: 考えることが残っていないため、{scale}で{rating}（{band}）です。
  own-scale: パイプライン{name}の尺度
outline:
  routine: 基本の手
  all-routine: "{steps}手すべて、{sort}だけで解けます。"
  opening: "{steps}手目までは{sort}で進みます。"
  leading: "下準備は{steps}手です（{techniques:/comma}）。"
  easier: ほか{steps}手
  key: 決め手は{number}手目の「{name}」（{rating}）です。{result}。
  only: あとは{sort}だけで解けます。
  no-harder: あとは「{name}」（{rating}）までの手筋で解けます。
check:
  patterns: 理詰めで解けます。手筋だけで足ります。
  supposing: 理詰めで解けますが、仮定が必要です。
  nested: 理詰めで解けますが、{depth}重の仮定が必要です。
  uses: 使う手筋：{techniques:/comma}。
  times: "{technique}×{count}"
  onward: ここから進めるいちばん易しい手筋は「{technique}」（{rating}）です。
  redundant: 次のヒントは、どれかひとつを外しても解がひとつのままです：{them:/comma}。
  no-redundant: どのヒントも必要です。
  fixes: 次のどれかひとつを足すと、解がひとつに決まります：{them:/comma}。
  no-fixes: ヒントをひとつ足すだけでは、解はひとつに決まりません。
  suspects: 次のヒントのどれかひとつを外すと、解ができます：{them:/comma}。
  no-suspects: ヒントをひとつ外すだけでは、解はできません。
  no-report: ヒントの報告はありません。解を数え終えていることと、ヒントをひとつずつ外せることが必要です。
  differ: そのうちふたつは、{cells:/comma}が異なります。
legend:
  set: "{them:cells/comma}（{them:values/comma}）"
lesson:
  example: 例（サンプル{sample}より）：
version:
  compiled: rizume {version}（カーネルはコンパイル済み）
  plain: rizume {version}（カーネルは未コンパイル）
waiting:
  time: "処理中：{seconds}秒"
  steps: "処理中：{seconds}秒、{steps}手、{percent}%"
verify:
  holds: "{steps}手すべてと、判定「{verdict}」を確認しました。確認していないもの：{unchecked}。"
  refused: 確認できません：{fault}。
  unfinished: 確認が終わりませんでした：{fault}。
  wording: 保存された説明文・印・決め手
  grade: 正確な難易度とその手筋（易しい手から順に解いたときのものであるため）
  effort: 手間
  easiest: それぞれの手がいちばん易しい手かどうか
  stuck: 次の手が残っていないかどうか
  assumptions: 手順の前提が正しいかどうか（解を数え終わらなかったため）
  names: "{names}という手の名前（その手筋が証明の形を宣言していないため）"
  ratings: "難易度とその区分（パイプライン{pipeline}は同梱されていないため。--pipelineで指定できます）"
hint:
  unconfirmed: 解を数え終わらなかったため、このヒントは未確認の前提に頼っています。もっと長く数えるには --time-limit を指定してください。
  cut-short: 制限時間になりました。ほかにも手があるかもしれません。
  broken: 間違いがあります。{how}。
  open-ended: この問題には解が複数あります。
  where: "{place}に注目してください。"
  technique: "{place}に注目してください。使う手筋は「{technique}」です。"
  several: 次に書き込めるところまで{steps}手かかります。これはその{number}手目です。
  next: 次の手は --step {number} で表示します。
  try: "{them:cells}の可能性をひとつずつ仮に決めて、行けるところまで進めてみましょう。"
  try-both: "{them:candidates}の場合と、そうでない場合を追ってみましょう。どこで同じ結果になりますか。"
  try-agree: "{them:candidates}のどれかは成り立ちます。それぞれを追うと、どこで同じ結果になりますか。"
  watch: 「{rule}」という条件に気をつけてください。
  more: 続きは --level {level} で表示します。
  wrong: 間違いがあります。{cells}が違っています。
  erased: 間違いがあります。{cells}で、正しい候補が消されています。
  crossed: 間違いがあります。{cells}は、候補から外せません。
  ambiguous: 読み取った盤面には解が複数あります。写し忘れたヒントはありませんか。
  impossible: 読み取った盤面には解がありません。写し間違えたヒントはありませんか。
  suspects: "{cells:/comma}を確かめてください。どれかひとつを外すと解ができます。"
  done: 完成しています。
  none: これらの手筋では、ここから進める手がありません。
  timeout: 手が見つかる前に時間切れになりました。
  untold: …
why:
  holds: "{them:are}。次の{steps}手でわかります。"
  fails: "{them:are-not}。次の{steps}手でわかります。"
  held: すでに{them:are}。
  excluded: "{rival:are}。だから、{them:are-not}。"
  gone: "{them:are-not}。この盤面では、すでに消えています。"
  undecided: 使える手筋では、{them:candidates}かどうか決まりません。
  timeout: "{them:candidates}かどうか決まる前に、時間切れになりました。"
table:
  puzzle: 問題
  row: 番号
  same_as: 重複元
  clues: 数
  verdict: 判定
  rating: 難易度
  band: 級
  effort: 手間
  hardest: 最難の手筋
  right: （添付の解は正しい）
  wrong: （添付の解は誤り）
  count: "{verdict} {count}"
  summary: "{total}問：{counts:/comma}。"
  copies: "前の問題との重複は{count}問です。"
  ratings: "{scales}での難易度："
export:
  answers: 解答
  instructions: "{kind}：{instructions}"
