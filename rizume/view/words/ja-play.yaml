dial: {kind: 種類, size: 大きさ, columns: 列の数, rows: 行の数, band: 難しさ}
choice: {"no": なし, "yes": あり}
play:
  pen: ペン
  pencil: 鉛筆
  notes: 印はメモ
  complete: 印は候補のすべて
  solved: 完成
  long: 12 は 1、2 と続けて押します。ほかのキーを押すと数が区切られます。
  resumed: 前回の続きです。x で最初からやり直せます。
  saved: 保存しました。
  kept: "一手ごとに保存しています: {path}"
  will-keep: "保存先: {path}"
  unsaved: 保存できていません（{why}）。
  printed: 保存できませんでした（{why}）。下の文字列をファイルに入れると、続きを遊べます。
  go-on: "保存しました。続きを遊ぶには: rizume play {path}"
  left-in: "解き終えた盤面の保存先: {path}"
  thinking: ヒントを探しています… Esc で中止します。
  level: ヒント {level}/4
  step: "{total}手中の{number}手目"
  did:
    fill_marks: 候補をすべて書き込みました。これ以降、消した印は「入らない」とみなします。
    clear_marks: 印をすべて消しました。新しく付ける印はただのメモです。
    restart: 最初に戻りました。u で元に戻せます。
  cannot:
    undo: 戻せる手はありません。
    redo: やり直せる手はありません。
  left: 残り{count}
  won: 完成です。おめでとうございます！ タイムは {time} でした。
  pen-up: 移動
  pen-down: 線を引く
  dot: 点 {row},{column}
  selected: "{count}マス選択中"
  how-pen: 数字キーで書き込みます。Space で鉛筆に持ち替え、h でヒントが出ます。
  how-names: 番号かクリックで選びます。名前を大文字から打っても選べます。
  how-pencil: 値を打つと、印を付けたり消したりします。Space でペンに戻ります。
  how-several: 値を打つと、選んだマスすべてに印が付きます。Esc で選択をやめます。
  how-shade: Space かクリックでマスを塗ります。塗らないマスには、m か右クリックで点を打てます。
  how-draw: ドラッグするか、Space でペンを下ろして線を引きます。×は m と矢印、または右ボタンで付けます。
  how-pen-down: 矢印キーで線を引きます。線をなぞると消えます。Space でペンを上げます。
  cells: "{count}マス"
  how-box: ドラッグするか、対角の2マスで Space を押して四角を描きます。Del か右ボタンで消せます。
  how-stretch: 反対の角まで動いて Space を押します。Esc でやめます。
  no-box: その四角はここには描けません。
  which:
    value-why: どの値について調べますか。値を打ってください。
    value-highlight: どの値を強調しますか。値を打ってください。
    value-color: どの印に色を付けますか。値を打ってください。
    side-why: どの向きの線について調べますか。矢印キーを押してください。
    box-why: Space で四角を始め、反対の角まで動いてから y を押してください。
    side-cross: どの向きに×を付けますか。矢印キーを押してください。
  clue: "{cell}は最初から決まっているので、変えられません。"
  ruled-out: "{placed:are}。そのため、この印は付けられません。"
  no-mark: その値は、ここには入りません。
  clash: "{facts}。これらは両立しません。"
  barred: "{them:are-not}。"
  broken: "ルールに反しています。{how}。"
  nothing-to-take: この手は候補を消すだけなので、書き込むものはありません。
  color: {teal: 青緑, orange: 橙, purple: 紫, pink: 桃色}
  coloring: "{color}に持ち替えました。"
  own-colors: この問題は色を使うので、目印の色は付けられません。
  typing: 問題の入力
  typed: "{cells}マス入力済み"
  fault: "まだ始められません: {why}"
  recall: u を押すと、前回入力した盤面に戻ります。
  shape: 空の盤面を選ぶ
  no-shape: "この形は作れません: {why}"
  new: 新しい問題
  practice: "練習: {technique}"
  choose-new: Enter で作る · Esc で閉じる
  stop: Esc で中止
  making: 問題を作っています…
  not-made: "問題を作れませんでした: {why}"
  needs: やさしい手は済ませてあります。次の一手は{technique}です。見つけられますか。
  no-game: 中断した問題はありません。
