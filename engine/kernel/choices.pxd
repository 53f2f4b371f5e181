from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.bitset cimport mask

cdef mask first(mask among, int size)

cdef mask following(mask among, mask chosen)

cdef list listed(mask mask)
