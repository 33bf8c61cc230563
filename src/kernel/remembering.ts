const MAX_REMEMBERED = 1000;
const LONGEST_REMEMBERED = 300;

/**
 * The same function, but it reads each text once. Rosters say the same few things over and over.
 * `read` must depend on the text alone, and its callers share what it gives, so they must not change it.
 */
export function remembering<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (known.has(text)) return known.get(text) as Value;
    if (text.length > LONGEST_REMEMBERED) return read(text);
    if (known.size === MAX_REMEMBERED) known.clear();
    // A text that was cut from a large file would keep all of that file in memory.
    const copy: string = JSON.parse(JSON.stringify(text));
    const value = read(copy);
    known.set(copy, value);
    return value;
  };
}
