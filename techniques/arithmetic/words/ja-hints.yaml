last-digit:
  why: "使用済みの数字と入らない数字を消してみましょう。いくつ残りますか。"
  why-only: "10個の文字で10個の数字をすべて使います。入れる文字がひとつしかない数字はありませんか。"
  why-first: "数は0では始まりません。{row}について何が言えるでしょうか。"
skipped-row:
  why: "{cell}に対応する段がありません。段がいらない数字は何でしょうか。"
bring-down:
  why: "{above}を下ろした先をたどってみましょう。"
work-out:
  why: "{reading}。わかっている数だけで計算できます。"
column:
  why: "{where}では、{reading}。当てはまる数字と繰り上がりを考えてみましょう。"
  why-known: "{where}は、わかっている数字と繰り上がりで計算できます。"
  why-alone: "{where}で足す数字はひとつだけで、繰り上がりもありません。"
  why-lead: "{where}には繰り上がりしかありません。繰り上がりはいくつまでありうるでしょうか。数は0では始まりません。"
units-digit:
  why: "{reading}。一の位では {one} × {other} の末尾が{last}です。九九で確かめてみましょう。"
times-and-carry:
  why: "{reading}。右から繰り上がりを含めて、{one} × {other} まで計算してみましょう。"
same-row:
  why: "{reading}。この段を{first}と見比べてみましょう。"
multiples:
  why: "{reading}。ありうる倍数はわずかです。どれが当てはまるでしょうか。"
factoring:
  why: "{reading}。積を因数に分けて、当てはまる組を探してみましょう。"
bounds:
  why: "{reading}。{row}は、最大と最小でいくつになるでしょうか。"
case-split:
  why: "{it}の候補は{values}です。それぞれ、矛盾が出るかどうかたどってみましょう。"
condition:
  why: "条件より、{condition}。入らない数字はどれでしょうか。"
few-choices:
  why: "{equation} の入れ方はわずかです。ひとつずつ計算してみましょう。"
equal-endings:
  why: "{equation} では、{look}。当てはまる数字を考えてみましょう。"
estimate:
  why: "{equation} の両辺は、最大と最小でいくつになるでしょうか。"
heavy-letters:
  why: "位の重みでまとめると、{total} が0になるはずです。最大と最小はいくつでしょうか。"
weighted-columns:
  why: "{total} は{modulus}の倍数になるはずです。最大と最小はいくつでしょうか。"
