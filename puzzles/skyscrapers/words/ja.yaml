instructions: "どの行と列にも高さ1から{top}のビルをひとつずつ置きます。外の数字はそこから見えるビルの数で、高いビルは後ろの低いビルを隠します。"
tui:
  kind: {skyscrapers: ビルディングパズル}
clue:
  top: "{line}の上の{seen}"
  bottom: "{line}の下の{seen}"
  left: "{line}の左の{seen}"
  right: "{line}の右の{seen}"
rule:
  view: "{place}からはビルが{seen}棟見えます"
  view-broken: "{place}から見えるビルを{seen}棟にできなくなります"
note:
  parks: どの行と列にも空き地がひとつあり、0と書きます。空き地は数えず、何も隠しません。
  diagonals: 2本の対角線にも、すべての高さがひとつずつ入ります。
