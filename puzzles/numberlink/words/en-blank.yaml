blank:
  how: "Give both ends of each line the same number, or the same capital letter."
