"""Magic squares: different numbers, usually 1 to n², with one sum in every row, column and diagonal."""
