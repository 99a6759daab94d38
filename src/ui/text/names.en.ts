import { homeText } from './home.en';

/** Keeps a right-to-left name from reordering the sentence around it, as `<bdi>` does in markup. */
export function isolate(name: string): string {
  return /[\u0590-\u08FF\uFB1D-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}\u200F]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;
}

export function listNames(names: string[]): string {
  return homeText.list(names.map(isolate));
}
