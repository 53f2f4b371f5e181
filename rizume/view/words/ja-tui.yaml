tui:
  motto: パズルを理詰めで解く
  start: 問題
  end: 結果
  step: 手順 {number}/{total}
  count: 全{steps}手
  solving: 解いています…
  counting: "? 未確認・解を数えています…"
  uncounted: "? 未確認"
  doubted: "? この手の前提はまだ確かめられていません。成り立たなければ、この手は取り消されます。"
  after-doubted: "? この手は、前提が未確認の{number}手目に続くものです。"
  withdrawn: 前提が成り立たなかったため、{number}手目以降を取り消しました。
  several: 解が複数あるため、{number}手目以降を取り消しました。
  count-on: c を押すと、時間制限なしで続けます。
  still-counting: まだ解いているところです。
  nothing-to-count: 続きを数えるものはありません。
  opening: → で最初の一手へ、n で最初の難所へ、Space で自動再生、End で結果へ進みます。
  layer: "{name}の層"
  shows: 「{technique}」の例題
  pick: Enter で移動 · Esc で閉じる
  close: Esc で閉じる
  welcome: Enter で解き方を見られます。手持ちの問題は、貼り付けるか、o でファイルを開いてください。
  puzzles: 全{count}問
  first-puzzles: 最初の{count}問
  numbered: 第{number}問
  search: コマンドを探す…
  its-key: キー：{key}
  profile: 難しさ
  crowded: "{cells}：{marks}"
  fold: 基本の手が{steps}手
  is-key: これが決め手です。
  no-key: この解き方に決め手はありません。
  no-key-yet: 解き終わりしだい、決め手を表示します。
  no-step-yet: 次の手はまだ探しているところです。
  no-later: この先に難所はありません。
  no-earlier: これより前に難所はありません。
  none-yet: この先の難所は、まだ見つかっていません。
  no-step: 先に、どれかの手へ進んでください。
  no-lesson: この手筋には解説がありません。
  finding-example: 例を探しています…
  if: 仮定：{them:are}
  if-not: 仮定：{them:are-not}
  follows: 帰結
  broken: 矛盾
  breaks: すると、{rule:broken}。この場合はありえません。
  arrived: 結論
  arrives: この場合も、結論「{result:/clauses}」にたどり着きます。
  case: ・{supposition}（{steps}手）{ending}
  case-at-once: ・{supposition}{ending}
  link: リンク{number}
  first-link: "{start:cells}が{start:values}でなければ、{end:cells/or}が{end:values}です。"
  next-link: すると{start:cells}は{start:values}でなくなり、{end:cells/or}が{end:values}です。
  conclusion: 結論
  either-end: つまり、{first:cells/or}が{first:values}か、{last:cells/or}が{last:values}です。どちらにしても、{result:/clauses}。
  so: これで連鎖がつながったので、{result:/clauses}。
  solution: 解{number}
  differs: 解{number}とは、{cells}が違います。
  open:
    prompt: ファイル名、例題の名前、または問題
    keys: Tab で補完 · Enter で開く · Esc で閉じる
  enter:
    cases: ⏎ Enter で中へ入ります（{steps}手）
    links: ⏎ Enter でリンクを一つずつたどります
    solutions: ⏎ Enter で解を順に見ます
  level:
    solve: 手順
    cases: 仮定の中
    links: リンク
    solutions: 解
    others: この局面で使える手
  kind:
    sudoku: 数独
    numberlink: ナンバーリンク
    arithmetic: 覆面算・虫食い算
    map: 地図の塗り分け
    magic: 魔方陣
    logic: 推理パズル
    samegame: さめがめ
  key:
    step: 前後
    play: 再生
    pause: 停止
    steps: 手順
    paint: 色塗り
    board: 盤面
    layer: 層
    zoom: 拡大縮小
    count: 続きを数える
    samples: 例題
    choose: 選ぶ
    watch: 解き方を見る
    hard: 次の難所
    key-step: 決め手
    speed: 速さ
    cases: 中へ
    links: たどる
    solutions: 解を見る
    out: 外へ
    back: 戻る
    lesson: 解説
    others: ほかの手
    open: 開く
    paste: 貼り付け
    kind: 種類
    scroll: スクロール
    commands: コマンド
    help: ヘルプ
    quit: 終了
  legend:
    set: 確定
    remove: 除外
    suppose: 仮定
    broken: 矛盾
    pivot: 軸
    "on": 一方
    "off": 他方
    base: 注目
    link: 根拠
    cover: 使用済み
    if-not: これでなければ
    then: これになる
    follows: 帰結
    strong: どちらかは成り立つ
    weak: 両立しない
    provisional: この仮定の中だけ
    solutions-pivot: 違うところ
    crossed: 入らない
    beam: 塗る線
    paint: 塗り済み
    way: 通り道の例
    closed-below: 下へは進めない
    brief-set: "{them:values/comma}"
  help:
    step: 前の手、次の手
    start: 最初へ
    finish: 最後へ
    next-hard: 次の難所へ
    last-hard: 前の難所へ
    hardest: いちばん難しい手へ
    key-step: 決め手へ
    steps: 手順の一覧から選ぶ
    play: 自動再生と一時停止
    faster: 再生を速くする
    slower: 再生を遅くする
    enter: 仮定や連鎖の中へ入る、解を順に見る
    back: 外へ出る、前の画面へ戻る
    lesson: この手の手筋の解説
    others: この局面で使えるほかの手
    paint: 色塗りの層（その値が入らないマス）
    layer: 層を固定する（同じキーで解除）
    zoom: 全候補の表示と、この手の候補だけの縮小表示を切り替える
    count: 数え終わらなかった解を、時間制限なしで数える
    read: 長い説明をスクロールする
    pan: 大きな盤面をスクロールする
    samples: 例題の一覧を見る
    choose: 問題を選ぶ
    kind: 前の種類、次の種類
    watch: 解き方を見る
    sample-lesson: この例題の手筋の解説
    open: 問題、問題集、保存した手順を開く
    paste: コピーした問題、リンク、手順を開く
    theme: 明るい配色と暗い配色を切り替える
    commands: コマンドを探す
    help: キーの一覧を見る
    quit: 終了
