instructions: "どの行と列にも同じ数字が残らないようにマスを塗ります。黒マスは縦横に隣り合わず、白マスはひとつにつながります。"
tui:
  kind: {hitori: ひとりにしてくれ}
line: {row: "{place}行目", col: "{place}列目"}
are-so: "{cells}は黒マスです"
are-not-so: "{cells}は白マスです"
rule:
  repeat: "{line}に残る{number}はひとつまでです"
  repeat-broken: "{line}に{number}がふたつ以上残ります"
  apart: "{one}と{other}の両方は塗れません"
  apart-broken: 黒マスの{one}と{other}がとなり合います
  whole: 白マスはひとつながりになります
  whole-broken: 白マスが黒マスで分断されます
