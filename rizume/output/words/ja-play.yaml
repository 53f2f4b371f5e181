dial: {kind: 種類, size: 大きさ, columns: 列の数, rows: 行の数, band: 難しさ}
choice: {"no": なし, "yes": あり}
play:
  pen: ペン
  pencil: 鉛筆
  notes: 印はメモ
  complete: 印は候補のすべて
  left: 残り{cells}マス
  solved: 完成
  won: 完成です。おめでとうございます！
  how-pen: 数字キーで書き込みます。Space で鉛筆に持ち替え、h でヒントが出ます。
  how-pencil: 数字キーで印を付けたり消したりします。Space でペンに戻ります。
  long: 12 は 1、2 と続けて押します。ほかのキーを押すと数が区切られます。
  clue: "{cell}は最初からある数字なので、変えられません。"
  ruled-out: "{placed:cells}に{placed:values}があるので、印は付けられません。"
  clash: "{cells}で同じ数字が重なっています。"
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
  unplayable: この種類の問題は、解き方を見ることはできますが、遊べません。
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
  help:
    cursor: カーソルを動かす（クリックでも）
    write: 数字を書く。鉛筆のときは印を付け外しする
    erase: 数字を消す。数字がなければ印を元に戻す
    pencil: ペンと鉛筆を持ち替える
    fill-marks: 候補をすべて書く。以後、消した候補は除外の意味
    clear-marks: 印をすべて消す。以後の印はただのメモ
    restart: 最初からやり直す（取り消せます）
    hint: ヒント。場所、手筋、考え方、結論の順
    take: ヒントの結論を書き込む
    watch-rest: ここからの解き方を見る
    save: 今すぐ保存する（一手ごとに自動でも保存）
    type: 値を入力する
    skip: 次のマスへ進む
    rub-out: 直前の入力を消す
    erase-typed: このマスを消す
    undo-typed: 一つ戻す。空の盤面では前回の入力を呼び出す
    clear-typed: 盤面をすべて消す
    shape: 問題の種類や大きさを変える
    begin: 遊ぶ。遊べない種類なら解き方を見る
    watch-typed: 解き方を見る
    put-away: ヒントを閉じる、または前の画面に戻る
    undo: 一手戻す
    redo: 戻した手をやり直す
    hint-lesson: ヒントの手筋の解説を読む
    paste-typed: 貼り付けた問題を始める
    game: この問題をヒント付きで遊ぶ
    go-on: 最後に中断した問題の続きを遊ぶ
    type-in: 空の盤面に問題を入力する
    new: 難しさを選んで新しい問題を作る
