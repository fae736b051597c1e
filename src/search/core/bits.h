
typedef uint8_t Bytes16 __attribute__((vector_size(16)));

// `value` in each byte whose bit is set, of the low 16.
static inline Bytes16 bytes_where(uint64_t bits, uint8_t value)
{
    typedef uint64_t Words2 __attribute__((vector_size(16)));
    const uint64_t every_byte = UINT64_C(0x0101010101010101);
    const Bytes16 own_bit = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    Words2 copies = {(bits & 0xff) * every_byte, (bits >> 8 & 0xff) * every_byte};
    return (Bytes16)(((Bytes16)copies & own_bit) == own_bit) & value;
}