tui:
  key:
    hint: ヒント
    level-2: 手筋
    level-3: 考え方
    level-4: 結論
    take: 書き込む
    next: 次の手
    put-away: 閉じる
    pen: ペン
    pencil: 鉛筆
    fill: 全候補
    undo: 戻す
    redo: やり直す
    begin: 始める
    shape: 別の盤面
    clear: 全消去
    type: 入力
    game: 遊ぶ
    new: 新しい問題
    practice: 練習
    why: なぜ？
    shade: 塗る
    dot: 点
    draw: 線を引く
    lift: ペンを上げる
    begin-box: 始点
    end-box: 決定
    cross: ×印
    other-tool: 道具
  help:
    cursor: カーソルを動かす（クリックでも）
    pencil: ペンと鉛筆を持ち替える
    hint: ヒント。場所、手筋、考え方、結論の順
    type: 値を入力する
    skip: 次のマスへ進む
    rub-out: 直前の入力を消す
    erase-typed: このマスを消す
    undo-typed: 一つ戻す。空の盤面では前回の入力を呼び出す
    clear-typed: 盤面をすべて消す
    shape: 問題の種類や大きさを変える
    watch-typed: 解き方を見る
    paste-typed: 貼り付けた問題を始める
    game: この問題をヒント付きで遊ぶ
    go-on: 最後に中断した問題の続きを遊ぶ
    type-in: 空の盤面に問題を入力する
    new: 難しさを選んで新しい問題を作る
    begin: 遊ぶ。遊べない問題なら解き方を見る
    select: 複数のマスを選ぶ（ドラッグや Ctrl+クリックでも）
    next-empty: 次の空きマスへ進む
    write: 数や名前を書く。鉛筆のときは印を付け外しする
    erase: 書き込みを消す。なければ印を元に戻す
    all-marks: 候補をすべて書く／印をすべて消す
    highlight: 値を強調する、またはやめる
    color-marks: マスに色／印に色／次の色／色をすべて消す
    color: マスに色／次の色／色をすべて消す
    shade: マスを塗る（クリックやドラッグでも）
    dot: 塗らないマスに点を打つ（右ボタンでも）
    erase-shade: 塗りや点を消す
    clear-dots: 点をすべて消す
    corner: 四角を始める・決める（ドラッグでも）
    stretch: カーソルから四角を広げる
    erase-box: 四角を消す（右ボタンでも）
    pen: ペンを上げ下げする。下ろすと矢印で線が引ける
    draw: 線を引く、または消す（ドラッグでも）
    cross-next: 続けて押した矢印の向きに×を付ける
    cross: その向きに×を付ける（右ボタンでも）
    erase-lines: ここの線と×を消す
    erase-line: つながった線をまとめて消す
    clear-crosses: ×をすべて消す
    other-tool: 書く、塗る、線を引くを切り替える
    why: なぜこれではだめなのかを、一手ずつ見る
    hint-steps: ヒントの前の手／次の手
    take: ヒントの結論を書き込む／手筋の解説を読む
    undo-redo: 一手戻す／やり直す／最初から（取り消せます）
    watch-save: 解き方を見る／保存する（一手ごとに自動でも保存）
    put-away: ヒントや選択をやめる、または前の画面に戻る
    take-hint: ヒントの結論を書き込む
    hint-lesson: ヒントの手筋の解説を読む
    undo: 一手戻す
    redo: 戻した手をやり直す
    restart: 最初からやり直す（取り消せます）
    fill-marks: 候補をすべて書く。以後、消した候補は除外の意味
    clear-marks: 印をすべて消す。以後の印はただのメモ
    clear-colors: 色をすべて消す
    watch-rest: 解き方を見る
    save: 今すぐ保存する（一手ごとに自動でも保存）
