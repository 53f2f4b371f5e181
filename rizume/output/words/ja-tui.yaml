tui:
  motto: パズルを理詰めで解く
  start: 問題
  end: 結果
  step: 手順 {number}/{total}
  count: 全{steps}手
  solving: 解いています…
  opening: → で最初の一手へ、Space で自動再生、End で結果へ進みます。
  layer: "{name}の層"
  shows: 「{technique}」の例題
  pick: Enter で移動 · Esc で閉じる
  close: Esc で閉じる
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
    samples: 例題
    choose: 選ぶ
    watch: 解き方を見る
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
    crossed: 入らない
    beam: 塗る線
    paint: 塗り済み
  help:
    step: 前の手、次の手
    ends: 問題へ、結果へ
    play: 自動再生と一時停止
    steps: 手順の一覧から選ぶ
    paint: 色塗りの層（その値が入らないマス）
    layer: 層を固定する（同じキーで解除）
    zoom: 盤面を縮小する（この手に関わる候補だけ表示）
    read: 長い説明をスクロールする
    pan: 大きな盤面をスクロールする
    theme: 明るい配色と暗い配色
    back: 例題の一覧へ戻る（一覧から開いたとき）
    quit: 終了
