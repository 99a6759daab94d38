import { isolate } from '../isolate';
import { homeText } from './home';

export function listNames(names: string[]): string {
  return homeText.list(names.map(isolate));
}
