blank:
  how: "Type the numbers that are known. Space passes on to the next cell."
dial: {order: Order}
