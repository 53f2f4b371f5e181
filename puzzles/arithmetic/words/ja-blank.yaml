blank:
  how: "わかっている数字か大文字を入力します。~ は桁があるか未定の場所です。桁があるなら *、ないなら - を入力します。"
dial:
  operator: 計算
  first: 1つ目の数の桁数
  second: 2つ目の数の桁数
  quotient: 商の桁数（÷のとき）
choice: {longer: 長いほう, shorter: 短いほう}
