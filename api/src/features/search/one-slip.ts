/** All that one typo makes of a text: a character wrong, missing or extra, or two swapped. */
export function oneSlipFrom(text: string, alphabet: string): string[] {
  const typed = Array.from(text);
  const letters = [...new Set([...alphabet, ...typed])];
  const slips = new Set<string>();
  for (let at = 0; at <= typed.length; at++) {
    const start = typed.slice(0, at).join('');
    const [here = '', next = ''] = typed.slice(at);
    const rest = typed.slice(at + 2).join('');
    slips.add(start + next + rest).add(start + next + here + rest);
    for (const letter of letters) {
      slips.add(start + letter + next + rest).add(start + letter + here + next + rest);
    }
  }
  slips.delete(text);
  return [...slips];
}
