instructions: "縦横の橋を交差させずに架け、すべての島をひとつにつなぎます。数字はその島の橋の数で、2つの島の間は2本までです。"
tui:
  kind: {hashi: 橋をかけろ}
has:
  none: "{spans}に橋はかかりません"
  one: "{spans}の橋はちょうど1本です"
  two: "{spans}の橋は2本です"
  some: "{spans}の橋は1本以上です"
  no-double: "{spans}の橋は1本以下です"
  no-single: "{spans}の橋は0本か2本です"
  any: "{spans}の橋は2本までです"
  nothing: "{spans}の橋は何本でも合いません"
few-islands: "{islands}の島"
many-islands: "{first}から{last}にかけての{count}個の島"
hint:
  wrong: "間違いがあります。{cells}の橋か×が違います。"
  erased: "間違いがあります。{cells}の橋か×が違います。"
rule:
  span: "{span}の橋は2本までです"
  span-broken: "{span}の橋が何本でも合いません"
  island: "{cell}の島の橋は{number}本です"
  island-broken: "{cell}の島の橋をちょうど{number}本にできません"
  crossing: "{spans}の両方に橋をかけると交差します"
  crossing-broken: "{spans}の橋が交差します"
  joined: すべての島はひとつながりになります
  joined-broken: ほかの島とつながれない島ができます
