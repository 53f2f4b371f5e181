rule:
  number: "{cell} has {lines} {lines:?line|lines}"
  ones: "{cells:spots} have {low} to {high} ones"
