only-number:
  why: "{set:cells}に入らない数を消してみましょう。いくつ残りますか。"
