instructions: "2×2のかたまりを作らずに、黒マスをひとつながりに塗ります。残った島には数字がひとつずつ入り、それが島のマスの数です。"
tui:
  kind: {nurikabe: ぬりかべ}
number: "{cell}の{size}"
are-so: "{cells}は黒マスです"
are-not-so: "{cells}は白マスです"
rule:
  pool: "{first}から{last}までの2×2は、すべて黒マスにはなりません"
  pool-broken: "{first}から{last}までの2×2がすべて黒マスになります"
  wall: 黒マスはひとつながりになります
  wall-broken: 黒マスが分断されます
  islands: どのシマにも数字がひとつあり、マスの数はその数字と同じです
  islands-broken: すべてのシマを完成させることができません
  island: "{cell}の{size}のシマは{size}マスで、ほかの数字を含みません"
  island-broken: "{cell}の{size}を、ほかの数字を含まないちょうど{size}マスのシマにできません"
  any-island: "{cell}の?のシマは、ほかの数字を含みません"
  any-island-broken: "{cell}の?のシマに、ほかの数字が入ります"
  land: "{cell}は、黒マスでなければどれかのシマに入ります"
  land-broken: 白マスの{cell}に、どの数字も届きません
harm:
  wall: 「黒マスが分断される」
  pool: 「{first}から{last}までの2×2が黒くなる」
  islands: 「ほかのシマや白マスが行き場を失う」
