instructions: "白マスに1から9を入れます。ひと続きのマスの和は左や上の数になり、その中に同じ数字は入りません。"
tui:
  kind: {kakuro: カックロ}
way: {across: ヨコ, down: タテ}
run: "{cell}の{way}{total}"
bare-run: "{cell}からの{way}の列"
needs:
  all: "{run}は{count}マスです"
  rest: "{run}には {placed} が入っていて、{empty:spots}であと{rest}が必要です"
rule:
  run: "{spots:spots}の和は{total}です"
  run-broken: "{place}が作れなくなります"
