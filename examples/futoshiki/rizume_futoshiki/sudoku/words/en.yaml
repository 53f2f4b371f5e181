wxyz-wing:
  name: WXYZ-Wing
  lesson: |
    Find four cells with only four digits among them. If three of the digits can each be used just once, because
    their places see one another, one of the cells must take the fourth. It goes from every cell that sees all its
    places among the four.
  text: >-
    {base:cells} have only {base:values} among them. There {once:values} each fit just once, which fills three
    cells at most. So {on:cells/or} is {on:values}, and {result}.
