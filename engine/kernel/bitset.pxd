# The functions of bitset.py, for compiled code.

ctypedef unsigned long long mask

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int lowest_bit(unsigned long long word) { unsigned long at; _BitScanForward64(&at, word); return at; }
    static int highest_bit(unsigned long long word) { unsigned long at; _BitScanReverse64(&at, word); return at; }
    #else
    #define lowest_bit(word) __builtin_ctzll(word)
    #define highest_bit(word) (63 - __builtin_clzll(word))
    #endif

    /* One instruction where the processor has it. Otherwise it adds up neighboring bits, pairs, and nibbles. */
    static CYTHON_INLINE int count_bits(unsigned long long word) {
    #if defined(__x86_64__) && defined(__GLIBC__)
        if (__builtin_expect(!!__builtin_cpu_supports("popcnt"), 1)) {
            __asm__ __volatile__("popcnt %0, %0" : "+r"(word) : : "cc");
            return (int) word;
        }
    #endif
        word -= (word >> 1) & 0x5555555555555555ULL;
        word = (word & 0x3333333333333333ULL) + ((word >> 2) & 0x3333333333333333ULL);
        return (int) ((((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
    }
    """
    int lowest "lowest_bit" (mask word) noexcept
    int highest "highest_bit" (mask word) noexcept
    int count "count_bits" (mask word) noexcept

cdef inline mask bit(int member) noexcept:
    return <mask> 1 << member

cdef inline mask bit_if(bint condition, int member) noexcept:
    return <mask> condition << member

cdef inline mask below(int member) noexcept:
    return bit(member) - 1

cdef inline bint has(mask word, int member) noexcept:
    return word >> member & 1

cdef inline bint single(mask word) noexcept:
    return word ^ (word - 1) > word - 1  # with no branch

cdef inline bint several(mask word) noexcept:
    return word & (word - 1) != 0

cdef inline mask rest(mask word) noexcept:
    return word & (word - 1)
