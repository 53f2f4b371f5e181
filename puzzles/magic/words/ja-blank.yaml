blank:
  how: "わかっている数を入力します。Space で次のマスへ進みます。"
dial: {order: 次数}
