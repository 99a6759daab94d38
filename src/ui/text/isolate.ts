/** Keeps a right-to-left name from reordering the sentence around it, as `<bdi>` does in markup. */
export function isolate(text: string): string {
  // A stored or imported record has not been through the table's own cleaning.
  const name = text.replace(/[\u202A-\u202E\u2066-\u2069]/g, '');
  return /[\u0590-\u08FF\uFB1D-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}\u200F]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;
}
