page:
  opening: まず自分で考えてみても、最初の一手へ進んでもかまいません。進めないかぎり、答えは見えません。
  heading: "{number}. {name}（{rating}）"
  key-heading: "{number}. 決め手：{name}（{rating}）"
  routine: "{heading}：{text}"
  outline: 解き方のあらすじ
  notes: 条件と補足
  steps: 手順の一覧
  keys: キー操作
  table: 盤面を表で見る
  about-table: かっこの中は、そのマスに残っている候補です。
  joined: "{cell}とつながる"
  fenced: "{cell}との間に線"
  rim: 外周に線
  board: 盤面の図。「盤面を表で見る」を開くと、文字で読めます。
  legend: 凡例
  trail: いまいる場所
  address: この手へのリンク
  back: 前の手へ
  next: 次の手へ
  no-script: この解説には JavaScript が必要です。ブラウザで開いてください。
  inside:
    cases: 仮定の中を見る（{steps}手）
    links: 連鎖を一つずつたどる
    solutions: 解を順に見る
  key:
    base: 見るマス
    cover: 領域
    suppose: この仮定の中だけ
