import { list } from '../../../equipment/text/pt/grammar';
import { isolate } from '../isolate';

export function listNames(names: string[]): string {
  return list(names.map(isolate));
}
