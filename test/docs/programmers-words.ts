const PROGRAMMERS_WORDS = [
  /`/,
  // An operation or a field.
  /\b[a-z]+[A-Z][a-z]+/,
  // A value of an enum.
  /\b[A-Z]+_[A-Z]+\b|\b(?!JSON|HTTP|JPEG|SPECIAL|TRUE|FALSE)[A-Z]{4,}\b/,
  /\b(version|action) (…|\d)|\bmutation|\b(null|undefined|NaN)\b|\[object/i,
  /\bcall(ed)? this\b|\b(a|one) call\b/i,
];

export function hasProgrammersWords(text: string): boolean {
  return PROGRAMMERS_WORDS.some((word) => word.test(text));
}
