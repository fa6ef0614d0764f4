[M2] (GOLAD)
#R B3/S23
#G 41
#N Glider
#C The smallest spaceship: one cell diagonally every four generations.
$$..*.*$...**$...*$$$$
4 0 0 0 1
5 2 0 0 0
6 0 0 0 3
