blank:
  how: "Type a digit for the color of each tile. Every cell needs one."
