// GLSL has no three-input gate. With the table constant this folds to a small expression of just
// three words, which a GPU that has such gates makes one instruction of.

Word table_bit(int table, int entry) { return (table >> entry & 1) != 0 ? ~0u : 0u; }
Word either(Word test, Word yes, Word no) { return no ^ (test & (yes ^ no)); }

Word gate2(int table, Word b, Word c) {
  return either(b, either(c, table_bit(table, 3), table_bit(table, 2)),
                either(c, table_bit(table, 1), table_bit(table, 0)));
}

#define GOLAD_GATE3(table, a, b, c) either(a, gate2((table) >> 4, b, c), gate2(table, b, c))
