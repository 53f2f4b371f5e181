"""Magic squares: the numbers 1 to n², with one sum in every row, column and diagonal."""
